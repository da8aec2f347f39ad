import fc from "fast-check";
import { expect, test } from "vitest";
import { LimitError, RuleError } from "../../src/errors.js";
import { parseCounts, parseRule, parseSimpleRule } from "../../src/rules/index.js";
import { FAMILIES, LIFE_MAP, square } from "./arbitraries.js";

const life = { birth: [3], survival: [2, 3] };
const withKernel = (kernel) => ({ ...life, kernel });

function expectRefusal(rule, words, parse = parseRule) {
  expect(() => parse(rule), JSON.stringify(rule)).toThrow(RuleError);
  expect(() => parse(rule), JSON.stringify(rule)).toThrow(words);
}

test.each([
  [
    "Repository has tables for JvN29, Nobili32 and Hutton32, which the rules option can supply",
    ["JvN29", "Nobili32", "hutton32:T9,9"],
  ],
  ["the rules option", ["Banks-IV", "SDSR-Loop", "HPP_emulated:T20,20", "W30History", "constructor", "Life+"]],
  ["triangular rule in HROT notation", ["B3/S23L", "B4/S12LE"]],
  ["no letters on the von Neumann", ["B2a/SV"]],
  ["no birth on 0", ["23/03/3", "R2,C3,S2,B0", "R1,C3,S,B9,NW111111111,120"]],
  ["survival on a full neighbourhood", ["B03/S23History"]],
  [
    "past the nine nearest cells",
    ["Bosco:K40*,20", "Bosco:T40+1,20", "R1,C0,S,B1,NL:S20", `R2,C2,S1,B1,NW${"1".repeat(25)}:T9,0`],
  ],
])("what is not run is named: %s", (words, rules) => {
  for (const rule of rules) expectRefusal(rule, words);
});

test.each([
  ['such as "B3/S23"', ["", ":T5,5", "23", "B3/B4", "B3//S23", "B3/S23/", "B2H/S34", "B-3/S23"]],
  ["counts from 0 to 8", ["B9/S", "B3/S239", "B2a9/S"]],
  ["counts from 0 to 4", ["B5/SV"]],
  ["counts from 0 to 6", ["B2/S7H"]],
  ['"/" between counts', ["B3_S23"]],
  ['letters from "ce" after 1, not "a"', ["B1a/S", "B3/S1-a"]],
  ['no letter after 0, not "c"', ["B0c/S"]],
  ["minus only straight after a count", ["B2a-c/S", "B2--a/S"]],
  ["86 base64 characters", [LIFE_MAP.slice(0, -1), `${LIFE_MAP}A`, LIFE_MAP.replace("Z", "?")]],
  ["or HROT, such as", ["R1,C2,B3,S2-3,NW111101111"]],
  ["R1 to R500", ["R0,C2,S1,B1,NW1", "R501,C2,S1,B1", "99999999999,1,1,1,1"]],
  ["R1 to R250", ["R251,C2,S1,B1,NL"]],
  ["R1 to R50.", ["R51,C2,S1,B1,NG"]],
  ["2 to 256 states", ["23/3/1", "23/3/257", "R1,C257,S1,B1"]],
  ["after N, or @", ["R1,C2,S1,B1,NQ", "R1,C2,S1,B1,NML"]],
  ["2 hexadecimal digits after N@", ["R1,C2,S1,B1,N@f"]],
  ["each of its 3 states", ["R1,C3,S1,B1,NW111101111,01"]],
  ["ranges from 0 to 9", ["R1,C0,M1,S1..10,B1..1,NM", "R1,C0,M1,S3..2,B1..1,NM"]],
  ["W0 to W255", ["W256"]],
  ["even Wolfram number", ["W31:T8,2"]],
  ['"W110"', ["Rule 110", "rule110", "Wolfram 110", "Wolfram's rule 110"]],
  [
    "single digits",
    ["B6-8/S4-10", "B2a/S4-10", "B3/S0-12", "B3/S2-11", "B3/S10-12", "B34-45/S2", "2-12/3/4", "B3/S2-12History"],
  ],
  ["a known name", ["Conway--", "Life*", "-Life", "HighLife!", "Bosco.", "(Maze)"]],
  ["Golly would enlarge", ["Bosco:T40,0", "Bosco:P9,40", "Bosco:T0", "R2,C0,S,B1,NL:T3,30"]],
  ['letters from "mop" after 2', ["B2a/SH"]],
  ["one digit between commas", ["B3/S2,10", "B3/S2,,3"]],
  ["9 or 18 hexadecimal digits", ["R1,C2,S1,B1,NW", "R1,C2,S1,B1,NW11110111", "R1,C2,S1,B1,NW11110111g"]],
  ["ranges from 0 to 8", ["9", "3-2", "2-", "1,,2", "0-99999999999"].map((list) => `R1,C2,S${list},B3,NW111101111`)],
  [
    ":Twidth,height",
    ["B3/S23:X5,5", "B3/S23:T5,5,5", "B3/S23:T5.5,5", "B3/S23:T5,5:T5,5", "B3/S23:T-5", "B3/S23:T-5,-5"],
  ],
])("a malformed string is told what was expected: %s", (words, rules) => {
  for (const rule of rules) expectRefusal(rule, words);
});

