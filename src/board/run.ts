// Driving an engine through a run, at once or between turns of the event loop.
import { checkCount, checkOptions, mismatch } from "../arguments.js";
import type { Run } from "../engines/engine.js";
import { checkGeneration } from "../limits.js";
import { Crew } from "../threads/crew.js";
import { findHost } from "../threads/host.js";
import type { Int, RunOptions } from "../types.js";
import type { Board } from "./board.js";
import { Turns } from "./turns.js";

/** Pausing costs nothing at this length, and lets V8 swap in optimised code. */
const SLICE = 2 ** 30;
const ASYNC_SLICE = 10_000_000;

function beginRun(board: Board, generations: Int, slice: number): Run {
  const left = BigInt(checkCount("generations", generations));
  checkGeneration(board.generation + left);
  board.willChange();
  return { left, slice };
}

export function run(board: Board, generations: Int): void {
  const job = beginRun(board, generations, SLICE);
  const target = board.generation + job.left;
  try {
    for (const _ of board.engine.advance(job));
  } finally {
    board.generation = target - job.left;
  }
}

export async function runAsync(board: Board, generations: Int, options: RunOptions | undefined): Promise<void> {
  const { signal, onProgress, threads = 1 } = checkOptions("options", options, ["signal", "onProgress", "threads"]);
  if (signal !== undefined && typeof signal?.aborted !== "boolean") {
    throw new TypeError(mismatch("signal", signal, "an AbortSignal"));
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError(mismatch("onProgress", onProgress, "a function"));
  }
  checkCount("threads", threads, 1);
  const job = beginRun(board, generations, ASYNC_SLICE);
  const total = job.left;
  const target = board.generation + total;
  const catchUp = (): void => {
    board.generation = target - job.left;
    board.forgetFigures();
  };
  const report = (): void => {
    catchUp();
    const completed = total - job.left;
    onProgress?.({ completed, total, fraction: total ? Number(completed) / Number(total) : 1 });
  };

  if (signal?.aborted) throw signal.reason;
  const turns = new Turns();
  let crew: Crew | undefined;
  const wake = (): void => crew?.wake?.();
  board.isRunning = true;
  try {
    // Even the shortest run takes a turn, or a loop of them would starve the event loop.
    await turns.take();
    if (threads > 1 && board.settings.grid) {
      job.helpers = crew = new Crew(await findHost(), Number(threads));
      signal?.addEventListener?.("abort", wake);
    }
    if (signal?.aborted) throw signal.reason;
    for (const work of board.engine.advance(job)) {
      if (!job.left || !(crew?.waiting || turns.isDue(work))) continue;
      report();
      await (crew?.waiting ?? turns.take());
      if (signal?.aborted) throw signal.reason;
    }
    report();
  } finally {
    catchUp();
    board.isRunning = false;
    turns.close();
    crew?.dismiss();
    signal?.removeEventListener?.("abort", wake);
  }
}
