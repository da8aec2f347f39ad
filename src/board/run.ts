// Driving an engine through a run.
import { checkCount } from "../arguments.js";
import type { Run } from "../engines/engine.js";
import { checkGeneration } from "../limits.js";
import { finish, type Pausing } from "../pausing.js";
import type { Int } from "../types.js";
import type { BasicBoard } from "./board.js";

/** Pausing costs nothing at this length, and lets V8 swap in optimised code. */
const SLICE = 1_000_000_000;
/** For runs that may have to let the event loop in. */
export const SHORT_SLICE = 10_000_000;

export function beginRun(board: BasicBoard, generations: Int, slice: number): Run {
  const left = BigInt(checkCount("generations", generations));
  const target = checkGeneration(board.generation + left);
  board.willChange();
  return { left, slice, parity: target & 1n ? 1 : 0 };
}

export function run(board: BasicBoard, generations: Int): void {
  const job = beginRun(board, generations, SLICE);
  const target = board.generation + job.left;
  try {
    finish(board.engine.advance(job));
  } finally {
    board.generation = target - job.left;
  }
}

/** As `run`, for a board of the library's own, which nothing reads at the pauses. */
export function* advance(board: BasicBoard, generations: number): Pausing {
  yield* board.engine.advance(beginRun(board, generations, SHORT_SLICE));
  board.generation += BigInt(generations);
}
