/** What lies past the given cells: the opposite edge, dead cells, or a plane to grow into. */
export type Boundary = "toroidal" | "bounded" | "unbounded";

/** A bigint, or a number that is a safe integer. */
export type Int = number | bigint;

/** Cells as `rows[y][x]`, each 0, 1 or a boolean. */
export type Rows = readonly ArrayLike<number | boolean>[];

/** A rectangle of cells, from its top-left corner. */
export interface Rect<T = number> {
  x: T;
  y: T;
  width: T;
  height: T;
}

/** A rule as the neighbour counts at which a cell is born and survives. */
export interface RuleSpec {
  birth: readonly number[];
  survival: readonly number[];
  /** An odd-sized square of integer weights, centred on the cell and unflipped. Default: the eight neighbours. */
  kernel?: readonly (readonly number[])[];
}

export interface LifeOptions {
  /** Default `"toroidal"`, except where a constructor says otherwise. */
  boundary?: Boundary;
  /** Default `"B3/S23"`. */
  rule?: string | RuleSpec;
  width?: number;
  height?: number;
  /** For unbounded boards. It affects speed and memory, never cells. Default `"auto"`. */
  algorithm?: "auto" | "tiles" | "hashlife";
  /** For unbounded boards, in bytes. Default 1 GiB. */
  maxMemory?: number;
}

export interface RandomOptions extends LifeOptions {
  width: number;
  height: number;
  /** The chance that a cell is alive. Default 0.5. */
  density?: number;
  /** One seed gives the same cells on every boundary, host and release. */
  seed?: Int;
}

export interface CloneOptions extends LifeOptions {
  /** Keeps only this rectangle. */
  region?: Rect<Int>;
}

/** Which cells a read returns. */
export interface View {
  /** Reads the box around the live cells. */
  crop?: boolean;
  /** Reads this rectangle, with edges as `get`. */
  region?: Rect<Int>;
  /** A power of two: one output cell for each block of this side, 1 if any of the block is alive. */
  shrink?: Int;
  /** An array for `toUint8Array` to fill and return. */
  out?: Uint8Array;
}

export type Transform =
  "identity" | "rotate90" | "rotate180" | "rotate270" | "flipX" | "flipY" | "transpose" | "antitranspose";

export interface PlaceOptions {
  /** Rotations are clockwise, and `"flipX"` swaps left and right. Default `"identity"`. */
  transform?: Transform;
  /** Default `"or"`. */
  mode?: "or" | "xor" | "copy" | "erase";
}

export interface Progress {
  completed: bigint;
  total: bigint;
  /** From 0 to 1. */
  fraction: number;
}

export interface RunOptions {
  /** Stops the run at a whole generation. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** The most threads that the run may use. Default 1. */
  threads?: number;
}

/** A board's figures, exact at any size. */
export interface Exact {
  generation: bigint;
  population: bigint;
  bounds: Rect<bigint> | null;
}

/** What a pattern file says about itself. */
export interface PatternInfo {
  name?: string;
  author?: string;
  comments: string[];
}
