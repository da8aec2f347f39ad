export { changes } from "./changes/changes.js";
export { components } from "./components/components.js";
export { find } from "./find/find.js";
export { ruleRange } from "./rule-range/rule-range.js";
export type * from "./types.js";
