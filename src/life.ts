import {
  checkCell,
  checkChoice,
  checkInt,
  checkOptions,
  checkRegion,
  checkSingleStep,
  kindOf,
  mismatch,
} from "./arguments.js";
import { Board } from "./board/board.js";
import { boardFromCells, boardFromInput, boardFromPattern, cloneBoard, emptyBoard } from "./board/create.js";
import { MODES, place, type Stamp, setCell } from "./board/edit.js";
import { inputOf, randomInput } from "./board/input.js";
import { run, runAsync } from "./board/run.js";
import { type Choices, LIFE_OPTIONS, readChoices } from "./board/settings.js";
import { describeBoard, readBytes, readNeighborCounts, readRows } from "./board/view.js";
import { loadText, readPattern, writeMacrocell, writePlaintext, writeRLE } from "./formats/index.js";
import { contains, describeRect, SAFE_AREA, toNumbers, toRect } from "./geometry.js";
import { sameCells } from "./tree/combine.js";
import { TRANSFORMS } from "./tree/orient.js";
import { cellsOf } from "./tree/walk.js";
import type {
  Boundary,
  CloneOptions,
  Exact,
  Int,
  LifeOptions,
  PatternInfo,
  PlaceOptions,
  RandomOptions,
  Rect,
  Rows,
  RunOptions,
  View,
} from "./types.js";

let ownBoardOf: (value: object) => Board | undefined;

/** A board of Conway's Game of Life, or of another two-state rule. Coordinates are (x, y), with y growing downward. */
export class Life {
  readonly #board: Board;

