// Driving an engine through a run, between turns of the event loop.
import type { BackEnd } from "../engines/back-end.js";
import type { Run } from "../engines/engine.js";
import type { Pausing } from "../pausing.js";
import { finishAsync } from "../turns.js";
import type { Int, RunOptions } from "../types.js";
import type { Board } from "./board.js";
import { beginRun, SHORT_SLICE } from "./run.js";

/** The engine offers the back end, if there is one, whatever it steps as a field. */
export async function runAsync(
  board: Board,
  generations: Int,
  { signal, onProgress }: Pick<RunOptions, "signal" | "onProgress">,
  backEnd?: BackEnd,
): Promise<void> {
  const run = { ...beginRun(board, generations, SHORT_SLICE), backEnd };
  const total = run.left;
  const target = board.generation + total;
  const catchUp = (): void => {
    board.generation = target - run.left;
    board.invalidateStats();
  };
  const report = (): void => {
    catchUp();
    const completed = total - run.left;
    onProgress?.({ completed, total, fraction: total ? Number(completed) / Number(total) : 1 });
  };

  if (signal?.aborted) throw signal.reason;
  board.isRunning = true;
  try {
    await finishAsync(untilComplete(board, run), signal, report);
    report();
  } finally {
    catchUp();
    board.isRunning = false;
    backEnd?.dismiss();
  }
}

/** A run that is complete takes no more turns, in which it could still be aborted. */
function* untilComplete(board: Board, run: Run): Pausing {
  for (const pause of board.engine.advance(run)) if (run.left || typeof pause !== "number") yield pause;
}
