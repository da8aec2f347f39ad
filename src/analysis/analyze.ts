import { checkCount, checkFlag, checkOptions, checkRegion, checkSignal } from "../arguments.js";
import type { Board } from "../board/board.js";
import { flattened, hasBoundaryCells } from "../board/convert.js";
import { boardOf, type Life } from "../life.js";
import { finish, type Pausing } from "../pausing.js";
import { finishAsync } from "../turns.js";
import type { Rect } from "../types.js";
import { cycleOfBoard } from "./cycle.js";
import { type Cycle, describeCycle } from "./describe.js";
import { findRegionCycle } from "./region.js";
import type { Limits } from "./repeat.js";
import { Snapshot } from "./snapshot.js";
import type { Analysis, AnalyzeAsyncOptions, AnalyzeOptions } from "./types.js";

const OPTIONS = ["maxGenerations", "maxPopulation", "region", "stats"] as const;

/**
 * Finds whether a board dies out, stands still, oscillates or travels, and from when. It leaves the board unchanged.
 * The board is judged as a whole, so one that throws off a glider is unsettled: `census`, in `wasm-life/census`,
 * says what such a pattern leaves. Under History and Super it judges the odd states, unless a cell has state 6.
 *
 * @throws LimitError if the pattern outgrows the board's `maxMemory`, or the search would pass 2^36 generations.
 * @example
 * analyze(Life.parse("bo$2bo$3o!")); // { kind: "spaceship", start: 0, period: 4, dx: 1, dy: 1, apgcode: "xq4_153" }
 */
export function analyze(life: Life, options?: AnalyzeOptions): Analysis {
  return finish(analysisOf(boardOf("life", life), checkOptions("options", options, OPTIONS)));
}

/**
 * As `analyze`, but it leaves the event loop responsive. It judges the board as it is at the call, so the board may be
 * changed meanwhile.
 *
 * @returns On abort the promise rejects with the signal's reason.
 * @example
 * await analyzeAsync(life, { maxGenerations: 1e9, signal: AbortSignal.timeout(1000) });
 */
export async function analyzeAsync(life: Life, options?: AnalyzeAsyncOptions): Promise<Analysis> {
  const board = boardOf("life", life);
  const checked = checkOptions("options", options, [...OPTIONS, "signal"]);
  const signal = checkSignal(checked.signal);
  if (signal?.aborted) throw signal.reason;
  return finishAsync(analysisOf(board, checked), signal);
}

/** Checks the options and copies the cells at once, and leaves the search as a job. */
function analysisOf(board: Board, options: AnalyzeOptions): Pausing<Analysis> {
  const { maxGenerations = 10_000, maxPopulation, region, stats } = options;
  const limits = {
    maxGenerations: Number(checkCount("maxGenerations", maxGenerations)),
    maxPopulation: maxPopulation === undefined ? Infinity : Number(checkCount("maxPopulation", maxPopulation)),
  };
  const area = region === undefined ? undefined : checkRegion(region);
  const wantsStats = checkFlag("stats", stats);
  // The marks of History and Super trail behind a ship. They are left out, unless a boundary makes them matter.
  const snapshot = Snapshot.of(hasBoundaryCells(board) ? board : flattened(board));
  return search(snapshot, area, limits, wantsStats);
}

function* search(
  snapshot: Pausing<Snapshot>,
  area: Rect<bigint> | undefined,
  limits: Limits,
  wantsStats: boolean,
): Pausing<Analysis> {
  const first = yield* snapshot;
  const cycle = yield* area ? cycleOfRegion(first, area, limits) : cycleOfBoard(first, limits);
  return cycle ? yield* describeCycle(cycle, wantsStats) : { kind: "unsettled" };
}

function* cycleOfRegion(first: Snapshot, area: Rect<bigint>, limits: Limits): Pausing<Cycle | undefined> {
  const within = (snapshot: Snapshot, { x, y, width, height }: Rect<bigint>): Rect<bigint> => ({
    x: x - snapshot.x,
    y: y - snapshot.y,
    width,
    height,
  });
  const region = within(first, area);
  const found = yield* findRegionCycle(first, region, limits);
  if (!found) return undefined;
  const cells = yield* first.after(found.start);
  return { ...found, cells, region: within(cells, region) };
}
