// Whether a run is worth sharing, and how. Work is in the units of `Run`, about a nanosecond.
import type { SharedField } from "../engines/back-end.js";

/** Less work than this does not repay starting a thread. */
const WORK_PER_THREAD = 25e6;
/** One exchange of edges, with the wait for a neighbour. */
const EXCHANGE_WORK = 100_000;
/** Halo depth is rounded up to 16, the bytes in one SIMD vector, and the generations in a large field's sweep. */
const HALO_UNIT = 16;
/** Narrower partitions would spend more on their halos than another thread gains. */
const HALOS_PER_PARTITION = 6;
/** Sending one byte of the field to a worker or back, in new memory. */
const COPY_WORK = 1;
const LEAST_WORK_PER_COPY = 4;
const CHECKPOINT_WORK_PER_COPY = 32;
const CHECKPOINT_WORK_PER_THREAD = 50e6;

export interface Split {
  /** The number of partitions, at least 2. */
  readonly count: number;
  /** How deep a partition's copy of each neighbour is, in columns or lines. */
  readonly halo: number;
  /** The generations from one checkpoint to the next. */
  readonly checkpointInterval: number;
}

export function chooseSplit(field: SharedField, generations: number, threads: number): Split | undefined {
  const { grid, lines, programs, generationWork } = field;
  const { rule, layers } = programs;
  // A twisted or shifted edge joins cells of different partitions, and a partition does not know which of its cells are odd.
  if (!grid.hasPlainEdges || rule.lattice === "triangular") return undefined;
  const length = Math.max(grid.width, lines);
  const work = generations * generationWork;
  const copyWork = grid.width * lines * layers * COPY_WORK;
  // A deep halo is stepped twice, and a shallow one exchanged often. The sum is least where the two costs are equal.
  const balanced = Math.sqrt((EXCHANGE_WORK * length * rule.radius) / (2 * generationWork));
  const halo = Math.ceil(Math.max(balanced, rule.radius) / HALO_UNIT) * HALO_UNIT;
  const count = Math.floor(Math.min(threads, work / WORK_PER_THREAD, length / (halo * HALOS_PER_PARTITION)));
  if (count < 2 || work < copyWork * LEAST_WORK_PER_COPY) return undefined;
  const checkpointWork = Math.max(copyWork * CHECKPOINT_WORK_PER_COPY, count * CHECKPOINT_WORK_PER_THREAD);
  // Even, so that blinkers look the same at every checkpoint, and a field that has settled is seen to have.
  return { count, halo, checkpointInterval: 2 * Math.ceil(checkpointWork / generationWork / 2) };
}
