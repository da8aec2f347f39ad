// The value that each family's text is read to, against the naive rules and against Golly's spellings and colours.
import { describe, expect, test } from "vitest";
import { hasAllSymmetries, parseRule, ruleWithGrid } from "../../src/rules/index.js";
import { NAMED_RULES } from "../../src/rules/names.js";
import { backgroundOf } from "../../src/rules/rule.js";
import { topologyOf } from "../../src/topology/index.js";
import { countingRule, LIFE, picture } from "../support/naive.js";
import {
  historyRule,
  randomIntegers,
  runStates,
  stateSoup,
  superRule,
  WIREWORLD,
  weightedRule,
} from "../support/naive-states.js";
import { LIFE_MAP, range } from "./arbitraries.js";
import { SAMPLES, SYMMETRIES } from "./samples.js";
import { asNaive, ruleOf } from "./support.js";

function expectSameStep(text, naive, rows = stateSoup(16, 12, naive.states, 1)) {
  const rule = ruleOf(text);
  expect(rule.states, text).toBe(naive.states);
  expect(runStates(rows, "toroidal", 1, asNaive(rule)).join("\n"), text).toBe(
    runStates(rows, "toroidal", 1, naive).join("\n"),
  );
}

const SEEDS = { "@TABLE": SYMMETRIES.length, HROT: 13, Super: 3 };

test.each(Object.keys(SAMPLES))("random %s rules step as their description says, under either name", (family) => {
  for (const seed of range(0, (SEEDS[family] ?? 6) - 1)) {
    const { text, naive } = SAMPLES[family](seed);
    expectSameStep(text, naive);
    const { name, source = name } = ruleOf(text);
    expect(ruleOf(source).name).toBe(name);
    expectSameStep(source, naive);
  }
});

test("LifeSuper is right where few states meet, as in real patterns", () => {
  const random = randomIntegers(1);
  const [ours, naive] = [asNaive(ruleOf("LifeSuper")), superRule(LIFE)];
  const wrong = range(1, 20_000).flatMap(() => {
    const palette = [0, 0, 0, 2 * random(13), 1 + 2 * random(13), [3, 7, 1 + 2 * random(13)][random(3)]];
    const cells = range(0, 8).map((cell) => (cell === 4 ? random(26) : palette[random(6)]));
    const at = (dx, dy) => cells[4 + 3 * dy + dx];
    return ours.next(at) === naive.next(at) ? [] : [cells];
  });
  expect(wrong).toEqual([]);
});

test("WireWorld is built in", () => {
  expectSameStep("wire world", WIREWORLD, stateSoup(40, 40, 4, 1));
  expect(ruleOf("wireworld")).toMatchObject({ name: "WireWorld", source: undefined });
});

test("state 0 may have a weight", () => {
  const rule = { weight: () => 1, stateWeights: [1, 2, 0], states: 3 };
  expectSameStep(
    "R1,C3,S8-11,B11-12,NW111111111,120",
    weightedRule({ ...rule, radius: 1, birth: [[11, 12]], survival: [[8, 11]] }),
  );
  expect(ruleOf("R1,C2,S,B9,NW111111111,12").birthOnZero).toBe(true);
  expect(ruleOf(`R2,C2,S,B0,NW${"1".repeat(25)},12`).birthOnZero).toBe(false);
});

test.each([
  ["/2/3", "000/110/000", "110/220/110"],
  ["LifeHistory", "000/135/000", "010/234/010"],
  [
    "LifeSuper",
    "000/999/000",
    [
      [0, 9, 0],
      [10, 9, 10],
      [0, 9, 0],
    ],
  ],
  ["LifeInvestigator", "000/080/000", "111/181/111"],
  ["R2,C0,M0,S1..1,B1..1,NC", "00000/00000/00100/00000/00000", "01110/11111/11011/11111/01110"],
  ["R1,C0,S,B1,N@80", "10/00", "00/01"],
  ["MAPAAD//w", "10/00", "00/10"],
  ["W30", "010/000", "010/111"],
])("%s takes %s where Golly does", (text, before, after) => {
  const expected = typeof after === "string" ? picture(after) : after;
  expect(runStates(picture(before), "bounded", 1, asNaive(ruleOf(text)))).toEqual(expected);
});

test.each([
  ["B5678/S45678", ["B5-8/S4-8", "4-8/5-8", "b5-6-8s4,5-8", "Vote"]],
  ["B3/S23", ["23B3", "3S23", "B3/S2,3", "B3,S2-3", "B3/S3-2", "Conway's Life", "conway’s game of life"]],
  ["B2-a/S15", ["B2-a/S1-5"]],
  ["B3678/S34678", ["Day & Night", "day-and-night", "DAYNIGHT"]],
  ["B36/S23", ["HighLife", "high life"]],
  ["345/2/4", ["B2/S345/4", "S345/B2/4", "b2/345/4", "543/22/04", "B2/S345/C4", "B2/S3-5/G4", "g4b2s345", "Star Wars"]],
  ["/2/3", ["Brian's Brain", "g3b2s"]],
  ["/2/3H", ["/2/H3", "g3b2sh"]],
  ["/2/3V", ["/2/3v"]],
  ["12/2-a/3", ["12_2ceikn_3"]],
  ["23/3/2", ["B3/S23/2"]],
  ["MAPFmgWaA/3", ["MAPFmgWaA==/3", "mapFmgWaB/3"]],
  ["MAPAAD//w", ["MAPAAD//x=="]],
  ["MAPFAMgVwhXAP4AP4B+gH4A6A", ["B2o/S2m34H", "B2-mp/S2m3omp4H"]],
  ["B2/S34H", ["B2omp/S34H"]],
  ["W30", ["w030"]],
  ["R5,C0,M1,S34..58,B34..45,NM", ["5,34,45,34,58", "r5,c2,m1,s34..58,b34..45,nm", "Bosco"]],
  ["R2,C0,S2-3,7-9,B4-5", ["R2,C2,S3,2,7-9,B5,4,NM", "R2,C1,S2-3,7-8,8-9,B4-5"]],
  ["R1,C0,S,B1,N@80L", ["r1,c2,s,b1,n@80l"]],
  ["R1,C3,S2,B3,NW010101010001010101,012H", []],
  ["R1,C0,M1,S2..3,B3..3,NW111101111", []],
  ["LifeHistory", ["B3/S23History", "23/3HISTORY"]],
  ["B36/S23Super", ["23/36super"]],
  [`${LIFE_MAP}Investigator`, [`${LIFE_MAP}==investigator`]],
])("%s is the name of %j", (name, spellings) => {
  for (const spelling of [name, ...spellings]) expect(ruleOf(spelling).name, spelling).toBe(name);
});

