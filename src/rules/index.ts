export { conwayRule } from "./counting.js";
export { ruleOn, ruleWithGrid } from "./grid.js";
export { parseRule, type RuleOptions } from "./parse.js";
export type { Counts, ParsedRule, Rule } from "./rule.js";
export { parseCounts, parseSimpleRule } from "./simple.js";
export { hasAllSymmetries } from "./symmetry.js";
