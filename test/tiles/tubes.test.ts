import { expect, test } from "vitest";
import { Life, LimitError } from "../../src/index.js";
import { shapeStore } from "../../src/quadtree/shape.js";
import { spyOn } from "../plane/support.js";
import { SAMPLES } from "../rules/samples.js";
import { modulo, sorted, soup } from "../support/naive.js";
import { runEndless } from "../support/naive-grids.js";
import { stateSoup, statesOf } from "../support/naive-states.js";

const GLIDER = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];
const cellsOf = (life) => sorted(life.liveCells({ states: true }));
const suffixesOf = (side) => [`T${side},0`, `T0,${side}`, `P${side},0`, `P0,${side}`];

/** Random cells across the finite axis, and over a joint between tiles on the endless one. */
function cellsAcross(suffix, side, rows) {
  return statesOf(rows(side, 6)).map(([u, v, state]) => (suffix[1] === "0" ? [v - 3, u, state] : [u, v - 3, state]));
}

test.each([1, 2, 5, 31, 32, 33, 64, 70])("tubes and strips of side %d follow the naive stepper", (side) => {
  for (const suffix of suffixesOf(side)) {
    const cells = cellsAcross(suffix, side, (width, height) => soup(width, height, side));
    const life = Life.fromCells(cells, { rule: `B3/S23:${suffix}` });
    expect(cellsOf(life.run(1).run(11)), suffix).toEqual(runEndless(cells, suffix, 12));
  }
});

test.each(["Generations", "Generations MAP"])("%s rules run on them", (family) => {
  for (const [seed, suffix] of suffixesOf(35).entries()) {
    const { text, naive } = SAMPLES[family](seed);
    const cells = cellsAcross(suffix, 35, (width, height) => stateSoup(width, height, naive.states, seed));
    const life = Life.fromCells(cells, { rule: `${text}:${suffix}` });
    expect(cellsOf(life.run(5)), text).toEqual(runEndless(cells, suffix, 5, naive));
  }
});

test.each([7, 32, 45])("a glider spirals down a tube of side %d, in the memory of a few tiles", (width) => {
  const life = Life.empty({ rule: `B3/S23:T${width},0`, maxMemory: 20_000 }).place(GLIDER, 0, 0);
  const expected = statesOf(GLIDER).map(([x, y]) => [(x + 10_000) % width, y + 10_000, 1]);
  expect(cellsOf(life.run(40_000))).toEqual(sorted(expected));
});

test("reads and edits wrap round a tube, however many times", () => {
  const rows = soup(23, 9, 1);
  const life = Life.empty({ rule: "B3/S23:T5,0" }).place(rows, -7, -4, { mode: "xor" });
  const at = (x, y) =>
    (rows[y + 4] ?? []).reduce((state, cell, column) => state ^ (modulo(column - 7 - x, 5) ? 0 : cell), 0);
  const grid = (side, cell) =>
    Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => cell(x, y)));
  const region = { x: -8, y: -8, width: 16, height: 16 };
  const expected = grid(16, (x, y) => at(x - 8, y - 8));
  expect(life.toArray({ region })).toEqual(expected);
  expect(life.clone({ region, boundary: "bounded" }).toArray()).toEqual(expected);
  for (const shrink of [2, 4, 8]) {
    const isLive = (x, y) =>
      grid(shrink, (dx, dy) => expected[y * shrink + dy][x * shrink + dx])
        .flat()
        .includes(1);
    expect(life.toArray({ region, shrink })).toEqual(grid(16 / shrink, (x, y) => Number(isLive(x, y))));
  }
});

test.each([
  ["T3,0", "identity", { x: -3000, y: 0, width: 6000, height: 1 }],
  ["T0,3", "rotate90", { x: 0, y: -3000, width: 1, height: 6000 }],
])("the work of going round %s does not follow the number of turns", (suffix, transform, region) => {
  const life = Life.empty({ rule: `B3/S23:${suffix}` });
  const joins = spyOn(shapeStore, "join");
  life.place(Life.parse("6002o!"), 0, 0, { mode: "xor", transform });
  expect(life.clone({ region, boundary: "unbounded" }).population).toBe(4000);
  expect(joins.mock.calls.length).toBeLessThan(6000);
  expect(() => life.clone({ region: { x: 0, y: 0, width: 1e12, height: 1e12 } })).toThrow(LimitError);
});

test.each(["T40,0", "T0,40", "P40,0"])(
  "a copy that does not fit in memory leaves the cells of :%s as they were",
  (suffix) => {
    const rows = soup(20, 20, 1);
    const life = Life.fromCells(statesOf(rows), { rule: `B3/S23:${suffix}`, maxMemory: 20_000 });
    const stamp = suffix === "T0,40" ? soup(4000, 20, 2) : soup(20, 4000, 2);
    expect(() => life.place(stamp, 0, 0, { mode: "copy" })).toThrow(LimitError);
    expect(cellsOf(life)).toEqual(statesOf(rows));
    expect(cellsOf(life.run(3))).toEqual(runEndless(statesOf(rows), suffix, 3));
  },
);
