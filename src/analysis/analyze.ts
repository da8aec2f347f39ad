import { checkCount, checkOptions } from "../arguments.js";
import type { Board } from "../board/board.js";
import { run } from "../board/run.js";
import { LimitError } from "../errors.js";
import { apgcodeOf } from "../formats/index.js";
import { boardOf, type Life } from "../life.js";
import { hasAllSymmetries } from "../rules/index.js";
import type { Shape } from "../tree/shape.js";
import { leastPeriod, leastStart } from "./cycle.js";
import { findRepeat } from "./repeat.js";
import { Snapshot } from "./snapshot.js";
import type { Analysis, AnalyzeOptions } from "./types.js";

/** 2^36. A search that long holds nearly a million fingerprints. */
const MAX_SEARCH = 68_719_476_736;

/** Finds whether a board dies out, stands still, oscillates or travels, and from when. It leaves the board unchanged. */
export function analyze(life: Life, options?: AnalyzeOptions): Analysis {
  const board = boardOf("life", life);
  const { maxGenerations = 10_000 } = checkOptions("options", options, ["maxGenerations"]);
  const most = Number(checkCount("maxGenerations", maxGenerations));
  const first = new Snapshot(board);
  const repeat = findRepeat(first, Math.min(most, MAX_SEARCH));
  if (!repeat) {
    if (most <= MAX_SEARCH) return { kind: "unsettled" };
    throw new LimitError(`maxGenerations is ${maxGenerations}, but the board has not settled by the limit of 2^36.`);
  }
  const period = leastPeriod(repeat);
  const start = leastStart(first, period, repeat.generation);
  return start + period > most ? { kind: "unsettled" } : describeCycle(repeat.cells, start, period);
}

function describeCycle(cells: Snapshot, start: number, period: number): Analysis {
  const { x, y } = cells.after(period);
  const motion = x || y ? "spaceship" : period > 1 ? "oscillator" : "stillLife";
  // Under birth on 0, an empty board may be one phase of an oscillator.
  const kind = period === 1 && !cells.shape.root ? "extinct" : motion;
  const { grid, rule } = cells.settings;
  const hasCode = !grid && hasAllSymmetries(rule);
  const apgcode = hasCode && cells.withBoard((board) => apgcodeOf(motion, period, phasesOf(board, period)));
  return { kind, start, period, dx: Number(x), dy: Number(y), ...(apgcode && { apgcode }) };
}

function* phasesOf(board: Board, period: number): Generator<Shape> {
  for (let phase = 0; phase < period; phase++) {
    yield board.engine.shape();
    run(board, 1);
  }
}
