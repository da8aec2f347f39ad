import type { Grid, Rule } from "../rules/rule.js";
import type { Shape } from "../tree/shape.js";
import type { PatternInfo } from "../types.js";

/** Everything that a pattern file holds. */
export interface Pattern {
  /** On a grid, (0, 0) is its top-left cell. A reader may return cells outside it, which the board then refuses. */
  readonly shape: Shape;
  readonly rule: Rule;
  /** Absent on the unbounded plane. */
  readonly grid?: Grid;
  readonly generation: bigint;
  readonly info: PatternInfo;
}
