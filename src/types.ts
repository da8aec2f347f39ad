/**
 * What lies past a board's edges.
 *
 * - `"toroidal"`: the opposite edge.
 * - `"bounded"`: dead cells.
 * - `"walled"`: live cells.
 * - `"unbounded"`: there are no edges. The board is an endless plane.
 * - `"kleinBottle"`: left and right join, and top and bottom join with a twist.
 * - `"crossSurface"`: both pairs of edges join with a twist.
 * - `"sphere"`: the top joins the left, and the bottom joins the right. The board must be square.
 * - `"tube"`: left and right join. The board is endless up and down.
 * - `"strip"`: dead cells to the left and right. The board is endless up and down.
 */
export type Boundary =
  "toroidal" | "bounded" | "unbounded" | "walled" | "kleinBottle" | "crossSurface" | "sphere" | "tube" | "strip";

/** A bigint, or a number that is a safe integer. */
export type Int = number | bigint;

/** Cells as `rows[y][x]`, each a state or a boolean. */
export type Rows = readonly ArrayLike<number | boolean>[];

/** `Uint8Array<ArrayBuffer>`, which a `Blob` accepts, spelt so that TypeScript before 5.7 can read it too. */
export type Bytes = ReturnType<Uint8Array["slice"]>;

/** Cells row after row, in an array or a typed array. */
export type FlatCells = readonly (number | boolean)[] | (ArrayBufferView & ArrayLike<number>);

/** The state of the cell at (x, y). */
export type StateAt = (x: number, y: number) => number | boolean;

/** The size of a board. */
export interface Size {
  /** In cells. */
  width: number;
  /** In cells. */
  height: number;
}

/** A rectangle of cells, from its top-left corner. */
export interface Rect<T = number> {
  x: T;
  y: T;
  width: T;
  height: T;
}

/** A rule as the neighbour counts at which a cell is born and survives. */
export interface RuleSpec {
  /** The counts at which a dead cell comes to life. */
  birth: readonly number[];
  /** The counts at which a live cell stays alive. */
  survival: readonly number[];
  /** An odd-sized square of integer weights, centred on the cell and unflipped. Default: the eight neighbours. */
  kernel?: readonly (readonly number[])[];
}

/** What a rule's function can ask about the cells around one. */
export interface Neighborhood {
  /** How many neighbours have this state or, if none is given, are live. */
  count(state?: number): number;
  /** The state of one of the nine nearest cells, with y growing downward. */
  at(dx: -1 | 0 | 1, dy: -1 | 0 | 1): number;
}

/**
 * A rule as a function. It is turned into a decision tree once, runs like any other rule, and is saved with its boards.
 * @example
 * { states: 3, next: (cell, near) => (near.count((cell + 1) % 3) >= 3 ? (cell + 1) % 3 : cell) }
 */
export interface RuleFunction {
  /** A cell's next state. It must depend only on the arguments, since it is called while the rule is built and never again. */
  next(cell: number, near: Neighborhood): number | boolean;
  /** From 2 to 256. Default 2. */
  states?: number;
  /** The cells that `count` counts. Default `"moore"`, which is all eight. */
  neighborhood?: "moore" | "vonNeumann" | "hexagonal";
  /** What `life.rule` and saved files call the rule. It is in ASCII, with no spaces. */
  name?: string;
  /** `#rrggbb` for each state. */
  colors?: readonly string[];
}

/** How to make a board. */
export interface LifeOptions {
  /** What lies past the edges. Default `"toroidal"`, except where a constructor says otherwise. */
  boundary?: Boundary;
  /**
   * A notation such as `"B36/S23"`, a name such as `"HighLife"`, a function as `{ next }`, the text of a rule file,
   * or neighbour counts. Default `"B3/S23"`.
   */
  rule?: string | RuleSpec | RuleFunction;
  /** In cells. Along an endless axis it only gives the shape of the input. */
  width?: number;
  /** In cells. Along an endless axis it only gives the shape of the input. */
  height?: number;
  /** For unbounded boards. It affects speed and memory, never cells. Default `"auto"`. */
  algorithm?: "auto" | "tiles" | "hashlife";
  /** The most bytes that a board with an endless axis may take for cells and caches. Default 1 GiB. */
  maxMemory?: number;
  /** Gives the text of the rule file with this name, if it has one. It is asked before the built-in names. */
  rules?: (name: string) => string | undefined;
  /**
   * Whether a History or Super rule keeps its states. If false, the board has its base rule, and the cells of odd
   * states are alive. Default true.
   */
  history?: boolean;
}

