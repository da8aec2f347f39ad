import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { components, find } from "../../src/inspect/index.js";
import { gollyFolder } from "./support/golly.js";

test("the gliders, eaters and blocks of Paul Rendell's Turing machine are found", () => {
  const file = join(gollyFolder("Patterns"), "Life/Signal-Circuitry/Turing-Machine-3-state.rle");
  const machine = Life.parse(readFileSync(file));
  expect(find(machine, Life.parse("xq4_153"), { phases: 4 })).toHaveLength(1380);
  expect(find(machine, Life.parse("xs7_178c"))).toHaveLength(921);
  const blocks = components(machine).filter(
    ({ population, bounds }) => population === 4 && bounds.width * bounds.height === 4,
  );
  expect(find(machine, ["##", "##"]).map(({ x, y }) => [x, y])).toEqual(
    blocks.map(({ bounds }) => [bounds.x, bounds.y]),
  );
});

test("a field with too many rows of dead cells is refused", () => {
  expect(() => components(Life.empty({ width: 1, height: 2 ** 25 + 1 }), { state: 0 })).toThrow(/2\^25 runs/);
});
