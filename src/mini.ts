// The entry point `wasm-life/mini`: B/S rules on toruses and bounded fields, for pages that count kilobytes.

import { minifieldModule } from "../build/minifield.js";
import { countingProgramsOf } from "./programs/counting.js";

// The two above stand apart so that all the WebAssembly starts a bundle, where it gzips best.

import { badValue, checkFlag, checkOptions, kindOf, mismatch } from "./arguments.js";
import { type BasicBoard, Board } from "./board/board.js";
import { boardFromCallback, boardFromInput, choicesOf, type Edition, emptyBoard, randomBoard } from "./board/create.js";
import { saveBasicField } from "./board/json/write.js";
import { cloneMini, type MiniBoard, miniFromFile } from "./board/mini/convert.js";
import { placeRows } from "./board/mini/place.js";
import { checkSide, DEFAULT_MAX_MEMORY, requireSide } from "./board/settings.js";
import { BasicField } from "./engines/field/basic.js";
import { errorOf } from "./faults.js";
import { BaseLife, savedProperty } from "./life-base.js";
import { conwayRule } from "./rules/counting.js";
import { parseSimpleRule } from "./rules/simple.js";
import { bounded } from "./topology/bounded.js";
import { torus } from "./topology/torus.js";
import type {
  Bytes,
  FlatCells,
  CloneOptions as FullCloneOptions,
  ParseOptions as FullParseOptions,
  PlaceOptions as FullPlaceOptions,
  RandomOptions as FullRandomOptions,
  View as FullView,
  Int,
  Rect,
  Rows,
  RuleSpec,
  Size,
  StateAt,
  Transform,
} from "./types.js";

export type { Bytes, FlatCells, Int, Rect, Rows, Size, StateAt, Transform };

/** How to make a board. */
export interface LifeOptions {
  /** Whether opposite edges join, or have dead cells past them. Default `"toroidal"`. */
  boundary?: "toroidal" | "bounded";
  /** The neighbour counts at which cells are born and survive. Default `"B3/S23"`. */
  rule?: string | Omit<RuleSpec, "kernel">;
  /** In cells. */
  width?: number;
  /** In cells. */
  height?: number;
}

/** How to make a board of random cells. */
export type RandomOptions = LifeOptions & Pick<FullRandomOptions, "width" | "height" | "density" | "seed">;

/** What to change in a copy of a board. */
export type CloneOptions = LifeOptions & Pick<FullCloneOptions, "clip">;

/** What to change in a pattern as it is read. */
export type ParseOptions = CloneOptions;

/** How a pattern is put on a board. */
export type PlaceOptions = Omit<FullPlaceOptions, "symbols">;

/** Which cells a read returns. */
export type View = Omit<FullView, "shrink">;

const SAVED = /* @__PURE__ */ savedProperty(saveBasicField);

function refuseAny(options: object | undefined): void {
  for (const [key, value] of Object.entries(options ?? {})) {
    if (value !== undefined) throw new TypeError(`For the option ${key}, import from "wasm-life".`);
  }
}

const MINI: Edition<MiniBoard> = {
  readChoices({ boundary, rule, width, height, algorithm, maxMemory, rules, history, symbols }) {
    refuseAny({ algorithm, maxMemory, rules, history, symbols });
    return {
      boundary,
      rule: rule === undefined ? undefined : parseSimpleRule(rule),
      width: checkSide("width", width),
      height: checkSide("height", height),
    };
  },
  newBoard({ rule = conwayRule() }, boundary, width, height) {
    if (boundary !== "toroidal" && boundary !== "bounded") {
      const expected = '"toroidal" or "bounded", with a size: import from "wasm-life" for other boundaries';
      throw badValue("boundary", boundary, "string", expected);
    }
    const topology = boundary === "toroidal" ? torus : bounded;
    const grid = topology(requireSide(boundary, "width", width), requireSide(boundary, "height", height));
    const engine = new BasicField(grid, countingProgramsOf(rule), minifieldModule);
    return new Board({ rule, grid, algorithm: "auto", maxMemory: DEFAULT_MAX_MEMORY }, engine);
  },
};

/**
 * A finite board of Conway's Game of Life, or of another B/S rule. Coordinates are (x, y), with y growing downward.
 * It is a subset of the `Life` of `wasm-life`, and behaves the same.
 * @example
 * new Life([".....", ".###.", "....."]).step().toArray();
 */
export class Life extends BaseLife {
  /**
   * A board from its rows, which are copied.
   * @param rows Cells as `rows[y][x]`, each 0, 1 or a boolean. A row may be a string such as `"010"` or `".#."`.
   * @throws TypeError or RangeError if the rows differ in length or hold another value.
   */
  constructor(rows: Rows | readonly string[], options?: LifeOptions);
  /**
   * A board from a flat array of cells, row after row, which is copied.
   * @param options `width` is required.
   * @throws TypeError or RangeError if the cells do not fill whole rows, or one is not 0, 1 or a boolean.
   */
  constructor(cells: FlatCells, options: LifeOptions);
  constructor(cells: unknown, options?: LifeOptions) {
    super(cells instanceof Board ? cells : boardFromInput(MINI, cells, options), SAVED);
  }

