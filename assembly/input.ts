// Cells on their way into a board, as bytes in SCRATCH.
import { SCRATCH } from "./memory-map";

/** The index of the first byte that is neither 0 nor 1, or −1. */
export function findNonCell(count: i32): i32 {
  let index = 0;
  while (index + 16 <= count && !v128.any_true(v128.andnot(v128.load(index, SCRATCH), i8x16.splat(1)))) index += 16;
  for (; index < count; index++) if (load<u8>(index, SCRATCH) > 1) return index;
  return -1;
}

const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;
const TWO_TO_53: f64 = 9007199254740992;

/**
 * Cells `first` onward of a random board, counted in reading order. Cell i is alive when output i of SplitMix64,
 * read as a 53-bit fraction, is below the density. Saved seeds depend on this: it must never change.
 */
export function fillRandom(seed: u64, density: f64, first: f64, count: i32): void {
  const threshold = <u64>ceil(density * TWO_TO_53);
  let state = seed + <u64>first * GOLDEN_GAMMA;
  for (let index = 0; index < count; index++) {
    state += GOLDEN_GAMMA;
    let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    mixed ^= mixed >> 31;
    store<u8>(index, mixed >> 11 < threshold, SCRATCH);
  }
}
