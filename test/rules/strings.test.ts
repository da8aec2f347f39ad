import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conwayRule, hasAllSymmetries, parseRule, ruleWithGrid } from "../../src/rules/index.js";
import { NOTATIONS } from "../../src/rules/notations.js";
import { countingRule, LIFE, MOORE } from "../support/naive.js";
import { FAMILIES, HEXAGONAL, LETTERS, LIFE_MAP, mapOf, range, tables, VON_NEUMANN } from "./arbitraries.js";

const ruleOf = (rule) => parseRule(rule).rule;
const naiveTable = ({ next }) => range(0, 511).map((index) => next((dx, dy) => (index >> (4 - 3 * dy - dx)) & 1));
const liveEntries = (rule) => range(0, 511).filter((index) => ruleOf(rule).table[index]);

describe("canonical spelling", () => {
  test.each([
    ["B3/S23", ["B3/S23", "b3/s23", "b3s23", "S23/B3", "s23b3", "B3/23", "23/B3", "S23/3", "3/S23", "23/3"]],
    ["B3/S23", ["B33/S3232", " B3 / S23\r\n", "Life", "LIFE", LIFE_MAP]],
    ["B3/S", ["B3", "B3/", "/3", "/B3"]],
    ["B/S23", ["S23", "23/", "/S23"]],
    ["B/S", ["/", "B", "S", "B/S", "BS"]],
    ["B2/S013V", ["B2/S013V", "310/2v"]],
    ["B2/S34H", ["b2s34h", "34/2H"]],
    ["B2-a/S12", ["B2-a_S12", "b2-as12", "B2CEIKN/S21", "12/2-a", "B22-a/S12"]],
    ["B4aceikny/S", ["B4-qjrtwz"]],
    ["B3-nqry/S", ["B3kjieca"]],
    ["B23/S", ["B3-2", "B2aceikn3"]],
    ["B3/S", ["B2-aceikn3"]],
    ["B2ac/S", ["B2a2c", "B2caa"]],
    ["B2a/S", ["B22a", "B2-2a"]],
    ["B2-ac/S", ["B2-a2c"]],
    ["23/3/3", ["B3S23G3", "b3/s23g3", "B3S23/G3", "B3S23/C3", "S23B3G3"]],
    ["34/2/5H", ["B2S34HG5", "B2S34G5H"]],
    ["B3/S23c4", ["B3S23C4"]],
    ["B3/S1235", ["B3/S1-35", "B3/S1-3,5"]],
  ])("%s is the name of %j", (name, spellings) => {
    for (const spelling of spellings) expect(ruleOf(spelling), spelling).toBe(ruleOf(name));
    expect(ruleOf(name).name).toBe(name);
  });

  test.each(Object.entries(FAMILIES))("the name of a %s rule reads back as that rule", (_, rules) => {
    const readsBack = (text) => {
      const rule = ruleOf(text);
      // Not through parseRule, which would hand back the value that it already holds under this name.
      expect(NOTATIONS.map((read) => read(rule.name)).find(Boolean)).toEqual(rule);
    };
    fc.assert(fc.property(rules, readsBack), { seed: 1, numRuns: 25 });
  });
});

describe("B/S rules", () => {
  test.each([
    ["B3/S23", { birth: [3], survival: [2, 3], kernel: MOORE }],
    ["B08/S07", { birth: [0, 8], survival: [0, 7], kernel: MOORE }],
    ["B2/S013V", { birth: [2], survival: [0, 1, 3], kernel: VON_NEUMANN }],
    ["B26/S34H", { birth: [2, 6], survival: [3, 4], kernel: HEXAGONAL }],
  ])("%s has the table and kernel of its counts", (text, spec) => {
    expect([...ruleOf(text).table]).toEqual(naiveTable(countingRule(spec)));
    expect([...ruleOf(text).weights.values]).toEqual(spec.kernel.flat());
  });

  test("birth on zero is noticed in every notation", () => {
    const born = ["B0/S", "B01/S2V", "B02a/S", mapOf([1, 1, ...Array(510).fill(0)]), "R1,C2,S,B0,NW123456701"];
    const unborn = ["B1/S0", "B2a/S0", LIFE_MAP, "R1,C2,S0,B1,NW123456701"];
    expect([...born, ...unborn].filter((text) => ruleOf(text).birthOnZero)).toEqual(born);
  });
});

