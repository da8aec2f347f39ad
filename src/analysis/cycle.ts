// From any repeat to the least period and the least start, comparing cell by cell.
import type { Pausing } from "../pausing.js";
import type { Repeat } from "./repeat.js";
import type { Snapshot } from "./snapshot.js";

/** The period divides the distance, so it is what is left when no prime factor can be taken out. */
export function* leastPeriod({ cells, distance }: Repeat): Pausing<number> {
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
export function* leastStart(first: Snapshot, period: number, knownInCycle: number): Pausing<number> {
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
