// Wide rules: weighted sums over a patch of cells, a byte each, that holds a 32 × 32 block and a margin around it.
//
// PROGRAM holds the lowest possible sum, then groups of taps, then 0. A group is: its count of taps, a bias, and for
// each tap a word of two halves, offset and weight. A group's sum plus its bias always fits in a byte, so one
// 16-bit multiply serves two cells. The biases add up to minus the lowest sum, which makes the total an index.
import { BITMAP, SCRATCH, SUM_TABLE, WORK } from "../memory-map";
import { packWord } from "./bits";
import { PROGRAM } from "./rule";

export const PATCH_MARGIN = 8;
/** Room for the block and both margins, and for a vector store to run past them. */
export const PATCH_PITCH = 80;
const SUMS: usize = WORK;
const STATES: usize = WORK + 64;
/** The block's top-left cell. */
export const PATCH: usize = STATES + 32 * 32 + (PATCH_MARGIN + 1) * PATCH_PITCH;

/** Leaves a row's 32 biased sums at SUMS. */
function sumRow(cells: usize): void {
  let sums0 = i32x4.splat(0);
  let sums1 = sums0;
  let sums2 = sums0;
  let sums3 = sums0;
  for (let word = PROGRAM + 4; load<u32>(word); ) {
    const end = word + 8 + load<u32>(word) * 4;
    let left = v128.load8_splat(word, 4);
    let right = left;
    for (word += 8; word < end; word += 4) {
      const tap = cells + load<i16>(word);
      const weight = v128.load16_splat(word, 2);
      left = i16x8.add(left, i16x8.mul(v128.load(tap), weight));
      right = i16x8.add(right, i16x8.mul(v128.load(tap, 16), weight));
    }
    sums0 = i16x8.add(sums0, i16x8.extend_low_i8x16_u(left));
    sums1 = i16x8.add(sums1, i16x8.extend_high_i8x16_u(left));
    sums2 = i16x8.add(sums2, i16x8.extend_low_i8x16_u(right));
    sums3 = i16x8.add(sums3, i16x8.extend_high_i8x16_u(right));
  }
  v128.store(SUMS, sums0);
  v128.store(SUMS, sums1, 16);
  v128.store(SUMS, sums2, 32);
  v128.store(SUMS, sums3, 48);
}

/** Writes the block's true sums to SCRATCH, as 32 × 32 words. */
export function sumPatch(rows: i32): void {
  for (let y = 0; y < rows; y++) {
    sumRow(PATCH + y * PATCH_PITCH);
    for (let x = 0; x < 32; x++) store<i32>(SCRATCH + (y * 32 + x) * 4, load<i32>(PROGRAM) + load<u16>(SUMS + x * 2));
  }
}

function outcomeOf(sum: usize): u32 {
  return load<u8>(load<u16>(sum), SUM_TABLE);
}

/** Writes the block's next generation to BITMAP. In SUM_TABLE, bit 0 is birth and bit 1 survival. */
export function stepPatch(rows: i32): void {
  for (let y = 0; y < rows; y++) {
    sumRow(PATCH + y * PATCH_PITCH);
    for (let x: usize = 0; x < 32; x += 4) {
      const sum = SUMS + x * 2;
      const outcomes = outcomeOf(sum) | (outcomeOf(sum + 2) << 8) | (outcomeOf(sum + 4) << 16);
      store<u32>(STATES + y * 32 + x, outcomes | (outcomeOf(sum + 6) << 24));
    }
  }
  for (let y = 0; y < rows; y++) {
    const alive = packWord(PATCH + y * PATCH_PITCH, 0, 32);
    store<u32>(
      BITMAP + y * 4,
      (packWord(STATES + y * 32, 0, 32) & ~alive) | (packWord(STATES + y * 32, 1, 32) & alive),
    );
  }
}
