import { checkFlag, checkOptions, checkRunOptions, kindOf, mismatch } from "./arguments.js";
import { Board } from "./board/board.js";
import { countState, frozenLeaves, haveSameCells } from "./board/cells.js";
import {
  boardFromCells,
  boardFromFile,
  boardFromPattern,
  cloneBoard,
  copyChoicesOf,
  flattened,
} from "./board/convert.js";
import { boardFromCallback, boardFromInput, choicesOf, emptyBoard, randomBoard } from "./board/create.js";
import { decodeRows, drawBoard } from "./board/drawing.js";
import { FULL } from "./board/full.js";
import { FORMAT, VERSION } from "./board/json/layout.js";
import { readSaved } from "./board/json/read.js";
import { saveBoard } from "./board/json/write.js";
import { readNeighborCounts } from "./board/neighbors.js";
import { place, placeAt, stampOfBoard, stampOfRows } from "./board/place.js";
import { runAsync } from "./board/run-async.js";
import { BACK_END, type BackEnd, type BackEndSource } from "./engines/back-end.js";
import { advised, errorOf } from "./faults.js";
import { loadText, writeMacrocell, writePlaintext, writeRLE } from "./formats/index.js";
import type { HeldPattern } from "./formats/pattern.js";
import { BaseLife, savedProperty } from "./life-base.js";
import { cellsIn } from "./quadtree/walk.js";
import { backgroundOn } from "./rules/rule.js";
import { workersOf } from "./threads/group.js";
import type {
  CloneOptions,
  DrawingOptions,
  Exact,
  FlatCells,
  Int,
  LifeOptions,
  ParseOptions,
  PatternInfo,
  PlaceOptions,
  PlaintextOptions,
  RandomOptions,
  Rows,
  RunOptions,
  Size,
  StateAt,
  View,
} from "./types.js";

const SAVED = /* @__PURE__ */ savedProperty(saveBoard);

/**
 * A board of Conway's Game of Life, or of another cellular automaton. Coordinates are (x, y), with y growing downward.
 * Runs and edits change the board in place and return it. There is nothing to initialise or free.
 * @example
 * const life = new Life([".#.", "..#", "###"], { boundary: "unbounded" });
 * life.run(4).bounds; // { x: 1, y: 1, width: 3, height: 3 }
 */
export class Life extends BaseLife {
  readonly #board: Board;

  /**
   * A board from its rows, which are copied. Toroidal by default.
   * @param rows Cells as `rows[y][x]`, each a state or a boolean. A row may be a string such as `"010"` or `".#."`,
   * a line of what `toString()` draws, or a string in the characters of `options.symbols`.
   * @throws TypeError or RangeError if the rows differ in length, or hold a value that is no state of the rule.
   * @example
   * new Life(["tH##"], { rule: "WireWorld", symbols: ".Ht#" });
   */
  constructor(rows: Rows | readonly string[], options?: LifeOptions & DrawingOptions);
  /**
   * A board from a flat array of cells, row after row, which is copied. Toroidal by default.
   * @param options `width` is required.
   * @throws TypeError or RangeError if the cells do not fill whole rows, or one is no state of the rule.
   */
  constructor(cells: FlatCells, options: LifeOptions);
  constructor(cells: unknown, options?: LifeOptions) {
    const given = cells instanceof Board ? cells : boardFromInput(FULL, cells, options);
    const board = options?.history === false ? flattened(given) : given;
    super(board, SAVED);
    this.#board = board;
  }

  /**
   * A board with a live cell at each `[x, y]`, or a state at each `[x, y, state]`. Unbounded by default.
   * @throws RangeError if a live cell falls past an edge that does not wrap, or the rule lacks its state.
   * @example
   * Life.fromCells([[-1, 0], [0, 0], [1, 0]]);
   */
  static fromCells(cells: Iterable<readonly Int[]>, options?: LifeOptions): Life {
    return lifeOf(boardFromCells(cells, choicesOf(FULL, options)), options);
  }

  /**
   * A board with no live cells: toroidal when given `width` and `height`, otherwise unbounded.
   * @throws LimitError past 2^32 cells.
   * @example
   * Life.empty({ width: 80, height: 40 }).set(3, 4, 1);
   */
  static empty(options?: LifeOptions): Life {
    return lifeOf(emptyBoard(FULL, choicesOf(FULL, options)), options);
  }

  /**
   * A board of random cells, each dead or in state 1. Toroidal by default.
   * @throws TypeError if `width` or `height` is missing, and LimitError past 2^32 cells.
   * @example
   * Life.random({ width: 80, height: 40, density: 0.3, seed: 7 });
   */
  static random(options: RandomOptions): Life {
    return lifeOf(randomBoard(FULL, options), options);
  }

