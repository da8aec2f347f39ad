import type { Rect, Transform } from "../types.js";

/** A cell that differs between two boards, and its state on the second. */
export type Change = [x: number, y: number, state: number];

/** Which cells `components` groups, and which of them count as joined. */
export interface ComponentOptions {
  /** Only the cells of this state. State 0 needs a field. By default, all live cells. */
  state?: number | boolean;
  /** With 4, cells that meet only at a corner are not joined. Default 8. */
  neighbors?: 4 | 8;
}

/** Cells that are joined to each other, and to no others. */
export interface Component {
  /** How many cells it has. */
  population: number;
  /** The box around its cells. If it crosses a joined edge, the box reaches both sides of the board. */
  bounds: Rect;
  /** The `[x, y]` of each cell, in reading order. Later changes to the board do not affect them. */
  cells(): IterableIterator<[x: number, y: number]>;
}

/** Which forms of a pattern `find` looks for. */
export interface FindOptions {
  /** How many generations of the pattern to look for, from its own. Default 1. */
  phases?: number;
  /** Whether to look for its rotations and reflections too. Default true. */
  transforms?: boolean;
  /** Whether a match must touch no other live cell, even at a corner. Default true. */
  isolated?: boolean;
}

/** A place where `find` found its pattern. `x`, `y` and `transform` are as `place` takes them. */
export interface Match {
  /** The left of the box around the match. */
  x: number;
  /** The top of that box. */
  y: number;
  transform: Transform;
  /** How many generations the pattern had run. */
  phase: number;
}

/** Two rules as canonical strings. A rule is between them if it has all the transitions of `min`, and only those of `max`. */
export interface RuleRange {
  min: string;
  max: string;
}
