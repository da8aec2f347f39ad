import { describe, it } from "vitest";
import { interpretedSource } from "../../src/programs/source.js";
import { ruleOf } from "../rules/support.js";
import {
  checkBricks,
  checkDisturbed,
  checkLines,
  checkSquare,
  randomTableRule,
  randomTreeRule,
  tableRule,
} from "./support.js";

const MOORE = [0, 2, 6, 8, 1, 3, 5, 7, 4];
const CROSS = [1, 3, 5, 7, 4];

const RULES = {
  Life: tableRule("B3/S23"),
  counts: tableRule("B368/S0245"),
  "birth on 0 with a blinking background": tableRule("B013/S23"),
  "birth on 0 with a live background": tableRule("B0124/S3678"),
  "a table with birth on 0": randomTableRule(1, 2, true),
  ...Object.fromEntries(
    [2, 3, 4, 7, 129, 256].map((states) => [`a table of ${states} states`, randomTableRule(states, states)]),
  ),
  ...Object.fromEntries(
    [
      [2, MOORE],
      [4, [4]],
      [7, [3, 5, 4]],
      [9, CROSS],
      [16, MOORE],
      [17, MOORE],
      [26, [1]],
      [256, CROSS],
    ].map(([states, cells]) => [
      `a tree of ${states} states and ${cells.length} cells`,
      randomTreeRule(states, states, cells),
    ]),
  ),
};

describe.each(Object.entries(RULES))("the interpreted loops, for %s,", (_, rule) => {
  const source = interpretedSource(rule);
  it("step lines among junk", () => checkLines(rule, source.program("lines"), 11));
  it("step a square among its neighbours, and report the changes", () => {
    for (const parity of [0, 1]) checkSquare(rule, source.program("squares"), parity);
  });
  it("advance a square from either parity", () => {
    checkBricks(rule, source.program("bricks"), 3, 0);
    checkBricks(rule, source.program("bricks"), 2, 1);
  });
});

it("the built-in B3/S23 steps any number of lines, whole blocks or not", () => {
  for (const lines of [1, 2, 16, 17, 29, 30, 47])
    checkLines(RULES.Life, interpretedSource(RULES.Life).program("lines"), lines);
});

it.each(["WireWorld", "LifeSuper"])("%s skips no cell that matters as a square settles", (name) => {
  const rule = ruleOf(name);
  for (const seed of [1, 2, 3]) checkBricks(rule, interpretedSource(rule).program("bricks"), 6, 0, seed);
});

it("a settled square of wire still sees electrons arrive from outside", () => {
  const rule = ruleOf("WireWorld");
  checkDisturbed(rule, interpretedSource(rule).program("squares"), 3);
});
