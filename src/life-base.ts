// The members that the `Life` of `wasm-life` and the `Life` of `wasm-life/mini` share.
import { version } from "../package.json";
import { checkCell, checkInt, checkSingleStep } from "./arguments.js";
import type { BasicBoard } from "./board/board.js";
import { FORMAT, type SavedBoard } from "./board/json/layout.js";
import { run } from "./board/run.js";
import { describeBoard, readBytes, readRows } from "./board/view.js";
import { toNumbers } from "./geometry.js";
import type { Boundary, Bytes, Int, Rect, View } from "./types.js";

/** Has Node's `console.log` show `toString()`. Outside a pure call, the computed key would keep the class in every bundle. */
const Printable: new () => object = /* @__PURE__ */ definePrintable();

function definePrintable(): new () => object {
  return class {
    [Symbol.for("nodejs.util.inspect.custom")](): string {
      return this.toString();
    }
  };
}

/**
 * Deep equality and `structuredClone` see only an object's own enumerable properties, so a board has one that holds
 * all of its state. It is a getter, and costs nothing until it is read.
 * @internal
 */
export function savedProperty<B extends BasicBoard>(save: (board: B) => SavedBoard): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: BaseLife) {
      return save(BaseLife.boardIn(this) as B);
    },
  };
}

export abstract class BaseLife extends Printable {
  /**
   * Copies of the package whose versions are equal can read each other's boards.
   * @internal
   */
  static readonly version: string = version;
  readonly #board: BasicBoard;

  /** @internal */
  constructor(board: BasicBoard, saved: PropertyDescriptor) {
    super();
    this.#board = board;
    Object.defineProperty(this, FORMAT, saved);
  }

  /** @internal */
  static boardIn(life: BaseLife): BasicBoard {
    return life.#board;
  }

  /**
   * Advances the board one generation, in place.
   * @returns This board.
   * @throws LimitError if the board outgrows its memory.
   */
  step(): this;
  step(generations?: unknown): this {
    checkSingleStep(generations);
    return this.run(1n);
  }

  /**
   * Advances the board exactly this many generations, in place.
   * @param generations An integer of 0 or more. Use a bigint past 2^53.
   * @returns This board.
   * @throws LimitError if the board outgrows its memory. It then stays at the whole generation that `generation` names.
   * @example
   * life.run(100).population;
   */
  run(generations: Int): this {
    run(this.#board, generations);
    return this;
  }

  /** How many generations the board has advanced. It is rounded past 2^53. */
  get generation(): number {
    return Number(this.#board.generation);
  }

  /** The number of live cells. It is rounded past 2^53. */
  get population(): number {
    return Number(this.#board.population);
  }

  /** The smallest rectangle that holds every live cell, or `null` if there are none. */
  get bounds(): Rect | null {
    const { bounds } = this.#board;
    return bounds && toNumbers(bounds);
  }

  /** The length of a row of `toArray()`: the board's width or, if that is endless, the width of the live cells. */
  get width(): number {
    const { grid } = this.#board.settings;
    return grid?.isFinite ? grid.width : Number(this.#board.frame.width);
  }

  /** The number of rows of `toArray()`: the board's height or, if that is endless, the height of the live cells. */
  get height(): number {
    const { grid } = this.#board.settings;
    return grid?.isFinite ? grid.height : Number(this.#board.frame.height);
  }

  /** What lies past the board's edges. */
  get boundary(): Boundary {
    return this.#board.boundary;
  }

  /** The rule's canonical string, such as `"B3/S23"`, without a grid suffix. */
  get rule(): string {
    return this.#board.settings.rule.name;
  }

  /**
   * The cells' states as new lists, `rows[y][x]`, or `[[]]` if the view holds no cells.
   * @param view Which cells. By default, the whole of a finite board, and the live cells' box on an endless one.
   * @throws LimitError past 2^27 cells.
   * @example
   * life.toArray({ region: { x: 0, y: 0, width: 10, height: 10 } });
   */
  toArray(view?: View): number[][] {
    return readRows(this.#board, view);
  }

  /**
   * The cells' states as a byte each, row after row. It is the fastest way to read a board.
   * @param view Which cells. By default, the whole of a finite board, and the live cells' box on an endless one.
   * @throws RangeError if `view.out` is too short, and LimitError past 2^32 cells.
   * @example
   * const alive = life.toUint8Array()[y * life.width + x];
   */
  toUint8Array(view?: View & { out?: undefined }): Bytes;
  /**
   * The same, in the array `view.out` if there is one.
   * @throws RangeError if `view.out` is too short, and LimitError past 2^32 cells.
   */
  toUint8Array<Out extends Uint8Array>(view?: View & { out?: Out }): Out | Bytes;
  toUint8Array(view?: View): Uint8Array {
    return readBytes(this.#board, view);
  }

  /**
   * A cell's state, which is 0 if it is dead. Coordinates wrap on a torus or tube, and past any other edge give 0.
   * @throws TypeError or RangeError if a coordinate is not an integer.
   */
  get(x: Int, y: Int): number {
    return this.#board.engine.get(checkInt("x", x), checkInt("y", y));
  }

  /**
   * Sets one cell. Coordinates wrap on a torus or tube.
   * @param state 0 or `false` for dead, 1 or `true` for alive, or any other state that the rule has.
   * @returns This board.
   * @throws RangeError if a live cell falls past an edge that does not wrap, or the rule lacks the state.
   * @example
   * life.set(x, y, !life.get(x, y));
   */
  set(x: Int, y: Int, state: number | boolean): this {
    const board = this.#board;
    board.willChange();
    board.set(checkInt("x", x), checkInt("y", y), checkCell("state", state, board.settings.rule.states));
    return this;
  }

  /**
   * Kills every cell, and resets the generation to 0.
   * @returns This board.
   */
  clear(): this {
    this.#board.willChange();
    this.#board.engine.discard();
    this.#board.generation = 0n;
    return this;
  }

  /** A picture of a small board, or a one-line summary of a large one. Node's `console.log` shows the same. */
  override toString(): string {
    return describeBoard(this.#board);
  }

  /** Marks a `Life` from any copy of the package. It also tells Vue not to wrap the board in a proxy. */
  get [Symbol.toStringTag](): string {
    return "Life";
  }
}
