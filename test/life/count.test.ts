// The number of cells in one state, on every engine.
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { ShapeBuilder } from "../../src/quadtree/builder.js";
import { populationOf } from "../../src/quadtree/measure.js";
import { stateSoup } from "../support/naive-states.js";

describe.each([
  { boundary: "toroidal" },
  { boundary: "walled" },
  { boundary: "kleinBottle" },
  { boundary: "tube" },
  { boundary: "unbounded", algorithm: "tiles" },
  { boundary: "unbounded", algorithm: "hashlife" },
])("on $boundary $algorithm", (options) => {
  test.each([
    ["B3/S23", 2],
    ["23/3/3", 3],
    ["WireWorld", 4],
    ["23/3/256", 256],
  ])("each state of %s is counted, after runs and edits", (rule, states) => {
    const life = new Life(stateSoup(45, 37, states, states), { ...options, rule });
    const isField = !["tube", "unbounded"].includes(options.boundary);
    const all = Array.from({ length: states }, (_, state) => state).slice(isField ? 0 : 1);
    for (const change of [() => life, () => life.run(3), () => life.set(44, 36, states - 1), () => life.clear()]) {
      change();
      const counts = all.map((state) => life.count(state));
      const cells = life.toArray().flat();
      expect(counts).toEqual(all.map((state) => cells.filter((cell) => cell === state).length));
    }
  });
});

test("a leaf that holds only low states has none of a high one", () => {
  for (const algorithm of ["tiles", "hashlife"]) {
    const life = Life.empty({ rule: "23/3/9", algorithm }).set(0, 0, 1).set(99, 0, 5);
    expect([1, 4, 5, 8].map((state) => life.count(state))).toEqual([1, 0, 1, 0]);
  }
  // A builder leaves off blank layers, and the low bits of state 6 are those of state 2.
  const builder = new ShapeBuilder();
  builder.addCell(0, 0, 2);
  expect([2, 6].map((state) => populationOf(builder.build(), state))).toEqual([1n, 0n]);
});

test("a vast repeated pattern is counted without being expanded", () => {
  const doublings = Array.from({ length: 99 }, (_, index) => `${index + 2}${` ${index + 1}`.repeat(4)}`);
  const life = Life.parse(["[M2]", "#R WireWorld", "1 3 3 1 3", ...doublings].join("\n"));
  expect([1, 2, 3].map((state) => life.count(state))).toEqual([4 ** 99, 0, 3 * 4 ** 99]);
});

test("a state is checked as set checks it, and 0 needs a field", () => {
  const life = new Life([[0, 1, 1]]);
  expect([life.count(false), life.count(true)]).toEqual([1, 2]);
  for (const state of [2, -1, 0.5, Number.NaN]) expect(() => life.count(state)).toThrow(RangeError);
  for (const state of [undefined, "1", null]) expect(() => life.count(state)).toThrow(TypeError);
  for (const boundary of ["unbounded", "tube", "strip"]) {
    expect(() => life.clone({ boundary }).count(0)).toThrow(/^state is 0, .* endless/);
  }
});
