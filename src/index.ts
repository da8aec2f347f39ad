export { analyze, analyzeAsync } from "./analysis/analyze.js";
export type * from "./analysis/types.js";
export { LimitError, RuleError } from "./errors.js";
export { PatternError } from "./formats/pattern-error.js";
export { getGeneration } from "./get-generation.js";
export { GraphLife } from "./graph/graph-life.js";
export type * from "./graph/types.js";
/** @internal */
export { __internal } from "./internal.js";
export { Life } from "./life.js";
export type * from "./types.js";