test("every name can be reached: no notation takes it first", () => {
  for (const [name, text] of Object.entries(NAMED_RULES)) expect(ruleOf(name).name).toBe(ruleOf(text).name);
});

test("M1 adds the cell to its own sum, except under NW", () => {
  const centre = (afterN) => ruleOf(`R1,C0,M1,S1..2,B1..2,N${afterN}`).weights.values[4];
  expect(["M", "@ff", "G", "W111121111"].map(centre)).toEqual([1, 1, 5, 2]);
});

test("the longest ranges have their published sizes", () => {
  const size = (text) => ruleOf(text).weights.values.reduce((sum, weight) => sum + weight, 0);
  expect(["R500,C0,S,B1", "R250,C0,S,B1,NL", "R50,C0,S,B1,NG"].map(size)).toEqual([
    1001 ** 2 - 1,
    6 * 250 * 251,
    51 ** 4,
  ]);
});

describe("History and Super", () => {
  test.each([
    ["LifeHistory", "B3/S23", 7],
    ["B2-a/S12Super", "B2-a/S12", 26],
    [`${LIFE_MAP}History`, "B3/S23", 7],
    ["B0123478/S01234678History", "B3/S23", 7],
    ["LifeHHistory", "B3/S23H", 7],
    ["lifevsuper", "B3/S23V", 26],
    ["LifeInvestigator", undefined, 21],
  ])("%s flattens to %s, from %i states", (text, name, states) => {
    expect([ruleOf(text).base?.name, ruleOf(text).states]).toEqual([name, states]);
  });

  test("a flattened hexagonal MAP has the name of the plain rule with the same table", () => {
    const { text, naive } = SAMPLES.History(5);
    const rows = stateSoup(20, 20, 2, 1);
    const alive = runStates(rows, "toroidal", 1, naive).map((row) => row.map((state) => state % 2));
    expect(runStates(rows, "toroidal", 1, asNaive(ruleOf(ruleOf(text).base.name)))).toEqual(alive);
  });

  test("birth on 0 is run as the complementary rule", () => {
    expectSameStep("B0123478/S0134678History", historyRule(countingRule({ birth: [3, 6], survival: [2, 3] })));
  });
});

test.each([
  ["B3/S23", [0, 0]],
  ["B03/S23", [0, 1]],
  ["B03/S238", [1, 1]],
  ["B0/S4V", [1, 1]],
  ["R2,C0,M1,S20..24,B0..3,NM", [0, 1]],
  ["R2,C0,M1,S20..25,B0..3,NM", [1, 1]],
])("the background of %s is %j at even and odd generations", (text, backgrounds) => {
  expect([0, 2n ** 70n + 1n].map((generation) => backgroundOf(ruleOf(text), generation))).toEqual(backgrounds);
});

describe("grids", () => {
  test.each([
    ["Bosco:T3,0", "T10,10"],
    ["Bosco:p30,4", "P30,10"],
    ["Bosco:T4", "T10,10"],
    ["Bosco:T", undefined],
    ["R2,C0,S,B1,NL:T3,30", "T8,30"],
    [`R2,C2,S1,B1,NW${"1".repeat(25)}:T1,2`, "T1,2"],
    ["Star Wars:K30*,20", "K30*,20"],
  ])("in a file, %s is on %s", (text, suffix) => {
    expect(parseRule(text, { isFromFile: true }).grid?.suffix).toBe(suffix);
  });

  test.each([
    ["Bosco", "toroidal"],
    ["Bosco", "bounded"],
    ["R1,C3,S2,B3", "tube"],
  ])("%s on a %s grid below Golly's minimum reads back at its own size", (text, boundary) => {
    const grid = topologyOf(boundary, 4, 30);
    expect(parseRule(ruleWithGrid(ruleOf(text), grid)).grid.suffix).toBe(grid.suffix);
  });
});

test.each([
  ["B3/S23", undefined],
  ["Bosco", undefined],
  ["345/2/4", ["#303030", "#ff0000", "#ff8000", "#ffff00"]],
  ["R2,C3,S2,B3", ["#303030", "#ffff00", "#ff0000"]],
  ["LifeHistory", ["#303030", "#00ff00", "#000080", "#d8ffd8", "#ff0000", "#ffff00", "#606060"]],
])("%s has the colours %j", (text, colors) => {
  expect(ruleOf(text).colors).toEqual(colors);
});

test("a triangular rule does not have the square's symmetries", () => {
  expect(
    ["R1,C0,S,B1,N@ff", "R1,C0,S,B1,NL", "R1,C0,S,B1,N@e0L"].map((text) => hasAllSymmetries(ruleOf(text))),
  ).toEqual([true, false, false]);
});