describe("isotropic rules", () => {
  test.each(range(1, 7))("the letters of %i split its neighbourhoods among them", (count) => {
    for (const half of ["B", "S"]) {
      const entries = [...LETTERS[count]].flatMap((letter) => liveEntries(half + count + letter));
      expect(entries.sort((a, b) => a - b)).toEqual(liveEntries(half + count));
    }
  });

  test("a letter stands for one shape in every orientation", () => {
    expect(liveEntries("B2i")).toEqual([0b000_101_000, 0b010_000_010]);
    expect(liveEntries("S4c")).toEqual([0b101_010_101]);
    expect(liveEntries("B6n")).toEqual([0b011_101_110, 0b110_101_011]);
  });

  test("they count the eight neighbours", () => {
    expect([...ruleOf("B2-a/S12").weights.values]).toEqual(MOORE.flat());
  });
});

describe("MAP rules", () => {
  test("the published string of Life is Conway's rule", () => {
    expect(mapOf(naiveTable(LIFE))).toBe(LIFE_MAP);
    expect(ruleOf(`${LIFE_MAP}==`)).toBe(conwayRule());
  });

  test("the payload is the table, and keeps its case", () => {
    const isTheTable = (table) => {
      const rule = ruleOf(`map${mapOf(table).slice(3)}==`);
      expect([rule.name, [...rule.table]]).toEqual([mapOf(table), table]);
    };
    fc.assert(fc.property(fc.oneof(tables(0), tables(1)), isTheTable), { seed: 2, numRuns: 30 });
  });

  test.each(["B2-a/S12", "B2/S013V", "B2/S34H"])("the table of %s stays a MAP over eight neighbours", (text) => {
    const map = mapOf([...ruleOf(text).table]);
    expect([ruleOf(map).name, [...ruleOf(map).weights.values]]).toEqual([map, MOORE.flat()]);
  });
});

describe("suffixes", () => {
  test.each([
    [":T40,30", "toroidal", 40, 30],
    [":p5,1", "bounded", 5, 1],
    [":T10", "toroidal", 10, 10],
    [":P10,", "bounded", 10, 10],
    [":T010+10,8", "toroidal", 10, 8],
  ])("%s is a %s field of %i × %i", (suffix, boundary, width, height) => {
    for (const rule of ["B3/S23", "Conway", LIFE_MAP, "R1,C2,S2-3,B3,NW111101111"]) {
      expect(parseRule(rule + suffix).grid).toMatchObject({ boundary, width, height });
      expect(parseRule(rule + suffix).rule).toBe(conwayRule());
    }
  });

  test.each(["", ":", ":T", ":T0", ":T0,0", ":P0,0"])("%j leaves the plane unbounded", (suffix) => {
    expect(parseRule(`B3/S23${suffix}`).grid).toBeUndefined();
  });

  test.each(["B36/S23", "B36/S23:T7,9", "B2/S34H:P9,7"])("%s is written as it was read", (text) => {
    expect(ruleWithGrid(ruleOf(text), parseRule(text).grid)).toBe(text);
  });
});

test("Conway's rule stays one value however many others are read", () => {
  const before = ruleOf("23/3");
  for (const count of range(1, 127)) ruleOf({ birth: [count], survival: [], kernel: [[count]] });
  expect(ruleOf({ birth: [3], survival: [3, 2] })).toBe(before);
});

test.each([
  ["B3/S23", true],
  ["B2/S013V", true],
  ["B2-a3j/S4w5r", true],
  ["B2/S34H", false],
  ["B/S0123456H", true],
  ["R1,C2,S1,B1,NW010000010", false],
  ["R1,C2,S1,B3,NW010200000", false],
  ["R2,C2,S1,B1,NW0101010001000001000101010", true],
  ["R2,C2,S1,B1,NW0100000001000001000000010", false],
  ["R2,C2,S1,B1,NW0010000000000000000000100", false],
  ["R2,C2,S1,B1,NW1000000000000000000000001", false],
])("%s has all eight symmetries: %s", (text, expected) => {
  expect(hasAllSymmetries(ruleOf(text))).toBe(expected);
});
