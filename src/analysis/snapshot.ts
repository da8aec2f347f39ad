// A board's cells at one moment, in a form that compares equal wherever on the plane they have moved.
import type { Board } from "../board/board.js";
import { boardFromPattern } from "../board/create.js";
import { run } from "../board/run.js";
import type { Settings } from "../board/settings.js";
import { sameCells } from "../tree/combine.js";
import type { Shape } from "../tree/shape.js";
import { translate } from "../tree/translate.js";

export class Snapshot {
  readonly settings: Settings;
  /** On the plane, the cells with their box's corner at the origin. On a field, the cells where they are. */
  readonly shape: Shape;
  /** Where that corner was on the board. */
  readonly x: bigint;
  readonly y: bigint;

  constructor(board: Board) {
    const { x, y } = board.frame;
    this.settings = board.settings;
    this.shape = translate(board.engine.shape(), -x, -y);
    this.x = x;
    this.y = y;
  }

  matches(other: Snapshot): boolean {
    return sameCells(this.shape, other.shape);
  }

  /** Lends out a new board of these cells. It picks its own algorithm, since runs here are of every length. */
  withBoard<T>(use: (board: Board) => T): T {
    const { rule, grid } = this.settings;
    const pattern = { shape: this.shape, rule, grid, generation: 0n, info: { comments: [] } };
    const board = boardFromPattern(pattern, { algorithm: "auto" }, this.settings);
    try {
      return use(board);
    } finally {
      board.engine.discard();
    }
  }

  /** These cells some generations on. The result's `x` and `y` say how far the corner has moved. */
  after(generations: number): Snapshot {
    return this.withBoard((board) => {
      run(board, generations);
      return new Snapshot(board);
    });
  }
}
