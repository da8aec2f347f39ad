import fc from "fast-check";
import { expect, test } from "vitest";
import { Life as FullLife } from "../../src/index.js";
import { Life } from "../../src/mini.js";
import { boundaries, changes, outcomeOf, pictures, rules, SEEDED, stateOf } from "./support.js";

test("a resized copy keeps its coordinates and generation, and loses cells only on request", () => {
  const life = new Life(["....", ".##.", ".##.", "...."]).run(5);
  expect(stateOf(life.clone({ width: 5, height: 3, boundary: "bounded" }))).toEqual({
    cells: ["00000", "01100", "01100"],
    population: 4,
    boundary: "bounded",
    rule: "B3/S23",
    generation: 5,
  });
  expect(String(life.clone({ width: 2, clip: true }))).toBe("..\n.O\n.O\n..");
  expect(() => life.clone({ width: 2 })).toThrow("Pass clip: true");
  expect(() => life.clone({ width: 0 })).toThrow(RangeError);
});

test("a copy is that of the full class, runs as it does, and leaves the original alone", () => {
  const property = fc.property(pictures, boundaries, rules, changes, (rows, boundary, rule, options) => {
    const boards = [Life, FullLife].map((Class) => new Class(rows, { boundary, rule }).step());
    const before = stateOf(boards[0]);
    for (const use of [(copy) => copy, (copy) => copy.set(0, 0, 1).run(2)]) {
      const [outcome, expected] = boards.map((life) => outcomeOf(() => use(life.clone(options))));
      expect(outcome).toEqual(expected);
    }
    expect(stateOf(boards[0])).toEqual(before);
  });
  fc.assert(property, SEEDED);
});
