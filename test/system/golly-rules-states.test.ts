// Soups of all states, under random rules of each family that Golly 3.3 has and under its own rule files.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { range } from "../rules/arbitraries.js";
import { BARE_TABLE, BARE_TREE, HABITS } from "../rules/bare-samples.js";
import { SAMPLES, SYMMETRIES } from "../rules/samples.js";
import { sorted } from "../support/naive.js";
import { stateSoup, statesOf } from "../support/naive-states.js";
import { gollyFolder, runGollyStates } from "./support/golly.js";

const [WIDTH, HEIGHT] = [45, 38];
const BOARDS = [
  { suffix: `:T${WIDTH},${HEIGHT}`, boundary: "toroidal" },
  { suffix: "", algorithm: "tiles" },
  { suffix: `:P${WIDTH},${HEIGHT}`, boundary: "bounded" },
  { suffix: "", algorithm: "hashlife" },
  { suffix: "", algorithm: "auto" },
];

/** Checks states, places and the rule's name. `rule` is a string or a file. */
function compare(rule, gollyAlgorithm, seed, generations) {
  const { suffix, ...board } = BOARDS[seed % BOARDS.length];
  const options = { ...board, rule };
  const [, name = rule] = /^@RULE (\S+)/.exec(rule) ?? [];
  const rows = stateSoup(WIDTH, HEIGHT, Life.empty({ rule }).states, seed);
  const life = suffix ? new Life(rows, options) : Life.fromCells(statesOf(rows), options);
  const [left, top] = suffix ? [-(WIDTH >> 1), -(HEIGHT >> 1)] : [0, 0];
  const ruleFile = name === rule ? undefined : rule;
  const golly = runGollyStates(rows, name + suffix, [left, top], generations, { algorithm: gollyAlgorithm, ruleFile });
  const cells = sorted(life.run(generations).liveCells({ states: true })).map(([x, y, state]) => [
    x + left,
    y + top,
    state,
  ]);
  expect(cells.join(" "), `${rule} ${JSON.stringify(board)}`).toBe(golly.cells.join(" "));
  expect(life.rule + suffix).toBe(golly.rule);
}

const FAMILIES = Object.keys(SAMPLES).filter((family) => SAMPLES[family](0).algorithm);

test.each(FAMILIES)("random %s rules give Golly's states and spelling", (family) => {
  for (const seed of range(0, family === "@TABLE" ? SYMMETRIES.length - 1 : 9)) {
    const { text, algorithm } = SAMPLES[family](seed);
    compare(text, algorithm, seed, 3 + (seed % 7));
  }
});

test.each(["LifeHistory", "WireWorld"])("the built-in %s is the rule of Golly's file", (name) => {
  for (const seed of range(0, 4)) compare(name, "RuleLoader", seed, 9);
});

test.each(Object.keys(HABITS))("a table or a tree with no title and %s is saved as a file that Golly runs", (habit) => {
  for (const [seed, text] of [BARE_TABLE, BARE_TREE].entries()) {
    compare(Life.empty({ rule: HABITS[habit](text) }).toJSON().rule, "RuleLoader", seed, 3);
  }
});

test.each([..."])};."])("%s after a state means what it does to Golly", (mark) => {
  const slips = `${BARE_TABLE.replace("2}", `2${mark}`)}2,1${mark},a,a,0,1${mark}\n`;
  compare(`@RULE Slips\n@TABLE\n${slips}`, "RuleLoader", 0, 3);
});

test("every rule file that Golly ships gives its states", () => {
  const paths = readdirSync(gollyFolder("Rules")).filter((name) => name.endsWith(".rule"));
  const files = paths.map((path) => readFileSync(join(gollyFolder("Rules"), path), "utf8"));
  const runnable = files.filter((text) => /^@(TABLE|TREE)/m.test(text));
  expect(runnable.length).toBeGreaterThan(40);
  for (const [seed, text] of runnable.entries()) compare(text, "RuleLoader", seed, 3);
});