  /**
   * A board whose cells a function gives, as `Array.from` does for a list. Toroidal by default.
   * @param stateAt Called once for each cell, in reading order.
   * @throws TypeError or RangeError if it returns anything but a boolean or a state of the rule.
   * @example
   * Life.from({ width: image.width, height: image.height }, (x, y) => image.data[4 * (y * image.width + x)] < 128);
   */
  static from(options: LifeOptions & Size, stateAt: StateAt): Life {
    return lifeOf(boardFromCallback(FULL, options, stateAt), options);
  }

  /**
   * Reads a pattern: RLE, plaintext, a grid of 0 and 1, Life 1.05 or 1.06, macrocell, MCell, dblife or an apgcode.
   * The board is unbounded unless the file names a grid.
   * @param options They override what the file says. With `symbols`, the text is a plain drawing in those characters.
   * @throws PatternError if the text cannot be read, RuleError if its rule cannot, and RangeError if its cells do not
   * fit the size that is asked for.
   * @example
   * Life.parse("bo$2bo$3o!", { boundary: "toroidal", width: 20, height: 20 });
   */
  static parse(source: string | Uint8Array | ArrayBufferLike, options?: ParseOptions): Life {
    return lifeOf(boardFromFile(source, copyChoicesOf(options, "clip", "symbols")));
  }

  /**
   * Reads a pattern in any format that `Life.parse` takes, from content that may be gzipped.
   * @param source A string is the content itself, never a path or URL.
   * @throws PatternError if the content cannot be read, RuleError if its rule cannot, and RangeError if its cells do
   * not fit the size that is asked for.
   * @example
   * await Life.load(await fetch("gun.rle.gz"));
   */
  static async load(
    source: string | Uint8Array | ArrayBufferLike | Blob | Response,
    options?: ParseOptions,
  ): Promise<Life> {
    const choices = copyChoicesOf(options, "clip", "symbols");
    return lifeOf(boardFromFile(await loadText(source), choices));
  }

  /**
   * Restores a board's cells, rule, boundary, size, generation and `info`.
   * @param data What `toJSON` gave in this or an earlier release, or a `Life` that went through `structuredClone`,
   * `postMessage` or IndexedDB.
   * @param options What to change, as for `clone`. `algorithm` and `maxMemory` are not saved, so give them here.
   * @throws TypeError if the data is not a saved board, or is damaged, and RangeError if a later release saved it
   * or its cells do not suit the options.
   * @example
   * Life.fromJSON(JSON.parse(JSON.stringify(life)));
   */
  static fromJSON(data: unknown, options?: CloneOptions): Life {
    const saved = readSaved(data);
    const choices = copyChoicesOf(options, "clip", "region");
    if (!choices.region) return lifeOf(boardFromPattern(saved, choices));
    return lifeOf(cloneBoard(boardFromPattern(saved, { maxMemory: choices.maxMemory }), choices));
  }

