import { describe } from "../arguments.js";
import { type Life, LimitError, RuleError } from "../index.js";
import { hasAllSymmetries, parseRule, ruleOn, ruleWithGrid, type TableRule } from "../rules/index.js";
import type { SoupOptions } from "./types.js";

const NOT_SIMPLE = "a rule of two states and range 1";

/** Reads a rule, and refuses one under which objects have no apgcodes. */
export function censusRule(source: NonNullable<SoupOptions["rule"]>): TableRule {
  const { rule: given, grid } = parseRule(source);
  if (grid) throw refusal(ruleWithGrid(given, grid), "the unbounded plane");
  const rule = given.base ?? ruleOn(given, grid);
  if (rule.kind !== "table" || rule.states > 2) throw refusal(rule.name, NOT_SIMPLE);
  if (rule.birthOnZero) throw refusal(rule.name, "a rule without birth on 0");
  if (!hasAllSymmetries(rule)) throw refusal(rule.name, "a rule with all eight symmetries of the square");
  return rule;
}

/** The cells that a census counts: under History and Super, those of odd states. */
export function countedCells(life: Life): Life {
  if (life.states === 2) return life;
  try {
    return life.clone({ history: false });
  } catch (error) {
    if (!(error instanceof RangeError) || error instanceof LimitError) throw error;
    throw refusal(life.rule, "a board with no cell in state 6, which kills its neighbours");
  }
}

/** As `censusRule`, for a board's. A rule file is known only by its name, but RLE carries its text. */
export function censusRuleOf(life: Life): TableRule {
  if (life.states > 2) throw refusal(life.rule, NOT_SIMPLE);
  const saved = life.clone({ region: { x: 0, y: 0, width: 0, height: 0 } }).toRLE();
  return censusRule(/^@RULE.*/ms.exec(saved)?.[0] ?? life.rule);
}

function refusal(name: string, need: string): Error {
  return new RuleError(`A census needs ${need}, and the rule is ${describe(name)}.`);
}
