// The rules under which objects have apgcodes.
import { describe } from "../arguments.js";
import { RuleError } from "../errors.js";
import { asIsotropic } from "../rules/birth-survival/isotropic.js";
import { ruleOn, ruleWithGrid } from "../rules/grid.js";
import { parseRule } from "../rules/parse.js";
import type { Rule, TableRule } from "../rules/rule.js";
import { hasAllSymmetries } from "../rules/symmetry.js";
import type { SoupOptions } from "./types.js";

/** The rule that a census runs, which for History and Super is their base. It refuses one that will not do. */
export function censusRule(given: Rule): TableRule {
  const rule = given.base ?? given;
  if (rule.kind !== "table" || rule.states > 2) throw unfitRule(rule.name, "a rule of two states and range 1");
  if (rule.birthOnZero) throw unfitRule(rule.name, "a rule without birth on 0");
  if (!hasAllSymmetries(rule)) throw unfitRule(rule.name, "a rule with all eight symmetries of the square");
  return rule;
}

/** The same, from the `rule` option. Its name alone gives the rule, which that of a file or a function need not. */
export function readCensusRule(source: NonNullable<SoupOptions["rule"]>): TableRule {
  const { rule, grid } = parseRule(source);
  if (grid) throw unfitRule(ruleWithGrid(rule, grid), "the unbounded plane");
  const given = censusRule(ruleOn(rule, grid));
  const notation = given.source === undefined ? undefined : asIsotropic(given)?.name;
  return notation ? readCensusRule(notation) : given;
}

export function unfitRule(name: string, need: string): Error {
  return new RuleError(`A census needs ${need}, and the rule is ${describe(name)}.`);
}
