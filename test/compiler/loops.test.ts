import { describe, expect, it } from "vitest";
import { CompilingSource, LOOP_PRICE } from "../../src/programs/compiled.js";
import { interpretedSource } from "../../src/programs/source.js";
import {
  checkBricks,
  checkLines,
  checkSquare,
  LAYOUT,
  randomTableRule,
  randomTreeRule,
  tableRule,
} from "../programs/support.js";
import { ruleOf } from "../rules/support.js";

const RULES = {
  Life: ruleOf("B3/S23"),
  "a rule under which nothing lives": ruleOf("B/S"),
  "a rule that sees only the row above": ruleOf("W30"),
  "a hexagonal rule": ruleOf("B2/S34H"),
  "a blinking background": ruleOf("B013/S23"),
  "a live background": ruleOf("B0124/S3678"),
  "a random table": randomTableRule(1, 2),
  "3 states": tableRule("B2-a/S12", 3),
  "21 states": tableRule("B2/S345", 21),
  WireWorld: ruleOf("WireWorld"),
  "a random tree": randomTreeRule(2, 11, [4, 0, 7, 5, 2], 3, 3),
};

describe.each(Object.entries(RULES))("the compiled loops for %s", (_, rule) => {
  const interpreted = interpretedSource(rule);
  const source = new CompilingSource(rule, interpreted);

  function compiled(loop, layout?) {
    source.charge(100 * LOOP_PRICE, loop, layout);
    const program = source.program(loop, layout);
    expect(program.module).not.toBe(interpreted.program(loop).module);
    return program;
  }

  it("step lines, in blocks of every height", () => {
    for (const lines of rule.states === 2 ? [29, 30] : [19]) checkLines(rule, compiled("lines", LAYOUT), lines);
  });
  it("step a square, and report the changes", () => {
    for (const parity of rule.birthOnZero ? [0, 1] : [0]) checkSquare(rule, compiled("squares"), parity);
  });
  it("advance a brick", () => checkBricks(rule, compiled("bricks"), 3, 1));
});