  /**
   * A board of this size with no live cells.
   * @throws LimitError past 2^32 cells.
   */
  static empty(options: LifeOptions & Size): Life {
    return lifeOf(emptyBoard(MINI, choicesOf(MINI, options)));
  }

  /**
   * A board of random cells.
   * @example
   * Life.random({ width: 80, height: 40, density: 0.3, seed: 7 });
   */
  static random(options: RandomOptions): Life {
    return lifeOf(randomBoard(MINI, options));
  }

  /**
   * A board whose cells a function gives, as `Array.from` does for a list.
   * @throws TypeError or RangeError if the function returns anything but 0, 1 or a boolean.
   * @example
   * Life.from({ width: 8, height: 8 }, (x, y) => x === y);
   */
  static from(options: LifeOptions & Size, stateAt: StateAt): Life {
    return lifeOf(boardFromCallback(MINI, options, stateAt));
  }

  /**
   * Reads a pattern in RLE or plaintext. The board is the grid that the file names, or else a torus with the pattern in
   * its centre.
   * @param source Text, or its bytes in UTF-8.
   * @param options They override what the file says.
   * @throws PatternError if the text cannot be read, RuleError if its rule cannot, and RangeError if its cells do not
   * fit the size that is asked for.
   * @example
   * Life.parse("bo$2bo$3o!", { width: 20, height: 20 });
   */
  static parse(source: string | Uint8Array | ArrayBuffer, options?: ParseOptions): Life;
  static parse(source: unknown, options?: FullParseOptions): Life {
    const choices = choicesOf(MINI, options, "clip", "symbols");
    return lifeOf(miniFromFile(MINI, source, choices, checkFlag("clip", options?.clip)));
  }

  /**
   * An independent copy, at the same generation. Cells keep their coordinates.
   * @param options Another boundary, rule or size.
   * @throws RangeError if live cells do not fit and `clip` is not set.
   * @example
   * life.clone({ width: 40, height: 30, clip: true });
   */
  clone(options?: CloneOptions): Life;
  clone(options?: FullCloneOptions): Life {
    const choices = choicesOf(MINI, options, "clip", "region");
    refuseAny({ region: options?.region });
    return lifeOf(cloneMini(MINI, BaseLife.boardIn(this) as MiniBoard, choices, checkFlag("clip", options?.clip)));
  }

  /**
   * Transforms a pattern, and puts its top-left corner at (x, y). It wraps on a torus.
   * @param pattern Rows, as `new Life` takes them, or a board of either class, which counts as the rows of its `toArray()`.
   * @returns This board. If the call throws, the board is as it was.
   * @throws RangeError if live cells fall past the edge of a bounded board and `clip` is not set, or a cell is not 0 or 1.
   * @example
   * life.place([".#.", "..#", "###"], 10, 10, { transform: "flipX" });
   */
  place(pattern: BaseLife | Rows | readonly string[], x: Int, y: Int, options?: PlaceOptions): this;
  place(pattern: unknown, x: Int, y: Int, options?: FullPlaceOptions): this {
    const { symbols, ...rest } = checkOptions("options", options, ["transform", "mode", "clip", "symbols"]);
    refuseAny({ symbols });
    const isBoard = kindOf(pattern) === "Life";
    if (isBoard && y === undefined) throw new TypeError('For a board with no x and y, import from "wasm-life".');
    const rows = isBoard ? (pattern as Life).toArray() : pattern;
    if (!Array.isArray(rows)) throw errorOf(TypeError, mismatch("pattern", pattern, "a Life or an array of rows"));
    placeRows(BaseLife.boardIn(this), rows, x, y, rest);
    return this;
  }

  /** A picture of a small board, or a one-line summary of a large one. Node's `console.log` shows the same. */
  override toString(): string;
  override toString(options?: { symbols?: unknown }): string {
    refuseAny({ symbols: options?.symbols });
    return super.toString();
  }

  override toArray(view?: View): number[][] {
    return super.toArray(withoutShrink(view));
  }

  override toUint8Array(view?: View & { out?: undefined }): Bytes;
  override toUint8Array<Out extends Uint8Array>(view?: View & { out?: Out }): Out | Bytes;
  override toUint8Array(view?: View): Uint8Array {
    return super.toUint8Array(withoutShrink(view));
  }
}

function withoutShrink(view: FullView | undefined): View | undefined {
  if (view?.shrink !== undefined) refuseAny({ shrink: view.shrink });
  return view;
}

function lifeOf(board: BasicBoard): Life {
  return new Life(board as never);
}
