// Whether a run is worth sharing, and how. Work is in the units of `Run`, about a nanosecond.
import type { SharedField } from "../engines/engine.js";

/** Less work than this does not repay starting a thread. */
const WORK_PER_THREAD = 25e6;
/** One trade of edges, with the wait for a neighbour. */
const TRADE_WORK = 100_000;
/** Ghosts come in whole vectors. Large fields are also stepped fastest this many generations at a time. */
const GHOST_UNIT = 16;
/** Narrower strips would spend more on their ghosts than another thread gains. */
const GHOSTS_PER_STRIP = 6;
/** Sending one byte of the field to a worker or back, in new memory. */
const COPY_WORK = 1;
const LEAST_WORK_PER_COPY = 4;
const CHECKPOINT_WORK_PER_COPY = 32;
const CHECKPOINT_WORK_PER_THREAD = 50e6;

export interface Split {
  /** The number of strips, at least 2. */
  readonly count: number;
  /** How deep a strip's copy of each neighbour is, in columns or lines. */
  readonly ghosts: number;
  /** The generations from one checkpoint to the next. */
  readonly leg: number;
}

export function chooseSplit(field: SharedField, generations: number, threads: number): Split | undefined {
  const { grid, lines, radius, generationWork } = field;
  const length = Math.max(grid.width, lines);
  const work = generations * generationWork;
  const copyWork = grid.width * lines * COPY_WORK;
  // Deep ghosts are stepped twice, and shallow ones traded often. The sum is least where the two costs are equal.
  const balanced = Math.sqrt((TRADE_WORK * length * radius) / (2 * generationWork));
  const ghosts = Math.ceil(balanced / GHOST_UNIT) * GHOST_UNIT;
  const count = Math.floor(Math.min(threads, work / WORK_PER_THREAD, length / (ghosts * GHOSTS_PER_STRIP)));
  if (count < 2 || work < copyWork * LEAST_WORK_PER_COPY) return undefined;
  const legWork = Math.max(copyWork * CHECKPOINT_WORK_PER_COPY, count * CHECKPOINT_WORK_PER_THREAD);
  return { count, ghosts, leg: Math.ceil(legWork / generationWork) };
}
