import { checkIsotropic, unfitRule } from "../analysis/isotropic.js";
import { asIsotropic } from "../rules/birth-survival/isotropic.js";
import { ruleOn, ruleWithGrid } from "../rules/grid.js";
import { parseRule } from "../rules/parse.js";
import type { TableRule } from "../rules/rule.js";
import type { SoupOptions } from "./types.js";

/** The rule that a search runs. Its name alone gives the rule, which that of a file or a function need not. */
export function readCensusRule(source: NonNullable<SoupOptions["rule"]>): TableRule {
  const { rule, grid } = parseRule(source);
  if (grid) throw unfitRule("A census", ruleWithGrid(rule, grid), "the unbounded plane");
  const given = checkIsotropic("A census", ruleOn(rule, grid));
  const notation = given.source === undefined ? undefined : asIsotropic(given)?.name;
  return notation ? readCensusRule(notation) : given;
}
