// Anything with finitely many states must repeat, and once it has, whole periods can be skipped.
//
// The search goes in rounds, each longer than the last, as in Brent's method. A round takes n strides of n generations
// and then n single steps, and keeps a hash of the state after each. Every distance up to n² lies between two of
// those stops, so any such period shows as a hash that was seen before, at the cost of only 2n hashes. A match is
// then proved by copying the state and running one more period.

import { sameWords } from "../hash.js";
import type { Pausing } from "../pausing.js";
import type { Countdown } from "./back-end.js";

export interface Repeating {
  /** Steps until this many generations are left. */
  advanceUntil(left: bigint): Pausing;
  /**
   * The state, as words that are equal when states are. If their number varies, the first must tell it.
   * They are valid until the next pause.
   */
  state(): Int32Array;
  /** A hash of these words of the state. It may depend on less than all of them, or on the last few states. */
  hash(first: number, last: number): number;
  /** Stopping for a hash is not worth while after fewer generations than this. */
  leastStride(): number;
  /** Copying the state is not worth while to skip fewer generations than this. */
  leastSkip(): number;
  /** For a state that repeats in another place: moves it as this many more of the period just stepped would. */
  skip?(periods: bigint): void;
}

/** Strides are multiples of this, so periods of 1 to 4 show in the first two. Fields step fastest 16 at a time. */
const STRIDE_UNIT = 48;
const FIRST_STRIDE = 2 * STRIDE_UNIT;
/** A shorter run could not find a cycle, prove it and still skip one. */
export const LEAST_SEARCHED_RUN = 1000n;
const WORDS_PER_PAUSE = 2 ** 19;

/** Lowers `run.left` to 0. */
export function* advanceSkippingCycles(system: Repeating, run: Countdown): Pausing {
  for (let count = FIRST_STRIDE; run.left >= LEAST_SEARCHED_RUN; count = wholeUnits(count * 1.5)) {
    yield* searchRound(system, run, count);
  }
  yield* system.advanceUntil(0n);
}

function wholeUnits(generations: number): number {
  return Math.ceil(generations / STRIDE_UNIT) * STRIDE_UNIT;
}

function* searchRound(system: Repeating, run: Countdown, count: number): Pausing {
  const seen = new Map<number, bigint>();
  // Equal hashes may mislead again and again, so a round pays for only one proof.
  let mayProve = true;
  for (let stop = 0; stop < 2 * count && run.left >= LEAST_SEARCHED_RUN; stop++) {
    const least = system.leastStride();
    const stride = BigInt(least > count ? wholeUnits(least) : stop < count ? count : 1);
    yield* system.advanceUntil(run.left > stride ? run.left - stride : 0n);
    let hash = 0;
    yield* inPieces(system, (first, last) => {
      hash = (hash + system.hash(first, last)) | 0;
    });
    const distance = (seen.get(hash) ?? run.left) - run.left;
    seen.set(hash, run.left);
    // A hash may leave out what has a period of 2.
    const period = distance % 2n ? 2n * distance : distance;
    if (!period || !mayProve || run.left - period < Math.max(Number(period), system.leastSkip())) continue;
    mayProve = false;
    if (yield* comesBack(system, run.left - period)) {
      system.skip?.(run.left / period);
      run.left %= period;
      return yield* system.advanceUntil(0n);
    }
  }
}

/** Steps until this many generations are left, and tells whether the state is then as it was. */
function* comesBack(system: Repeating, left: bigint): Pausing<boolean> {
  const pieces: Int32Array[] = [];
  yield* inPieces(system, (first, last) => pieces.push(system.state().slice(first, last)));
  yield* system.advanceUntil(left);
  let isSame = true;
  yield* inPieces(system, (first, last) => {
    isSame &&= sameWords(pieces[first / WORDS_PER_PAUSE], system.state().subarray(first, last));
  });
  return isSame;
}

function* inPieces(system: Repeating, visit: (first: number, last: number) => void): Pausing {
  const { length } = system.state();
  for (let first = 0; first < length; first += WORDS_PER_PAUSE) {
    const last = Math.min(first + WORDS_PER_PAUSE, length);
    visit(first, last);
    yield last - first;
  }
}
