// The rules that a census and a rule range are about: two states, range 1, all eight symmetries and no birth on 0.
// `job` names the one that asks, for its errors.
import { describe } from "../arguments.js";
import type { Board } from "../board/board.js";
import { hasBoundaryCells } from "../board/convert.js";
import { RuleError } from "../errors.js";
import type { Rule, TableRule } from "../rules/rule.js";
import { hasAllSymmetries } from "../rules/symmetry.js";

/** The rule itself, or the base of History and Super. It refuses one that will not do. */
export function checkIsotropic(job: string, given: Rule): TableRule {
  const rule = given.base ?? given;
  if (rule.kind !== "table" || rule.states > 2) throw unfitRule(job, rule.name, "a rule of two states and range 1");
  if (rule.birthOnZero) throw unfitRule(job, rule.name, "a rule without birth on 0");
  if (!hasAllSymmetries(rule)) throw unfitRule(job, rule.name, "a rule with all eight symmetries of the square");
  return rule;
}

/** The same for a board, whose odd states must follow that rule. */
export function isotropicRuleOf(job: string, board: Board): TableRule {
  const { rule } = board.settings;
  if (!hasBoundaryCells(board)) return checkIsotropic(job, rule);
  throw unfitRule(job, rule.name, "a board with no cell in state 6, which kills its neighbours");
}

export function unfitRule(job: string, name: string, need: string): Error {
  return new RuleError(`${job} needs ${need}, and the rule is ${describe(name)}.`);
}
