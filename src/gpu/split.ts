// Cutting a field that is too large for one buffer. The partitions are those of threads (src/threads/partitions.ts).
import type { Area, Outline } from "../engines/back-end.js";
import { layoutOf } from "../engines/field/layout.js";
import { cutPartitions, type Partition } from "../threads/partitions.js";
import type { Size } from "../types.js";
import { type Stack, SWEEP, wordsOf } from "./layout.js";

/** An exchange of halos costs about as much as this many generations. */
const EXCHANGE_GENERATIONS = 6;
const HALOS_PER_PARTITION = 6;
/** In a narrower partition, a halo could reach the rows that pad the field's height. */
const LEAST_LENGTH = 24;

export interface Split {
  readonly partitions: readonly Partition[];
  /** The generations from one exchange of halos to the next. */
  readonly halo: number;
}

/** A buffer holds the cells for the shaders, or at times the same packed. */
export function bufferBytesOf(size: Size, stack: Stack): number {
  const { width, lines } = layoutOf(size.width, size.height);
  return Math.max(4 * wordsOf(size, stack), wholeWords(width * lines * stack.layers));
}

export function wholeWords(bytes: number): number {
  return 4 * Math.ceil(bytes / 4);
}

/** As few partitions as fit in buffers of this size, if any do. */
export function splitOf(field: Outline, stack: Stack, mostBytes: number): Split | undefined {
  const { grid, lines } = field;
  const { width, height } = grid;
  const least = Math.ceil(bufferBytesOf(grid, stack) / mostBytes);
  if (least === 1) {
    const home: Area = { place: [0, 0, width], size: width * lines * stack.layers };
    return { partitions: [{ width, height, home, exchanges: [{ gives: home, takes: home }] }], halo: Infinity };
  }
  const length = Math.max(width, lines);
  for (let count = least; length / count >= LEAST_LENGTH; count++) {
    // A deep halo is stepped twice, and a shallow one exchanged often. The sum is least where the two costs are equal.
    const balanced = SWEEP * Math.ceil(Math.sqrt((EXCHANGE_GENERATIONS * length) / count / 2) / SWEEP);
    const halo = Math.min(balanced, Math.floor(length / count / HALOS_PER_PARTITION));
    const partitions = cutPartitions(field, { count, halo });
    if (partitions.every((partition) => bufferBytesOf(partition, stack) <= mostBytes)) return { partitions, halo };
  }
  return undefined;
}
