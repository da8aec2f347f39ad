/** The weights of a neighbourhood: (2 × radius + 1)² of them, row by row, centre included. */
export interface Kernel {
  readonly radius: number;
  readonly weights: Int8Array;
}

interface RuleBase {
  /** The canonical string, without a grid suffix. */
  readonly name: string;
  /** What `neighborCounts` adds up. Its radius is at least 1. */
  readonly kernel: Kernel;
  /** Whether a dead cell among dead cells is born. */
  readonly birthOnZero: boolean;
}

/** Any rule that sees no farther than the eight nearest cells. */
export interface TableRule extends RuleBase {
  /**
   * The next state, 0 or 1, for each of the 512 neighbourhoods. An index adds up the live cells:
   *
   *     256 128  64
   *      32  16   8
   *       4   2   1
   */
  readonly table: Uint8Array;
}

/** A rule over the weighted sum of a wider neighbourhood. Its counts are ascending, and within the kernel's range. */
export interface WideRule extends RuleBase {
  readonly table?: undefined;
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

export type Rule = TableRule | WideRule;

/** A finite field, as a rule's `:T` or `:P` suffix gives it. */
export interface Grid {
  readonly boundary: "toroidal" | "bounded";
  readonly width: number;
  readonly height: number;
}

export interface ParsedRule {
  readonly rule: Rule;
  readonly grid?: Grid;
  /** The states that a file under this rule name may hold: 2, or more for LifeHistory and LifeSuper. */
  readonly states: number;
}

/** The neighbour counts at which a dead cell is born and a live one survives. */
export interface Counts {
  readonly birth: number[];
  readonly survival: number[];
}
