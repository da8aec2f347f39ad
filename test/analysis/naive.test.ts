import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fingerprintOf } from "../../src/analysis/fingerprint.js";
import { analyze, Life } from "../../src/index.js";
import { countingRule, liveCellsOf, MOORE, soup } from "../support/naive.js";
import { analyzeField, analyzePlane } from "./support.js";

vi.mock("../../src/analysis/fingerprint.js", { spy: true });
afterEach(() => vi.mocked(fingerprintOf).mockReset());

const side = fc.integer({ min: 1, max: 7 });
const soups = fc.tuple(side, side, fc.nat()).map(([width, height, seed]) => soup(width, height, seed));
const square = (size) => {
  const exactly = { minLength: size, maxLength: size };
  return fc.array(fc.array(fc.constantFrom(0, 0, 1, 1, -1), exactly), exactly);
};
const rulesWith = (births) =>
  fc.oneof(
    fc.constant({ birth: [3], survival: [2, 3] }),
    fc.record({
      birth: fc.subarray(births),
      survival: fc.subarray([0, 1, 2, 3, 4, 5, 8]),
      kernel: fc.oneof(fc.constant(MOORE), square(3), square(5)),
    }),
  );

/** The answer must be the reference's at the given bound, and must turn at exactly `start + period`. */
function expectAnalysis(life, expected, most) {
  const within = (maxGenerations) => {
    const { apgcode: _, ...analysis } = analyze(life, { maxGenerations });
    return analysis;
  };
  expect(within(most)).toEqual(expected);
  if (expected.kind === "unsettled") return;
  expect(within(expected.start + expected.period)).toEqual(expected);
  expect(within(expected.start + expected.period - 1)).toEqual({ kind: "unsettled" });
}

describe.each([
  ["with real fingerprints", 200, () => {}],
  ["when all fingerprints collide", 40, () => vi.mocked(fingerprintOf).mockReturnValue(0)],
])("%s", (_, numRuns, setUp) => {
  test("fields agree with the naive analysis", () => {
    setUp();
    const agrees = (rows, boundary, rule) =>
      expectAnalysis(new Life(rows, { boundary, rule }), analyzeField(rows, boundary, countingRule(rule), 150), 150);
    const boundaries = fc.constantFrom("toroidal", "bounded");
    fc.assert(fc.property(soups, boundaries, rulesWith([0, 1, 2, 3, 4, 6]), agrees), { seed: 5, numRuns });
    expect(fingerprintOf).toHaveBeenCalled();
  });

  test("planes agree with the naive analysis", () => {
    setUp();
    const agrees = (rows, rule) => {
      const cells = liveCellsOf(rows);
      expectAnalysis(Life.fromCells(cells, { rule }), analyzePlane(cells, countingRule(rule), 20), 20);
    };
    fc.assert(fc.property(soups, rulesWith([2, 3, 4, 6]), agrees), { seed: 6, numRuns });
  });
});

test("long periods and late starts are found at exactly their bound", () => {
  // A live cell moves right, so a torus has its width as the period, and a bounded field empties in about as long.
  const kernel = [
    [0, 0, 0],
    [1, 0, 0],
    [0, 0, 0],
  ];
  const rule = { birth: [1], survival: [], kernel };
  for (let width = 3; width < 80; width++) {
    const rows = [Array.from({ length: width }, (_, x) => Number(x < 2))];
    for (const boundary of ["toroidal", "bounded"]) {
      expectAnalysis(new Life(rows, { boundary, rule }), analyzeField(rows, boundary, countingRule(rule), 99), 99);
    }
  }
});
