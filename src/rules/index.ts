export { ruleWithGrid } from "./grid.js";
export { conwayRule, parseCounts, parseRule } from "./parse.js";
export type { Counts, Grid, Kernel, ParsedRule, Rule, TableRule, WideRule } from "./rule.js";
export { hasAllSymmetries } from "./symmetry.js";
