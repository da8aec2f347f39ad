import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { components, find, ruleRange } from "../../src/inspect/index.js";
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

test("a long rule range takes in a collision at its very end", () => {
  const aimed = Life.parse("bo$2bo$3o!").place(["##", "##"], 1100, 1100);
  const near = aimed.clone().run(4300);
  expect(ruleRange(aimed, 4400)).toEqual(ruleRange(near, 100));
  expect(ruleRange(aimed, 4300)).not.toEqual(ruleRange(near, 100));
});

test("a pattern with too many cells in all its phases is refused", () => {
  const soup = Life.random({ width: 250, height: 250, seed: 1 });
  expect(() => find(soup, soup, { phases: 1000, transforms: false })).toThrow(/first \d+ phases .* fewer phases/);
});