test.each([
  [{ birth: [3] }, "rule.survival is undefined, expected an array"],
  [{ ...life, birth: "3" }, 'rule.birth is "3", expected an array'],
  [{ ...life, birth: [3, -1] }, "rule.birth[1] is -1, expected an integer of 0 or more"],
  [{ ...life, survival: [2.5] }, "rule.survival[0] is 2.5"],
  [{ ...life, survival: ["2"] }, 'rule.survival[0] is "2"'],
  [{ ...life, survival: [Infinity] }, "rule.survival[0] is Infinity"],
  [{ ...life, survival: Array(2) }, "rule.survival[0] is undefined"],
  [withKernel(null), "rule.kernel is null"],
  [withKernel([]), "0 rows, expected an odd number"],
  [withKernel(square(3, () => 1).slice(1)), "2 rows, expected an odd number"],
  [withKernel(square(17, () => 1)), "17 rows, expected an odd number up to 15"],
  [withKernel([[1, 1, 1]]), "rule.kernel[0] has 3 weights, expected 1"],
  [withKernel(square(3, () => 1).with(2, [1, 1])), "rule.kernel[2] has 2 weights, expected 3"],
  [withKernel([1, 0, 1]), "rule.kernel[0] is 1, expected an array"],
  [withKernel([[0.5]]), "rule.kernel[0][0] is 0.5, expected an integer from -127 to 127"],
  [withKernel([[128]]), "is 128"],
  [withKernel([[-128]]), "is -128"],
])("a bad spec is told where: %j", (spec, words) => {
  expectRefusal(spec, words);
});

test.each([[23], [null], [undefined], [[3, 2]], [() => 1], [{ ...life, kernal: [[1]] }]])(
  "%j is a TypeError",
  (value) => {
    expect(() => parseRule(value)).toThrow(TypeError);
    expect(() => parseCounts(value)).toThrow(TypeError);
  },
);

test("a graph takes no letters, neighbourhood, suffix, kernel or bad count", () => {
  for (const rule of ["B2a/S", "B2/S34H", "B2/S1V", "B3/S23:T5,5", LIFE_MAP, "23", "B3/S5-2"]) {
    expectRefusal(rule, "plain counts", parseCounts);
  }
  expectRefusal(withKernel([[1]]), "no kernel", parseCounts);
  expectRefusal({ ...life, birth: [-1] }, "rule.birth[0] is -1", parseCounts);
});

test("the small parser gives the same rules, and points to the full one for the rest", () => {
  for (const rule of ["b36s23", "B5-8/S4-8", life]) expect(parseSimpleRule(rule)).toBe(parseRule(rule).rule);
  for (const rule of ["B2a/S", "B2/S34H", "/2/3", "HighLife", "B3/S23:T5,5", LIFE_MAP, withKernel([[1]])]) {
    expectRefusal(rule, '"wasm-life"', parseSimpleRule);
  }
  expectRefusal("B9/S", "counts from 0 to 8", parseSimpleRule);
});

test.each(["B3 / s29", "Hihg Life", "23/ 39/ 4", "r2, c3, s2, b0", "B39/S23 History:T9,9", "Bosco:K40*,20"])(
  "%j is quoted as it was typed",
  (rule) => expectRefusal(rule, JSON.stringify(rule)),
);

test("an absurd side is a LimitError", () => {
  expect(() => parseRule("B3/S23:T2000000001,5")).toThrow(LimitError);
  expect(() => parseRule(`B3/S23:P5,${"9".repeat(400)}`)).toThrow(LimitError);
});

test("a string of 100,000 characters is refused with a short message", () => {
  for (const unit of ["3", "2a", "/", "1,", "b", "=", "\n-"]) {
    for (const start of ["", "B", "R1,C2,S", "MAP", "B3/S23:T", "g3b", "R1,C2,S,B,NW"]) {
      expect(() => parseRule(`${start}${unit.repeat(100_000)}?`)).toThrow(/^.{20,250}$/);
    }
  }
});

test("a damaged string is read or refused, and nothing else", () => {
  const others = fc.constantFrom(
    "R1,C2,S2-3,5,B3,NW1a1101111:T10,12",
    "LifeHistory:P8,8",
    "B2-a_S12:T9",
    "345/2/4:K5*,5",
    "R2,C3,M1,S3..8,B4..5,NN",
    "R1,C3,S2,B3,NW111101111,012L",
    "B2o/S2m34H",
    "W30",
    "g4b2s3-5",
  );
  const noise = fc.string({ unit: fc.constantFrom(..."0189/_-,:+=*BSVHRCNWTPKacz é\n"), maxLength: 2 });
  const readsOrRefuses = (text, at, cut, inserted) => {
    const start = at % text.length;
    let name = "";
    try {
      name = parseRule(text.slice(0, start) + inserted + text.slice(start + cut)).rule.name;
    } catch (error) {
      return error instanceof RuleError;
    }
    return parseRule(name).rule.name === name;
  };
  const rules = fc.oneof(others, others, ...Object.values(FAMILIES));
  fc.assert(fc.property(rules, fc.nat(), fc.nat(2), noise, readsOrRefuses), { seed: 5, numRuns: 2000 });
});
