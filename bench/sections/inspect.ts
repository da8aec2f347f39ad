import assert from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Life, type Transform } from "../../dist/index.js";
import { changes, components, find } from "../../dist/inspect.js";
import { golly, gollyPatterns } from "../peers/golly.js";
import { floodFill, plainChanges, plainFind } from "../peers/plain-inspect.js";
import { square, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { COMPARISON, compare } from "../support/compare.js";
import { soup } from "../support/soup.js";

const TURNS: Transform[] = ["identity", "rotate90", "rotate180", "rotate270"];
const CAVE_SIZE = 2048;
const ASH_GENERATIONS = 20_000;

function gliders(patterns: string): Promise<string[]> {
  const machine = Life.parse(readFileSync(join(patterns, "Life/Signal-Circuitry/Turing-Machine-3-state.rle")));
  const glider = Life.parse("bo$2bo$3o!");
  // The last two phases are reflections of the first two, so these are its 16 shapes.
  const shapes = [0, 1, 2, 3].flatMap((phase) =>
    TURNS.map((transform) => [...Life.empty().place(glider.clone().run(phase), 0, 0, { transform }).liveCells()]),
  );
  const ours = (): number => find(machine, glider, { phases: 4 }).length;
  assert.equal(ours(), plainFind(machine, shapes));
  return compare(
    [`\`find\`, the ${whole(ours())} gliders of a Turing machine`, ours],
    ["A loop over `liveCells` and `get`", () => plainFind(machine, shapes)],
  );
}

function caves(): Promise<string[]> {
  const size = { width: CAVE_SIZE, height: CAVE_SIZE };
  const cave = Life.random({ ...size, density: 0.45, seed: 1, boundary: "walled", rule: "B5678/S45678" }).run(5);
  const ours = (): number[] => components(cave, { state: 0, neighbors: 4 }).map(({ population }) => population);
  const out = new Uint8Array(CAVE_SIZE ** 2);
  const plain = (): number[] => floodFill(cave.toUint8Array({ out }), CAVE_SIZE);
  assert.deepEqual(ours(), plain());
  return compare(
    [`\`components\`, the ${whole(ours().length)} caves of a ${square(CAVE_SIZE)} map`, ours],
    ["A flood fill of `toUint8Array`", plain],
  );
}

function changedCells(name: string, before: Life): Promise<string[]> {
  const after = before.clone().step();
  const { width } = after;
  const ours = (): number => {
    let sum = 0;
    for (const [x, y, state] of changes(before, after)) sum += y * width + x + state;
    return sum;
  };
  const [old, now] = [before.toUint8Array(), after.toUint8Array()];
  assert.equal(ours(), plainChanges(old, now));
  return compare(
    [`\`changes\`, ${whole([...changes(before, after)].length)} cells of ${name}`, ours],
    ["A loop over two byte arrays", () => plainChanges(old, now)],
  );
}

export default async function inspect(): Promise<Report> {
  const screen = soup(1920, { height: 1080 });
  const patch = screen.clone().clear().place(soup(200), 800, 400).run(1000);
  const rows = [
    ...(gollyPatterns ? [await gliders(gollyPatterns)] : []),
    await caves(),
    await changedCells("a quiet 1,920 × 1,080 field", patch),
    await changedCells("that field full of ash", screen.run(ASH_GENERATIONS)),
  ];
  return { header: COMPARISON, rows, peers: [{ name: "Golly's Turing machine", missing: golly.missing }] };
}
