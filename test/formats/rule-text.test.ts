// The lines that give a file its rule: with any mark before the rule, and a remark after it.
import { describe, expect, test } from "vitest";
import { Life, RuleError } from "../../src/index.js";

const FILES = [
  (text) => `x = 3, y = 1, rule = ${text}\n3o!`,
  (text) => `x = 3, y = 1, ${/^\w*\//.test(text) ? "" : "rule = "}${text}\n3o!`,
  (text) => `#r ${text}\nx = 3, y = 1\n3o!`,
  (text) => `#R ${text}\nx = 3, y = 1\n3o!`,
  (text) => `#Rule: ${text}\nx = 3, y = 1\n3o!`,
  (text) => `#Life 1.05\n#R ${text}\n***`,
  (text) => `[M2]\n#R ${text}\n$$$$$$$.....***$\n4 1 0 0 0`,
];
const REMARKS = [
  "",
  " Seeds",
  " by Nick",
  " - HighLife",
  " – Müller",
  " - p30 gun",
  " B-heptomino",
  " Superstring",
  ", found in 1970",
  ' "Just Friends"',
  " (see above)",
  " # rake 2005",
  "; c/4",
];

describe.each([
  "B36/S23",
  "23/36",
  "B36 / S23",
  "B2/S34H",
  "B3/S2-i34q",
  "B36 - S23",
  "345/2/4",
  "B36/S23:T20,20",
  "R2,C0,S2-3,B4,NN",
])("the rule %s", (rule) => {
  const { rule: name, grid } = Life.empty({ rule });

  test.each(REMARKS)("is not changed by %j after it", (remark) => {
    for (const file of FILES) {
      const text = file(rule + remark);
      expect(Life.parse(text), text).toMatchObject({ rule: name, grid, population: 3 });
    }
  });
});

test.each([
  ["B3/S23 4 gliders", "B3/S23", "B3/S234"],
  ["B3/S2 ae", "B3/S2", "B3/S2ae"],
  ["B3/S2 3", "B3/S2", "B3/S23"],
  ["B2/S 4 gliders", "B2/S", "B2/S4"],
  ["23/3, 4 gliders", "B3/S23", "B34/S23"],
  ["B36/S23 rake", "B36/S23", "B36/S23aekr"],
  ["B36/S23 2005", "B36/S23", "B36/S0235"],
  ["B3/S23 c/4", "B3/S23", "23c/3/4"],
  ["B3/S4 - 8 glider", "B3/S4", "B3/S45678"],
  ["B3/S23:T20,20 5 gliders", "B3/S23:T20,20", "B3/S23:T20,205"],
  ["B3/S23 glider:T20,20 (torus)", "B3/S23", "B3/S23:T20,20"],
  ["B3/S23 NE glider", "B3/S23", "B3/S23en"],
  ["B3/S23 - V spark", "B3/S23", "B3/S23V"],
  ["B3/S23 Super ship", "B3/S23", "LifeSuper"],
])("%j is refused, as %s or %s", (text, one, other) => {
  for (const file of FILES) {
    expect(() => Life.parse(file(text)), file(text)).toThrow(RuleError);
    expect(() => Life.parse(file(text))).toThrow(`"${text}" could mean ${one} or ${other}.`);
    // The caller's rule settles it, unless the grid is in doubt.
    if (!one.includes(":")) expect(Life.parse(file(text), { rule: "B2/S" }).rule).toBe("B2/S");
  }
});

test.each([
  ["B3/S23 (HighLife):T20,20", "B3/S23", "T20,20"],
  ["B3 / S 23 : T20, 30", "B3/S23", "T20,30"],
  ["B2/S013 V", "B2/S013V", ""],
  ["R2, C0, S2-3, B4, NN", "R2,C0,S2-3,B4,NN", ""],
  ["B3/S23 - 1970.", "B3/S23", ""],
  ["B3/S23 top!", "B3/S23", ""],
  ["B3/S23 # or Life:T20,20", "B3/S23", ""],
  ["23 / 36", "B36/S23", ""],
  ["B3/S23 1997", "B3/S23", ""],
  ["B3/S23 - 25 cells", "B3/S23", ""],
  ["B2/S - c/4", "B2/S", ""],
])("%j has one reading", (text, rule, grid) => {
  for (const file of FILES) expect(Life.parse(file(text)), file(text)).toMatchObject({ rule, grid, population: 3 });
});

test("23/3/10 is a rule where its mark says so, and after #R in RLE it may be a date", () => {
  for (const file of FILES.toSpliced(3, 1)) expect(Life.parse(file("23/3/10")).rule).toBe("23/3/10");
  expect(() => Life.parse(FILES[3]("23/3/10"))).toThrow("a Generations rule or a date");
  expect(Life.parse(FILES[3]("345/2/10")).rule).toBe("345/2/10");
});

test.each(["Hihglife", "none", "Maze with mice", "Conway--"])("#Rule: %s is refused, and is no comment", (name) => {
  for (const cells of ["x = 3, y = 1\n3o!", "OOO", "xp2_7", "1,1,1"]) {
    expect(() => Life.parse(`#Rule: ${name}\n${cells}`)).toThrow(`"${name}"`);
  }
});

