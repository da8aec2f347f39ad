import { expect, test } from "vitest";
import { LimitError, RuleError } from "../../src/errors.js";
import { readPattern } from "../../src/formats/index.js";
import { Life } from "../../src/index.js";
import { sameCells } from "../../src/quadtree/compare.js";
import { boundsOf, populationOf } from "../../src/quadtree/measure.js";
import { errorOf, GLIDER, moved, patternOf, readCells, tiling, writeMacrocell } from "./support.js";

/** A file in which each node is four of the one before. */
function nested(leaf, top) {
  const branches = Array.from({ length: top - 3 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}\n`);
  return `[M2]\n${leaf}\n${branches.join("")}`;
}

test.each([
  ["*$\n4 0 0 0 1", 0, 1],
  ["*$\n4 1 0 0 0", -8, -7],
  ["*$", -4, -3],
  ["$$$$$$$.......*$\n4 0 0 0 1\n5 0 0 0 2", 15, 16],
  ["$$$$$$$.......*$\n4 0 0 0 1\n5 0 0 0 2\n6 0 0 0 3", 31, 32],
  ["1 0 0 0 1", 0, 1],
  ["#R B3/S23:T20,9\n*$\n4 0 0 0 1", 10, 5],
])("%j is one cell at (%i, %i)", (nodes, x, y) => {
  expect(readCells(`[M2] (golly 3.3)\n${nodes}\n`)).toEqual([[x, y]]);
});

test("a file without nodes is empty, and keeps its rule, generation and info", () => {
  const pattern = readPattern("[M2]\n#R 23/36\n#G 1000000000000000000001\n#N Void\n#C Nothing here\n");
  expect(pattern).toMatchObject({ shape: { root: null }, rule: { name: "B36/S23" }, generation: 10n ** 21n + 1n });
  expect(pattern.info).toEqual({ name: "Void", comments: ["Nothing here"] });
});

test("a LifeHistory file keeps its states", () => {
  const text = "[M2]\n#R LifeHistory\n1 2 1 0 4\n1 0 0 3 0\n1 5 1 0 2\n1 1 0 0 0\n2 1 2 3 4\n";
  expect(Life.parse(text).toArray().join("/")).toBe("2,1,0/0,4,3/5,1,1/0,2,0");
  expect(Life.parse(text, { history: false }).equals(Life.fromCells(moved(GLIDER, -2, -1)))).toBe(true);
});

test("a vast pattern is read and written without being expanded", () => {
  const pattern = readPattern(nested("**$**$", 400));
  expect(populationOf(pattern.shape)).toBe(4n ** 398n);
  expect(boundsOf(pattern.shape)).toMatchObject({ x: -(2n ** 399n), y: 1n - 2n ** 399n, width: 2n ** 400n - 6n });
  expect(writeMacrocell(pattern).split("\n").slice(2)).toEqual(nested("**$**$", 400).split("\n").slice(1));
});

test("a full square, whose every edge is alive, survives the move to Golly's origin", () => {
  const shape = tiling(Array(32).fill(-1), 90);
  expect(sameCells(readPattern(writeMacrocell(patternOf([], { shape }))).shape, shape)).toBe(true);
});

test("equal squares are written once, even where they were separate objects", () => {
  const gliders = [0, 64, 640, 6400].flatMap((x) => moved(GLIDER, x, 1));
  const lines = writeMacrocell(patternOf(gliders)).split("\n");
  expect(lines.filter((line) => /^[.*$]/.test(line))).toEqual([".*$..*$***$"]);
  expect(new Set(lines).size).toBe(lines.length);
});

test.each([
  ["*$\n4 0 0 0 2", 3, /earlier node of level 3/],
  ["*$\n5 0 0 0 1", 3, /earlier node of level 4/],
  ["*$\n4 0 0 1", 3, /four node numbers/],
  [".........*$", 2, /8 × 8/],
  ["$$$$$$$$*$", 2, /8 × 8/],
  ["0 0 0 0 0", 2, /level/],
  ["*$\n4 0 0 0 1\n**$\n4 3 0 0 0", 5, /cut short/],
  ["1 0 2 0 1", 2, /state 2/],
  ["*$\n#R B3/S23\n[M2]", 4, /a node/],
  ["#G soon", 2, /generation/],
  ["#FRAMES 2 0 2^0", 2, /timelines/],
])("%j is refused at line %i", (nodes, line, message) => {
  expect(errorOf(() => readPattern(`[M2]\n${nodes}\n`))).toMatchObject({
    name: "PatternError",
    line,
    message: expect.stringMatching(message),
  });
});

test("an unknown rule is a RuleError, and cells past 2^500 a LimitError", () => {
  expect(() => readPattern("[M2]\n#R NoSuchRule\n1 0 3 0 1")).toThrow(RuleError);
  expect(() => readPattern(nested("*$", 502))).toThrow(LimitError);
  expect(() => readPattern(nested("*$", 20_000))).toThrow(LimitError);
});