  /**
   * An independent copy, at the same generation. Cells keep their coordinates, except that they are centred along an
   * axis that was endless and becomes finite. Between an endless board and a field, they are complemented where the
   * `background` is 1, so that the true cells stay the same.
   * @param options Another boundary, rule or size, or a region to keep.
   * @throws RangeError if live cells do not fit and `clip` is not set, the new rule lacks one of their states, or
   * they are triangles that `region` would turn over.
   * @example
   * life.clone({ width: 40, height: 30, clip: true });
   */
  clone(options?: CloneOptions): Life {
    return lifeOf(cloneBoard(this.#board, copyChoicesOf(options, "clip", "region")));
  }

  /**
   * Advances exactly this many generations, and leaves the event loop responsive. Meanwhile the board can be read,
   * but not changed.
   * @returns This board. On abort the promise rejects with the signal's reason, and the board stays at the whole
   * generation that `generation` names.
   * @throws LimitError if the board outgrows its memory, and Error if it is in another `runAsync`.
   * @example
   * await life.runAsync(1e9, { signal: AbortSignal.timeout(1000) });
   */
  async runAsync(generations: Int, options?: RunOptions): Promise<this> {
    const { signal, onProgress, threads, gpu } = checkOptions("options", options, [
      "signal",
      "onProgress",
      "threads",
      "gpu",
    ]);
    checkRunOptions({ signal, onProgress, threads });
    await runAsync(this.#board, generations, { signal, onProgress }, backEndOf(Number(threads ?? 1), gpu));
    return this;
  }

  /** `generation`, `population` and `bounds` in bigints, which stay exact past 2^53. */
  get exact(): Exact {
    const { generation, population, bounds } = this.#board;
    return { generation, population, bounds: bounds && { ...bounds } };
  }

  /** The rule's number of states, from 2 to 256. A cell is a state from 0 up, and every state but 0 is live. */
  get states(): number {
    return this.#board.settings.rule.states;
  }

  /** The rule's `#rrggbb` for each state, or `undefined` for a plain two-state rule. */
  get colors(): string[] | undefined {
    return this.#board.settings.rule.colors?.slice();
  }

  /** The grid in Golly's notation, such as `"T40,30"` for a 40 × 30 torus, or `""` on the plane. */
  get grid(): string {
    return this.#board.settings.grid?.suffix ?? "";
  }

  /**
   * The state of endless empty space in this generation. It is 0 unless the rule has birth on 0 and the board is
   * endless. Such a board holds the cells that differ from the background.
   */
  get background(): 0 | 1 {
    return backgroundOn(this.#board.settings, this.#board.generation);
  }

  /** The name, author and comments of a parsed file. Changes to it are saved by the formats that can hold them. */
  get info(): PatternInfo {
    return this.#board.info;
  }

  /**
   * How many cells have this state. It is rounded past 2^53.
   * @throws TypeError or RangeError if the rule lacks the state, and RangeError for state 0 on an endless board.
   * @example
   * new Life([[2, 1, 3, 3]], { rule: "WireWorld" }).count(3); // 2
   */
  count(state: number | boolean): number {
    return Number(countState(this.#board, state));
  }

  /**
   * What the rule counts at each cell, as `rows[y][x]`: its live neighbours, or a weighted sum of them. Neighbours are
   * found across joined edges.
   * @param view Which cells. By default, the whole of a finite board, and the live cells' box on an endless one.
   * @throws LimitError past 2^27 cells, or 2^25 in a row.
   */
  neighborCounts(view?: Omit<View, "shrink">): number[][] {
    return readNeighborCounts(this.#board, view);
  }

  /**
   * The `[x, y, state]` of each cell that is live now, in any order. Later changes to the board do not affect it.
   * @throws RangeError if a coordinate is past 2^53.
   */
  liveCells(options: { states: true }): IterableIterator<[x: number, y: number, state: number]>;
  /**
   * The `[x, y]` of each cell that is live now, with its state as well if `states` is true.
   * @throws RangeError if a coordinate is past 2^53.
   */
  liveCells(options: { states?: boolean }): IterableIterator<[x: number, y: number, state?: number]>;
  /**
   * The `[x, y]` of each cell that is live now, in any order. Later changes to the board do not affect it.
   * @throws RangeError if a coordinate is past 2^53.
   * @example
   * for (const [x, y] of life.liveCells()) context.fillRect(x, y, 1, 1);
   */
  liveCells(): IterableIterator<[number, number]>;
  liveCells(options?: { states?: boolean }): IterableIterator<unknown> {
    const withStates = checkFlag("states", checkOptions("options", options, ["states"]).states);
    const leaves = frozenLeaves(this.#board);
    return withStates ? cellsIn(leaves, true) : cellsIn(leaves);
  }

  /**
   * Puts another board's cells on this one, at their own coordinates. They wrap on a torus or tube.
   * @returns This board. If the call throws, the board is as it was.
   * @throws RangeError if live cells fall past an edge that does not wrap and `clip` is not set, or this board's rule
   * lacks one of their states.
   * @example
   * const common = life.clone().place(other, { mode: "and" });
   */
  place(other: Life, options?: Omit<PlaceOptions, "transform" | "symbols">): this;
  /**
   * Transforms a pattern, and puts its top-left corner at (x, y). It wraps on a torus or tube.
   * @param pattern Rows, as `new Life` takes them, or a board, which counts as the rows of its `toArray()`.
   * @returns This board. If the call throws, the board is as it was.
   * @throws RangeError if live cells fall past an edge that does not wrap and `clip` is not set, or this board's rule
   * lacks one of their states.
   * @example
   * life.place([".#.", "..#", "###"], 10, 10, { transform: "flipX" });
   */
  place(pattern: Life | Rows | readonly string[], x: Int, y: Int, options?: PlaceOptions): this;
  place(pattern: unknown, x?: Int | PlaceOptions, y?: Int, options?: PlaceOptions): this {
    if (Array.isArray(pattern)) {
      const { symbols, ...rest } = checkOptions("options", options, ["transform", "mode", "clip", "symbols"]);
      const rows = decodeRows(pattern, symbols, this.#board.settings.rule);
      placeAt(this.#board, stampOfRows(rows, this.states), x, y, rest);
      return this;
    }
    const stamp = stampOfBoard(boardOf("pattern", pattern as Life, "a Life or an array of rows"));
    const hasPosition = y !== undefined || options !== undefined || (x !== undefined && typeof x !== "object");
    if (hasPosition) placeAt(this.#board, stamp, x, y, options);
    else place(this.#board, stamp, x as PlaceOptions | undefined);
    return this;
  }

  /**
   * Whether two boards have the same states at the same coordinates. Rule, boundary, size and generation are not
   * compared; the deep equality of a test framework does compare them.
   * @example
   * const isStill = life.clone().step().equals(life);
   */
  equals(other: Life): boolean {
    return haveSameCells(this.#board, boardOf("other", other));
  }

  /**
   * A picture of a small board, or a one-line summary of a large one. Node's `console.log` shows the same.
   * @param options With `symbols`, it draws all of `toArray()` at any size, with a line break between rows.
   * @throws RangeError if a cell's state has no symbol, and LimitError if the text would be too long.
   * @example
   * new Life([[0, 1], [1, 1]]).toString({ symbols: "⬜⬛" }); // "⬜⬛\n⬛⬛"
   */
  override toString(options?: DrawingOptions): string {
    const { symbols } = checkOptions("options", options, ["symbols"]);
    return symbols === undefined ? super.toString() : drawBoard(this.#board, symbols);
  }

  /**
   * The board as plain data, from which `Life.fromJSON` restores it. `JSON.stringify` calls this.
   * Its layout is private, but every later release reads it.
   * @throws LimitError past 2^23 distinct squares of cells.
   * @example
   * localStorage.setItem("life", JSON.stringify(life));
   */
  toJSON(): Record<string, unknown> {
    // Through the property, which the copies that test frameworks make for their messages have too.
    return Reflect.get(this, FORMAT) as Record<string, unknown>;
  }

  /**
   * Run-length encoded text, which most Life programs read, and from which `Life.parse` restores the whole board.
   * @throws LimitError if the text would be too long; `toMacrocell` may still do.
   * @example
   * new Life(["###"], { boundary: "unbounded" }).toRLE(); // "x = 3, y = 1, rule = B3/S23\n3o!\n"
   */
  toRLE(): string {
    return writeRLE(heldPattern(this.#board));
  }

  /**
   * A picture in the `.cells` format.
   * @param options With `header`, comment lines state the rule, grid, position and generation, and `Life.parse`
   * restores the whole board. It is true by default, unless the rule is B3/S23.
   * @throws RangeError if the rule has more than two states, and LimitError if the text would be too long.
   */
  toPlaintext(options?: PlaintextOptions): string {
    const { header = this.rule !== "B3/S23" || !!this.colors } = checkOptions("options", options, ["header"]);
    if (this.states > 2) {
      const problem = `Plaintext holds two states, but ${this.rule} has ${this.states}.`;
      throw errorOf(RangeError, advised(problem, "rle", "Use toRLE."));
    }
    return writePlaintext(heldPattern(this.#board), checkFlag("header", header));
  }

  /**
   * Golly's format for vast patterns, from which `Life.parse` restores the whole board.
   * @throws LimitError if the text would be too long.
   */
  toMacrocell(): string {
    return writeMacrocell(heldPattern(this.#board));
  }
}

function backEndOf(threads: number, gpu: unknown): BackEnd | undefined {
  if (gpu === undefined) return workersOf(threads);
  const backEnd = (gpu as BackEndSource | null)?.[BACK_END]?.(threads);
  if (!backEnd) throw errorOf(TypeError, mismatch("gpu", gpu, "the result of await openGPU()"));
  return backEnd;
}

function heldPattern({ engine, settings, generation, info }: Board): HeldPattern {
  return { cells: engine, rule: settings.rule, grid: settings.grid, generation, info };
}

export function lifeOf(board: Board, options?: LifeOptions): Life {
  return new Life(board as never, options);
}

/** The board of a `Life`. One from another copy of the package is read through a format that both copies know. */
export function boardOf(name: string, life: Life, expected = "a Life"): Board {
  if (life instanceof Life) return BaseLife.boardIn(life) as Board;
  const foreign = life as Life;
  if (kindOf(foreign) !== "Life") throw errorOf(TypeError, mismatch(name, foreign, expected));
  const saved = Reflect.get(foreign, FORMAT);
  return saved?.version === VERSION ? boardFromPattern(readSaved(saved), {}) : boardFromFile(foreign.toMacrocell(), {});
}
