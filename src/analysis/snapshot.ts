// A board's cells at one moment, in a form that compares equal wherever along an endless axis they have moved.
import type { Board } from "../board/board.js";
import { boardFromPattern } from "../board/convert.js";
import { advance } from "../board/run.js";
import type { Settings } from "../board/settings.js";
import type { Pausing } from "../pausing.js";
import { sameCells } from "../quadtree/compare.js";
import type { Shape } from "../quadtree/shape.js";
import { translating } from "../quadtree/translate.js";
import { backgroundOn, onLattice } from "../rules/rule.js";
import type { Rect } from "../types.js";

export class Snapshot {
  readonly settings: Settings;
  /** The cells with their box's corner at 0 on an endless axis, and where they are on a finite one. */
  readonly shape: Shape;
  /** Where that corner was on the board. */
  readonly x: bigint;
  readonly y: bigint;
  /** That of the generation, which decides an endless board's background under birth on 0. */
  readonly #parity: bigint;

  private constructor(settings: Settings, generation: bigint, shape: Shape, x = 0n, y = 0n) {
    this.settings = settings;
    this.shape = shape;
    this.x = x;
    this.y = y;
    this.#parity = generation & 1n;
  }

  /** The board is read at once, and may change while the job moves the cells. */
  static of({ settings, generation, engine, frame }: Board): Pausing<Snapshot> {
    return Snapshot.#moved(settings, generation, engine.shape(), onLattice(frame, settings.rule));
  }

  static *#moved(settings: Settings, generation: bigint, shape: Shape, { x, y }: Rect<bigint>): Pausing<Snapshot> {
    yield 0;
    return new Snapshot(settings, generation, yield* translating(shape, -x, -y), x, y);
  }

  /** The cells of a region, or of the whole board, where they are. */
  static inPlace({ settings, generation, engine }: Board, region?: Rect<bigint>): Snapshot {
    return new Snapshot(settings, generation, engine.shape(region));
  }

  /** What the cells differ from. Empty space stays empty against either background, so then it counts as 0. */
  get background(): number {
    return this.shape.root ? backgroundOn(this.settings, this.#parity) : 0;
  }

  matches(other: Snapshot): boolean {
    return this.background === other.background && sameCells(this.shape, other.shape);
  }

  /** Lends out a new board of these cells. It picks its own algorithm, since runs here are of every length. */
  *withBoard<T>(use: (board: Board) => Pausing<T>): Pausing<T> {
    const { rule, grid } = this.settings;
    const pattern = { shape: this.shape, rule, grid, generation: this.#parity, info: { comments: [] } };
    const board = boardFromPattern(pattern, { algorithm: "auto" }, this.settings);
    try {
      // On a large board, making it and reading it are each long enough to need a pause.
      yield 0;
      return yield* use(board);
    } finally {
      board.engine.discard();
    }
  }

  /** These cells some generations on. The result's `x` and `y` say how far the corner has moved. */
  after(generations: number): Pausing<Snapshot> {
    return this.withBoard((board) => snapshotAfter(board, generations));
  }
}

function* snapshotAfter(board: Board, generations: number): Pausing<Snapshot> {
  yield* advance(board, generations);
  return yield* Snapshot.of(board);
}

/** What a region holds, or else the whole board, in one generation after another. */
export class Frames {
  readonly #board: Board;
  readonly #region: Rect<bigint> | undefined;
  #stride = 0;

  constructor(board: Board, region?: Rect<bigint>) {
    this.#board = board;
    this.#region = region;
  }

  /** The first is the board as it is. */
  *next(): Pausing<Snapshot> {
    yield* advance(this.#board, this.#stride);
    this.#stride = 1;
    // An engine with nothing to do does not pause, but a loop of frames must.
    yield 0;
    return Snapshot.inPlace(this.#board, this.#region);
  }
}
