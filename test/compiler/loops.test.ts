import { describe, expect, it } from "vitest";
import { circuitsOf } from "../../src/compiler/circuits.js";
import { CompilingSource, LOOP_PRICE } from "../../src/programs/compiled.js";
import { interpretedSource } from "../../src/programs/source.js";
import {
  checkBricks,
  checkLines,
  checkSquare,
  LAYOUT,
  missedInLines,
  missedInSquare,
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

/** Gives the compiled program for a loop. */
function compilerOf(rule) {
  const interpreted = interpretedSource(rule);
  const source = new CompilingSource(rule, interpreted);
  return (loop, layout?) => {
    if (rule.kind === "tree") Array.from(source.circuitsFor(Infinity));
    source.charge(100 * LOOP_PRICE, loop, layout);
    const program = source.program(loop, layout);
    expect(program.module).not.toBe(interpreted.program(loop).module);
    return program;
  };
}

describe.each(Object.entries(RULES))("the compiled loops for %s", (_, rule) => {
  const compiled = compilerOf(rule);

  it("step lines, in blocks of every height", () => {
    for (const lines of rule.states === 2 ? [29, 30] : [19]) checkLines(rule, compiled("lines", LAYOUT), lines);
  });
  it("step a square, and report the changes", () => {
    for (const parity of rule.birthOnZero ? [0, 1] : [0]) checkSquare(rule, compiled("squares"), parity);
  });
  it("advance a brick", () => checkBricks(rule, compiled("bricks"), 3, 1));
});

// Each pair is a background and a state that has a 1 in just one of the high layers. Without that 1, the cell would
// do something else to all its neighbours.
describe.each([
  ["B1/S012345678Super", [7, 9, 17].map((state) => [0, state])],
  ["B1/S012345678Investigator", [...[2, 4, 8].map((state) => [0, state]), [1, 16]]],
])("the shortcut for %s", (name, pairs) => {
  const rule = ruleOf(name);
  const compiled = compilerOf(rule);

  it("exists", () => {
    const [, , shortcut] = [...circuitsOf(rule)].findLast(Boolean);
    expect(shortcut).toBeDefined();
  });

  // 31 lines take a block of every height.
  it.each(pairs)(
    "is left, in lines of state %i, for one cell of state %i anywhere in or beside a block",
    (...states) => {
      expect(missedInLines(rule, compiled("lines", LAYOUT), 31, states, states[1] % 8)).toEqual([]);
    },
  );

  it.each(pairs)("is left, in a square of state %i, for one cell of state %i anywhere in or beside it", (...states) => {
    expect(missedInSquare(rule, compiled("squares"), states)).toEqual([]);
  });
});
