import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conwayRule, parseCounts, parseRule } from "../../src/rules/index.js";
import { readLargerThanLife } from "../../src/rules/larger-than-life/read.js";
import { MOORE, weightedSum } from "../support/naive.js";
import { HEXAGONAL, kernelSpecs, range, square, VON_NEUMANN } from "./arbitraries.js";

const ruleOf = (rule) => parseRule(rule).rule;
const scaled = (kernel, factor) => kernel.map((row) => row.map((weight) => weight * factor));
const padded = (kernel, side) => square(side, (dx, dy) => kernel[dy + 1]?.[dx + 1] ?? 0);
const life = { birth: [3], survival: [2, 3] };

describe("names", () => {
  test.each([
    ["B36/S23", { birth: [6, 3, 3], survival: [3, 2] }],
    ["B0/S", { birth: [-0, 9, 1e300], survival: [] }],
    ["B3/S23", { birth: Uint8Array.of(3), survival: [2, 3], kernel: MOORE.map((row) => Int8Array.from(row)) }],
    ["B3/S23", { ...life, kernel: padded(MOORE, 15) }],
    ["B3/S23", "R1,C2,S2-3,B3,NW111101111"],
    ["B3/S23", "r1,c0,s3,2,b3-3,nw010101018001010101"],
    ["B2/S4V", { birth: [2, 5], survival: [4], kernel: VON_NEUMANN }],
    ["B2/S34H", { birth: [2], survival: [3, 4, 7], kernel: padded(HEXAGONAL, 5) }],
    ["R1,C2,S2-3,B3,NW011101110", { ...life, kernel: HEXAGONAL.toReversed() }],
    ["R1,C2,S4,6,B6,NW222202222", { birth: [5, 6], survival: [4, 5, 6], kernel: scaled(MOORE, 2) }],
    ["R1,C2,S1,3-5,9,B0,NW111111111", { birth: [0, 9], survival: [0, 1, 3, 4, 5, 9], kernel: square(3, () => 1) }],
    ["R1,C2,S0,B,NW0f0f0f0f0", { birth: [7], survival: [0], kernel: scaled(VON_NEUMANN, -7) }],
    ["R1,C2,S8,B0,NW000000000800000000", { birth: [0, 8], survival: [0, 8], kernel: [[8]] }],
    ["R1,C2,S,B0,NW00000000ff00000000", { birth: [0], survival: [0], kernel: [[-127]] }],
    ["R1,C2,S0,B,NW000000000", { birth: [1], survival: [0], kernel: [[0]] }],
    ["R1,C2,S1,B1,NW1a0000000", "R1,C1,S1,B1,NW018200000000000000"],
    [`R2,C2,S2-3,B3,NW${"1".repeat(25)}`, { ...life, kernel: square(7, (x, y) => +(x * x < 9 && y * y < 9)) }],
  ])("%s is the name of %j", (name, rule) => {
    expect(ruleOf(rule).name).toBe(name);
  });

  test("counts that cannot occur change no cell's future", () => {
    const { table } = ruleOf({ birth: [32, 36, 2 ** 32 + 1], survival: [9, 33, 1e300] });
    expect(table).toEqual(new Uint8Array(512));
  });

  test("a kernel rule's name reads back as that rule", () => {
    const readsBack = (spec) => {
      const rule = ruleOf(spec);
      fc.pre(rule.name.startsWith("R"));
      // Not through parseRule, which would hand back the value that it already holds under this name.
      expect(readLargerThanLife(rule.name)).toEqual(rule);
    };
    fc.assert(fc.property(kernelSpecs(), readsBack), { seed: 3, numRuns: 40 });
  });
});

test("a 3 × 3 kernel becomes a table, and keeps just the counts that can occur", () => {
  const matchesEveryNeighborhood = (spec) => {
    const sums = range(0, 511).map((index) => weightedSum(spec.kernel, (dx, dy) => (index >> (4 - 3 * dy - dx)) & 1));
    const table = sums.map((sum, index) => Number((index & 16 ? spec.survival : spec.birth).includes(sum)));
    const used = (centre) => sums.filter((_, index) => table[index] && (index & 16) === centre);
    const rule = ruleOf(spec);
    expect([...rule.table]).toEqual(table);
    expect(ruleOf({ birth: used(0), survival: used(16), kernel: spec.kernel }).name).toBe(rule.name);
  };
  fc.assert(fc.property(kernelSpecs({ sides: [3] }), matchesEveryNeighborhood), { seed: 4, numRuns: 60 });
});

test("a wider kernel keeps its weights unflipped, with ascending counts that can occur", () => {
  const kernel = square(5, (dx, dy) => ({ "2,-1": 5, "0,0": 1, "-1,0": -2 })[`${dx},${dy}`] ?? 0);
  const rule = ruleOf({ birth: range(0, 9).reverse(), survival: range(0, 9), kernel });
  expect([rule.birthRanges.join(" "), rule.survivalRanges.join(" ")]).toEqual(["0,0 3,3 5,5", "1,1 4,4 6,6"]);
  expect([rule.radius, [...rule.weights.values]]).toEqual([2, kernel.flat()]);
});

test("equal specs give one value, which a later change to the spec does not touch", () => {
  const spec = { birth: [3], survival: [2], kernel: square(5, () => 1) };
  const rule = ruleOf(spec);
  expect(ruleOf(structuredClone(spec))).toBe(rule);
  spec.birth[0] = 4;
  spec.kernel[0][0] = 2;
  expect([rule.birthRanges, rule.weights.values[0]]).toEqual([[[3, 3]], 1]);
  expect([ruleOf(spec).birthRanges, ruleOf(spec).weights.values[0]]).toEqual([[[4, 4]], 2]);
  expect(ruleOf(life)).toBe(conwayRule());
});

test.each([
  ["B3/S23", [3], [2, 3]],
  ["932/0", [0], [2, 3, 9]],
  ["b9", [9], []],
  [{ birth: [5000, 10, 9, 10], survival: [0] }, [9, 10, 5000], [0]],
])("a graph takes %j, with counts past 8", (rule, birth, survival) => {
  expect(parseCounts(rule)).toEqual({ birth, survival });
});
