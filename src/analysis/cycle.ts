// A board's cycle: from any repeat to the least period and the least start, comparing cell by cell.
import { LimitError } from "../errors.js";
import type { Pausing } from "../pausing.js";
import type { Cycle } from "./describe.js";
import { findRepeat, type Limits, type Repeat } from "./repeat.js";
import type { Snapshot } from "./snapshot.js";

/** 2^36. A search that long holds about half a million keys. */
const MAX_SEARCH = 68_719_476_736;

export function* cycleOfBoard(first: Snapshot, limits: Limits): Pausing<Cycle | undefined> {
  const most = limits.maxGenerations;
  const repeat = yield* findRepeat(first, { ...limits, maxGenerations: Math.min(most, MAX_SEARCH) });
  if (repeat === "exhausted" && most > MAX_SEARCH) {
    throw new LimitError(`maxGenerations is ${most}, but the board has not settled by the limit of 2^36.`);
  }
  if (typeof repeat === "string") return undefined;
  const period = yield* leastPeriod(repeat);
  const start = yield* leastStart(first, period, repeat.generation);
  return start + period > most ? undefined : { start, period, cells: repeat.cells };
}

/** The period divides the distance, so it is what is left when no prime factor can be taken out. */
function* leastPeriod({ cells, distance }: Repeat): Pausing<number> {
  let period = distance;
  for (const factor of primeFactors(distance)) {
    if (cells.matches(yield* cells.after(period / factor))) period /= factor;
  }
  return period;
}

function* primeFactors(product: number): Generator<number> {
  let rest = product;
  for (let factor = 2; factor * factor <= rest; factor++) {
    for (; rest % factor === 0; rest /= factor) yield factor;
  }
  if (rest > 1) yield rest;
}

/** A binary search, since once a generation recurs a period later, so does every one after it. */
function* leastStart(first: Snapshot, period: number, knownInCycle: number): Pausing<number> {
  let cells = first;
  let ahead = yield* first.after(period);
  if (cells.matches(ahead)) return 0;
  let outside = 0;
  let inside = knownInCycle;
  while (inside - outside > 1) {
    const leap = Math.floor((inside - outside) / 2);
    const middle = yield* cells.after(leap);
    const middleAhead = yield* period < leap ? middle.after(period) : ahead.after(leap);
    if (middle.matches(middleAhead)) {
      inside = outside + leap;
    } else {
      outside += leap;
      cells = middle;
      ahead = middleAhead;
    }
  }
  return inside;
}