  static {
    ownBoardOf = (value) => (#board in value ? value.#board : undefined);
  }

  /** A board from `rows[y][x]`, each 0, 1 or a boolean. Toroidal by default. */
  constructor(rows: Rows, options?: LifeOptions);
  /** A board from row-major bytes of 0 and 1. Toroidal by default. */
  constructor(bytes: Uint8Array | Uint8ClampedArray, options: LifeOptions);
  constructor(cells: unknown, options?: LifeOptions) {
    if (cells instanceof Board) {
      this.#board = cells;
    } else {
      const choices = choicesOf(options);
      this.#board = boardFromInput(inputOf(cells, choices), choices);
    }
  }

  /** A board with a live cell at each `[x, y]`. Unbounded by default. */
  static fromCells(cells: Iterable<readonly Int[]>, options?: LifeOptions): Life {
    return lifeOf(boardFromCells(cells, choicesOf(options)));
  }

  /** A board with no live cells: toroidal when given `width` and `height`, otherwise unbounded. */
  static empty(options?: LifeOptions): Life {
    return lifeOf(emptyBoard(choicesOf(options)));
  }

  /** A board of random cells. Toroidal by default. */
  static random(options: RandomOptions): Life {
    const checked = checkOptions("options", options, [...LIFE_OPTIONS, "density", "seed"]);
    const choices = readChoices(checked);
    return lifeOf(boardFromInput(randomInput(choices, checked.density, checked.seed), choices));
  }

  /** Reads RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode. Options override what the file says. */
  static parse(source: string | Uint8Array | ArrayBuffer, options?: LifeOptions): Life {
    const choices = choicesOf(options);
    return lifeOf(boardFromPattern(readPattern(source, choices.rule), choices));
  }

  /** As `parse`, from content that may be gzipped. A string is content, never a path or URL. */
  static async load(source: string | Uint8Array | ArrayBuffer | Blob | Response, options?: LifeOptions): Promise<Life> {
    const choices = choicesOf(options);
    return lifeOf(boardFromPattern(readPattern(await loadText(source), choices.rule), choices));
  }

  /** An independent copy at the same generation. Options swap the boundary, rule or size. */
  clone(options?: CloneOptions): Life {
    const checked = checkOptions("options", options, [...LIFE_OPTIONS, "region"]);
    const region = checked.region === undefined ? undefined : checkRegion(checked.region);
    return lifeOf(cloneBoard(this.#board, readChoices(checked), region));
  }

  /** Advances one generation. */
  step(): this;
  step(generations?: unknown): this {
    checkSingleStep(generations);
    return this.run(1n);
  }

  /** Advances exactly this many generations. */
  run(generations: Int): this {
    run(this.#board, generations);
    return this;
  }

  /** As `run`, leaving the event loop responsive. Meanwhile the board can be read, but not changed. */
  async runAsync(generations: Int, options?: RunOptions): Promise<this> {
    await runAsync(this.#board, generations, options);
    return this;
  }

  /** Rounded past 2^53; see `exact`. */
  get generation(): number {
    return Number(this.#board.generation);
  }

  /** The number of live cells. Rounded past 2^53; see `exact`. */
  get population(): number {
    return Number(this.#board.population);
  }

  /** The box around the live cells, or null if there are none. */
  get bounds(): Rect | null {
    const { bounds } = this.#board;
    return bounds && toNumbers(bounds);
  }

  get exact(): Exact {
    const { generation, population, bounds } = this.#board;
    return { generation, population, bounds: bounds && { ...bounds } };
  }

  /** The width of the field or, on the plane, of the live cells' box. */
  get width(): number {
    return this.#board.settings.grid?.width ?? Number(this.#board.box.width);
  }

  /** The height of the field or, on the plane, of the live cells' box. */
  get height(): number {
    return this.#board.settings.grid?.height ?? Number(this.#board.box.height);
  }

  get boundary(): Boundary {
    return this.#board.boundary;
  }

  /** The rule's canonical string, without a grid suffix. */
  get rule(): string {
    return this.#board.settings.rule.name;
  }

  /** The name, author and comments of a parsed file. Changes to it are written by the formats that can hold them. */
  get info(): PatternInfo {
    return this.#board.info;
  }

  /** The cells as `rows[y][x]`, or `[[]]` if the view holds none. */
  toArray(view?: View): number[][] {
    return readRows(this.#board, view);
  }

  /** The cells as row-major bytes of 0 and 1. */
  toUint8Array(view?: View): Uint8Array {
    return readBytes(this.#board, view);
  }

  /** Each cell's count of live neighbours, or its kernel's weighted sum, shaped as `toArray(view)`. */
  neighborCounts(view?: Omit<View, "shrink">): number[][] {
    return readNeighborCounts(this.#board, view);
  }

  /** The `[x, y]` of each cell that is alive now, in any order. */
  liveCells(): IterableIterator<[number, number]> {
    const { bounds, engine } = this.#board;
    if (bounds && !contains(SAFE_AREA, bounds)) {
      throw new RangeError(`The live cells cover ${describeRect(bounds)}, past 2^53. Read them by region instead.`);
    }
    return cellsOf(engine.shape());
  }

  /** A cell's state, 0 or 1. A torus wraps, and outside a bounded field all is dead. */
  get(x: Int, y: Int): number {
    return this.#board.engine.get(checkInt("x", x), checkInt("y", y));
  }

  /** A torus wraps, and a live cell outside a bounded field is a `RangeError`. */
  set(x: Int, y: Int, alive: number | boolean): this {
    this.#board.willChange();
    setCell(this.#board, checkInt("x", x), checkInt("y", y), checkCell("alive", alive));
    return this;
  }

  /** Transforms a pattern and puts its top-left at (x, y), with edges as `set`. All or nothing. */
  place(pattern: Life | Rows, x: Int, y: Int, options?: PlaceOptions): this {
    const { transform = "identity", mode = "or" } = checkOptions("options", options, ["transform", "mode"]);
    const how = { transform: checkChoice("transform", transform, TRANSFORMS), mode: checkChoice("mode", mode, MODES) };
    const stamp = stampOf(pattern);
    this.#board.willChange();
    place(this.#board, stamp, BigInt(checkInt("x", x)), BigInt(checkInt("y", y)), how);
    return this;
  }

  /** Whether the same cells are alive at the same coordinates. Nothing else is compared. */
  equals(other: Life): boolean {
    const theirs = boardOf("other", other);
    return this.#board.population === theirs.population && sameCells(this.#board.engine.shape(), theirs.engine.shape());
  }

  /** Kills every cell and resets the generation to 0. */
  clear(): this {
    this.#board.willChange();
    this.#board.engine.discard();
    this.#board.generation = 0n;
    return this;
  }

  /** Run-length encoded text, from which `Life.parse` restores the whole board. */
  toRLE(): string {
    return writeRLE(this.#board.pattern);
  }

  /** A picture in the `.cells` format, which holds no rule, position or generation. */
  toPlaintext(): string {
    return writePlaintext(this.#board.pattern);
  }

  /** Golly's format for vast patterns, from which `Life.parse` restores the whole board. */
  toMacrocell(): string {
    return writeMacrocell(this.#board.pattern);
  }

  /** A small picture or, for a large board, a one-line summary. */
  toString(): string {
    return describeBoard(this.#board);
  }

  /** @internal What `console.log` shows. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  /** Marks a `Life` from any copy of the package. It also tells Vue not to wrap the board in a proxy. */
  get [Symbol.toStringTag](): string {
    return "Life";
  }
}

function choicesOf(options: LifeOptions | undefined): Choices {
  return options === undefined ? {} : readChoices(checkOptions("options", options, LIFE_OPTIONS));
}

function lifeOf(board: Board): Life {
  return new Life(board as never);
}

/** The board of a `Life`. One from another copy of the package is read through a format that every release keeps. */
export function boardOf(name: string, life: Life, expected = "a Life"): Board {
  const own = ownBoardOf(Object(life));
  if (own) return own;
  if (kindOf(life) !== "Life") throw new TypeError(mismatch(name, life, expected));
  return boardFromPattern(readPattern(life.toMacrocell()), {});
}

function stampOf(pattern: Life | Rows): Stamp {
  if (!Array.isArray(pattern)) {
    const { engine, frame } = boardOf("pattern", pattern as Life, "a Life or an array of rows");
    return { shape: engine.shape(), frame };
  }
  const input = inputOf(pattern, {});
  const { engine } = boardFromInput(input, { boundary: "unbounded" });
  const shape = engine.shape();
  engine.discard();
  return { shape, frame: toRect(0, 0, input.width, input.height) };
}
