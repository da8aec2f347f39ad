import type { Cells } from "../quadtree/cells.js";
import type { Shape } from "../quadtree/shape.js";
import type { Rule, RuleOptions } from "../rules/index.js";
import type { Topology } from "../topology/index.js";
import type { PatternInfo, Rect } from "../types.js";

/** Everything that a pattern file holds. */
export interface Pattern {
  /** A finite axis counts from 0. A reader may return cells outside the grid, which the board refuses or clips. */
  readonly shape: Shape;
  /** The file's own, even where the caller gives another. */
  readonly rule: Rule;
  /** Absent on the unbounded plane. */
  readonly grid?: Topology;
  /** The rectangle that a file draws or states, dead margins included. A header may understate it, and a grid overrides it. */
  readonly frame?: Rect<bigint>;
  readonly generation: bigint;
  readonly info: PatternInfo;
}

export interface ReadOptions extends RuleOptions {
  /** These two decide which states a cell may have. With `rule`, the file's own need not be known. */
  readonly rule?: Rule;
  readonly history?: boolean;
  /** As the caller gave it. The text is then a drawing in these characters, and no format is looked for. */
  readonly symbols?: unknown;
  /** The most leaves that a reader may store for the plane. Long runs and macrocell's nodes are shared, and cost less. */
  readonly maxLeaves?: number;
}

/** What the writers take: a pattern whose cells stay where they are held. */
export interface HeldPattern extends Omit<Pattern, "shape" | "frame"> {
  readonly cells: Cells;
}