/** The characters that cells are drawn in. */
export interface DrawingOptions {
  /**
   * A different character for each state from 0 up, such as `".L#"` or `"⬜⬛"`. Each is one code point, and none is a
   * line break. Text is then read as a plain drawing: no format is guessed, and no line is a comment.
   */
  symbols?: string;
}

/** How to make a board of random cells. */
export interface RandomOptions extends LifeOptions {
  width: number;
  height: number;
  /** The chance that a cell is alive. Default 0.5. */
  density?: number;
  /** One seed gives the same cells on every boundary, host and release. */
  seed?: Int;
}

/** What to change in a copy of a board. */
export interface CloneOptions extends LifeOptions {
  /** Keeps only this rectangle. A finite copy takes its size, and has its corner at (0, 0). */
  region?: Rect<Int>;
  /** Drops live cells that do not fit the copy, which are otherwise a `RangeError`. Default false. */
  clip?: boolean;
}

/** What to change in a pattern as it is read. */
export type ParseOptions = Omit<CloneOptions, "region"> & DrawingOptions;

/** What a plaintext file holds besides its picture. */
export interface PlaintextOptions {
  /** Whether comment lines state the rule, grid, position and generation. Default true, unless the rule is plain B3/S23. */
  header?: boolean;
}

/** Which cells a read returns. */
export interface View {
  /** Reads the box around the live cells. */
  crop?: boolean;
  /** Reads this rectangle. It wraps on a torus or tube, and past any other edge its cells are 0. */
  region?: Rect<Int>;
  /** A power of two: one output cell for each block of this side, not 0 if any of the block is live. */
  shrink?: Int;
  /** An array for `toUint8Array` to fill and return. */
  out?: Uint8Array;
}

/** A rotation, which is clockwise, or a reflection. */
export type Transform =
  "identity" | "rotate90" | "rotate180" | "rotate270" | "flipX" | "flipY" | "transpose" | "antitranspose";

/** How a pattern is put on a board. `symbols` is only for rows of strings. */
export interface PlaceOptions extends DrawingOptions {
  /** Rotations are clockwise, and `"flipX"` swaps left and right. Default `"identity"`. */
  transform?: Transform;
  /**
   * - `"or"` (default) adds the pattern's live cells.
   * - `"erase"` kills the cells under them.
   * - `"xor"` flips the cells under them.
   * - `"and"` kills every cell of the board that is not under one.
   * - `"copy"` replaces the pattern's whole rectangle.
   *
   * `"xor"` and `"and"` are for rules of two states.
   */
  mode?: "or" | "xor" | "copy" | "erase" | "and";
  /** Drops live cells that fall past an edge that does not wrap, which are otherwise a `RangeError`. Default false. */
  clip?: boolean;
}

/** How far a `runAsync` has come. */
export interface Progress {
  /** The generations done so far. */
  completed: bigint;
  /** The generations asked for. */
  total: bigint;
  /** From 0 to 1. */
  fraction: number;
}

/** How to watch, stop or share a `runAsync`. */
export interface RunOptions {
  /** Stops the run at a whole generation. */
  signal?: AbortSignal;
  /** Called before each turn that the event loop is given, and at the end. It may read the board. */
  onProgress?: (progress: Progress) => void;
  /** The most threads that the run may use. Default 1. */
  threads?: number;
  /** A graphics card from `wasm-life/gpu`. It steps a large field wherever it is faster than the processor. */
  gpu?: LifeGPU | undefined;
}

/** A graphics card, from `openGPU` in `wasm-life/gpu`. Any number of runs may share it. */
export interface LifeGPU {
  /** What the adapter calls itself. */
  readonly name: string;
  /** The cell updates that it has delivered to boards. It stays as it is while the processor does the work. */
  readonly cellUpdates: bigint;
  /** Frees the device. Runs that were using it, and later ones, go on with the processor. */
  close(): void;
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
