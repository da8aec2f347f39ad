import fc from "fast-check";
import { expect, test } from "vitest";
import { LimitError, RuleError } from "../../src/errors.js";
import { readPattern } from "../../src/formats/index.js";
import { PatternError } from "../../src/formats/pattern-error.js";
import { sameCells } from "../../src/quadtree/compare.js";
import { writeMacrocell } from "./support.js";

const SAMPLES = [
  "#CXRLE Pos=-7,5 Gen=12\n#N Glider\n#O Guy\nx = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!\n",
  "#r 23/36\nx = 40, y = 3, rule = LifeSuper\n.A$38.pA2$2BC!",
  "24bo$22bobo$12b2o6b2o!",
  "!Name: Glider\n.O.\n\n..O\nOOO\n",
  "#Life 1.05\n#D Text\n#R 23/3\n#P -1 -1\n.*\n#P 4 4\n..*\n",
  "#Life 1.06\n0 -1\n1 0\n-1 1\n",
  "[M2] (golly 3.3)\n#R B3/S23\n#G 5\n.*$..*$***$\n4 1 0 0 1\n5 2 0 2 0\n6 0 3 3 0\n7 4 0 0 4\n",
  "[M2]\n#R LifeHistory:P30,30\n1 0 1 2 3\n2 1 0 0 1\n3 2 2 0 0\n",
  "#MCell 4.20\n#RULE 345/2/30\n#BOARD 20x9\n#WRAP 1\n#D Text\n#L 2AB$.C3.aB\n#L 2$A\n",
  "! dblife\n23.O15.3O\n5k10h@\n2O\n",
  "x = 300, y = 2, rule = 23/3/40:K400*,9\n300pC$.B!",
  "3 3\n0,1,0\n0,0,1\n1,1,1\n",
  "[[0, 1], [1, 0]]",
  "#C Pasted x = 8, y = 2 2o3b 3o$2o!",
  "xp15_4r4zy04r4",
];
const TOKENS = [
  ..."0123456789bo$!.*#OAFpxyz =,:/-\n\r\0é\ud800",
  "#P ",
  "#R ",
  "rule = ",
  "99999999999",
  "9".repeat(17),
  "1e9",
];

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", ...TOKENS)), { minLength: 1, maxLength: 4 });

function edited(text, [place, removed, inserted]) {
  const at = place % (text.length + 1);
  return text.slice(0, at) + inserted + text.slice(at + removed);
}

function readOrRefuse(source) {
  try {
    return readPattern(source);
  } catch (error) {
    if (![PatternError, RuleError, LimitError].some((documented) => error instanceof documented)) throw error;
    if (error instanceof PatternError) expect(error.line).toBeGreaterThanOrEqual(1);
    return error;
  }
}

/** The name of the error, or "read" for a pattern, which must then survive being saved. */
function outcomeOf(source) {
  const result = readOrRefuse(source);
  if (result instanceof Error) return result.name;
  const again = readPattern(writeMacrocell(result));
  expect([sameCells(again.shape, result.shape), again.generation]).toEqual([true, result.generation]);
  return "read";
}

test("a damaged file is read or raises a documented error", () => {
  const outcomes = new Set();
  const property = fc.property(fc.constantFrom(...SAMPLES), edits, (sample, changes) => {
    outcomes.add(outcomeOf(changes.reduce(edited, sample)));
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
  expect([...outcomes].sort()).toEqual(["LimitError", "PatternError", "RuleError", "read"]);
});

test("a file cut at any byte, in UTF-8 or UTF-16, is read or raises a documented error", () => {
  const files = SAMPLES.flatMap((sample) => [Buffer.from(sample), Buffer.from(`\ufeff${sample}`, "utf16le")]);
  const outcomes = files.flatMap((bytes) => Array.from(bytes, (_, length) => outcomeOf(bytes.subarray(0, length))));
  expect(outcomes).toEqual(expect.arrayContaining(["read", "PatternError"]));
});

test("random bytes are no pattern", () => {
  const property = fc.property(fc.uint8Array({ minLength: 32, maxLength: 200 }), (bytes) => {
    expect(outcomeOf(bytes)).toBe("PatternError");
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});