test("the rules option is asked for the rule alone, and not for each reading", () => {
  const asked = [];
  const rules = (name) => void asked.push(name);
  Life.parse("x = 1, y = 1, rule = B36/S23 by Nick\no!", { rules });
  expect(() => Life.parse("#Rule: Mine - the best\nO", { rules })).toThrow(RuleError);
  expect(asked).toEqual(["Mine"]);
});

test.each(["34 Life", "3-4 Life", "Life without death", "B36/S23 History", "R1,C2,S2-3,B3,NW 121 abc 121"])(
  "the words of %j are all part of the rule",
  (rule) => {
    for (const file of FILES) expect(Life.parse(file(rule)).rule).toBe(Life.empty({ rule }).rule);
  },
);

test.each([
  "B3 / S29",
  "B3 S29",
  "B3/S2 9",
  "B3/S2 4x",
  "B3;S23",
  "B3/S23:T20 x 30",
  "R2,C0,S5,B7, 9-, NM",
  "Maze with mice",
])("%j is refused, not cut to a rule that exists", (rule) => {
  expect(() => Life.parse(`x = 3, y = 1, rule = ${rule}\n3o!`)).toThrow(RuleError);
  expect(() => Life.parse(`#Life 1.05\n#R ${rule}\n***`)).toThrow(RuleError);
});

test.each([
  "#rB36/S23 HighLife",
  "#r B36/S23 HighLife",
  "#r23B36",
  "#rhighlife",
  "#rB36 / S23",
  "#Rule: HighLife",
  "#Rule: B36/S23 p30 gun",
  "#r HighLife - the replicator",
  "#r HighLife\t(the replicator)",
  "#Rule: B36/S23 (HighLife)",
])("%s gives the rule of RLE and macrocell", (line) => {
  expect(Life.parse(`${line}\nx = 3, y = 1\n3o!`).rule).toBe("B36/S23");
  expect(Life.parse(`[M2]\n${line.replace("#r", "#R")}\n***$`).rule).toBe("B36/S23");
});

test.each([
  "#R12/03/2004",
  "#R 12/25/1996",
  "#R 3/4/2005 by Bob",
  "#R Replicator in HighLife",
  "#R Replicator (HighLife)",
  "#R 2x2 block",
  "#R B52 bomber",
  "#Rule of thumb",
])("%s is a comment in RLE and above an apgcode", (line) => {
  for (const cells of ["x = 3, y = 1\n3o!", "xp2_7"]) {
    const life = Life.parse(`${line}\n${cells}`);
    expect([life.rule, life.population, life.info.comments]).toEqual(["B3/S23", 3, [line.slice(1)]]);
  }
});

test.each([
  [" # c/4 glider", "B3/S23"],
  [" (period 2/3)", "B3/S23"],
  [" # period 2/3", "B3/S23"],
  [" # a rule of thumb", "B3/S23"],
  [" # B36/S23", "B36/S23"],
  [" # S23/B36", "B36/S23"],
  [" # 23/36", "B36/S23"],
  [" (rule = B36/S23)", "B36/S23"],
  [" (a blinker), rule = B36/S23", "B36/S23"],
])("a header that ends in %j gives %s", (ending, rule) => {
  expect(Life.parse(`x = 3, y = 1${ending}\n3o!`).rule).toBe(rule);
});

test.each([" # rule = MyRule", " (rule: B39/S23)"])("a header that ends in %j is refused", (ending) => {
  expect(() => Life.parse(`x = 3, y = 1${ending}\n3o!`)).toThrow(RuleError);
});

test.each(["#RULE B36/S23", "#r 23/36", "#RHighLife"])("%s gives the rule of a kata", (line) => {
  expect(Life.parse(`${line}\n1 3\n***`)).toMatchObject({ rule: "B36/S23", population: 3 });
});

test.each([
  "OOO\n\nOOO",
  "###\n...\n###",
  "111\n000\n111",
  "1,1,1\n0,0,0\n1,1,1",
  "[[1,1,1],[0,0,0],[1,1,1]]",
  "3O\n\n3O",
  "xp2_555",
  "3 3\n***\n...\n***",
])("a rule above %j is obeyed, and changes no cell", (cells) => {
  const plane = Life.parse(`#Rule: B36/S23\n${cells}`);
  const torus = Life.parse(`#Rule: B36/S23:T4,3\n${cells}`);
  expect([plane.rule, plane.toArray().join("/")]).toEqual(["B36/S23", "1,1,1/0,0,0/1,1,1"]);
  expect([torus.grid, torus.toArray().join("/")]).toEqual(["T4,3", "1,1,1,0/0,0,0,0/1,1,1,0"]);
});

test("a rule above a grid of numbers gives it its states", () => {
  expect(Life.parse("#Rule: /2/3\n0,1,2").toArray({ crop: true })).toEqual([[1, 2]]);
  expect(Life.parse("#Rule: LifeHistory\n1,2,3").toArray()).toEqual([[1, 2, 3]]);
});
