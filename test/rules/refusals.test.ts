import fc from "fast-check";
import { expect, test } from "vitest";
import { LimitError, RuleError } from "../../src/errors.js";
import { parseCounts, parseRule } from "../../src/rules/index.js";
import { FAMILIES, LIFE_MAP, square } from "./arbitraries.js";

const life = { birth: [3], survival: [2, 3] };
const withKernel = (kernel) => ({ ...life, kernel });

function expectRefusal(rule, words, parse = parseRule) {
  expect(() => parse(rule), JSON.stringify(rule)).toThrow(RuleError);
  expect(() => parse(rule), JSON.stringify(rule)).toThrow(words);
}

test.each([
  ["Generations", ["345/2/4", "/2/3", "B2/S345/4", "B2/S345/C4", "12/2-a/3", "34/2/3H", "g4b2s345", `${LIFE_MAP}/3`]],
  ["Larger than Life", ["R5,C0,M1,S34..58,B34..45,NM", "R5,C0,M1,S34..58,B34..45,NM:T400,400", "1,3,3,3,4"]],
  ["Wolfram", ["W30", "w22"]],
  ["Named rules", ["WireWorld", "HighLife", "tlife", "JvN29", "Banks-IV", "SDSR-Loop", "HPP_emulated:T20,20"]],
  ["History", ["B36/S23History", "B2-a/S12History", `${LIFE_MAP}History`]],
  ["Super", ["B36/S23Super"]],
  ["Investigator", ["B3/S23Investigator", "StateInvestigator"]],
  ["Triangular", ["B3/S23L", "B4/S12LE"]],
  ["Non-totalistic hexagonal and von Neumann", ["B2o/S2m34H", "B2a/SV"]],
  ["Von Neumann MAP", ["MAPAAD//w", "MAPAAD//w=="]],
  ["Hexagonal MAP", ["MAPFgFoF2gXgH5oF4B+gH4A6A"]],
  ["more than 2 states", ["R1,C3,S2-3,B3,NW111101111"]],
  ["neighbourhood N2", ["R3,C2,S0,7-12,27,B8,12,20-27,N2"]],
  ["neighbourhood N@", ["R1,C2,S2,B3,N@ff"]],
  ["neighbourhood NM", ["R2,C2,S5-9,B7-8", "R2,C2,S5-9,B7-8,NM"]],
  ["state weights", ["R1,C2,S2-3,B3,NW111101111,01"]],
  ["Klein bottles", ["B3/S23:K40*,20", "LifeHistory:k10,8"]],
  ["Cross-surfaces", ["B3/S23:C40,20"]],
  ["Spheres", ["B3/S23:S100"]],
  ["Shifted edges", ["B3/S23:T100+7,7", "B3/S23:T12,20-4"]],
  ["infinite side", ["B3/S23:T0,68", "B3/S23:P5,0", "B3/S23:T,10"]],
])("what is not run is named: %s", (words, rules) => {
  for (const rule of rules) expectRefusal(rule, words);
});

test.each([
  ['such as "B3/S23"', ["", ":T5,5", "23", "23B3", "B3/B4", "B3//S23", "B3/S23/", "B2H/S34", "B3/S2,3", "B-3/S23"]],
  ["counts from 0 to 8", ["B9/S", "B3/S239", "B2a9/S"]],
  ["counts from 0 to 4", ["B5/SV"]],
  ["counts from 0 to 6", ["B2/S7H"]],
  ['"/" between counts', ["B3_S23"]],
  ['letters from "ce" after 1, not "a"', ["B1a/S", "B3/S1-a"]],
  ['no letter after 0, not "c"', ["B0c/S"]],
  ["minus only straight after a count", ["B2a-c/S", "B2--a/S"]],
  ["86 base64 characters", [LIFE_MAP.slice(0, -1), `${LIFE_MAP}A`, LIFE_MAP.replace("Y", "?")]],
  ["HROT with weights", ["R1,C2,B3,S2-3,NW111101111"]],
  ["R1 to R7", ["R0,C2,S1,B1,NW1", `R8,C2,S1,B1,NW${"1".repeat(289)}`]],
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
  for (const rule of ["B2a/S", "B2/S34H", "B2/S1V", "B3/S23:T5,5", LIFE_MAP, "23"]) {
    expectRefusal(rule, "plain counts", parseCounts);
  }
  expectRefusal(withKernel([[1]]), "no kernel", parseCounts);
  expectRefusal({ ...life, birth: [-1] }, "rule.birth[0] is -1", parseCounts);
});

test("an absurd side is a LimitError", () => {
  expect(() => parseRule("B3/S23:T2000000001,5")).toThrow(LimitError);
  expect(() => parseRule(`B3/S23:P5,${"9".repeat(400)}`)).toThrow(LimitError);
});

test("a string of megabytes is refused with a short message", () => {
  for (const unit of ["3", "2a", "/", "1,", "b", "=", "\n-"]) {
    for (const start of ["", "B", "R1,C2,S", "MAP", "B3/S23:T"]) {
      expect(() => parseRule(`${start}${unit.repeat(500_000)}?`)).toThrow(/^.{20,200}$/);
    }
  }
});

test("a damaged string is read or refused, and nothing else", () => {
  const others = fc.constantFrom("R1,C2,S2-3,5,B3,NW1a1101111:T10,12", "LifeHistory:P8,8", "B2-a_S12:T9");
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
  fc.assert(fc.property(rules, fc.nat(), fc.nat(2), noise, readsOrRefuses), { seed: 5, numRuns: 3000 });
});
