// Two-state rules with any weights up to 15 × 15, on a sector of 32 × 32 cells (patch.ts).
//
// Each cell is first stacked with the three below it, as a number of four bits. A tap looks that number up in a
// table of 16 partial sums, so one swizzle serves four weights for 16 cells.
//
// The data is the address of the outcomes, then groups of taps, then 0. A group is its count of taps, then each tap's
// offset and table. Tables count up from their own lowest sum, so a group fits in a byte and the total is an index.
//
// A cell's key is twice its total, plus its state. The outcomes are a set of the keys that live, a bit each, from which the
// empty pages of 128 keys are left out: the count of pages, then each page's first byte number and its 16 bytes.
import { WORK } from "../memory-map";
import { AFTER_PATCH, patch } from "../patch";

const MARGIN = 8;
/** src/programs/wide-tables.ts lays the patch out at this pitch. */
const PITCH = 80;
/** A tap or a page: a word, then a table. */
const ENTRY_BYTES: usize = 20;
/** The sector's sums, of 16 bits each. */
const SUMS: usize = WORK;
const SUMS_PITCH: usize = 64;

/** In place. A cell's own state stays in bit 0. */
function stackCells(rows: i32): void {
  const top = patch().cells - MARGIN * PITCH - MARGIN;
  const stackable = i8x16.splat(15);
  for (let x = 0; x < 32 + 2 * MARGIN; x += 16) {
    let stack = i8x16.splat(0);
    for (let at = top + (rows + 2 * MARGIN - 1) * PITCH + x; at >= top; at -= PITCH) {
      stack = v128.and(v128.or(i8x16.add(stack, stack), v128.load(at)), stackable);
      v128.store(at, stack);
    }
  }
}

function addBytes(sums: usize, bytes: v128): void {
  v128.store(sums, i16x8.add(v128.load(sums), i16x8.extend_low_i8x16_u(bytes)));
  v128.store(sums, i16x8.add(v128.load(sums, 16), i16x8.extend_high_i8x16_u(bytes)), 16);
}

/** Adds to the sums of two rows. */
function sumRows(cells: usize, sums: usize): void {
  for (let word = AFTER_PATCH + 4; load<u32>(word); ) {
    const end = word + 4 + load<u32>(word) * ENTRY_BYTES;
    let upperLeft = i8x16.splat(0);
    let upperRight = upperLeft;
    let lowerLeft = upperLeft;
    let lowerRight = upperLeft;
    word += 4;
    do {
      const tap = cells + load<i32>(word);
      const table = v128.load(word, 4);
      upperLeft = i8x16.add(upperLeft, i8x16.swizzle(table, v128.load(tap)));
      upperRight = i8x16.add(upperRight, i8x16.swizzle(table, v128.load(tap, 16)));
      lowerLeft = i8x16.add(lowerLeft, i8x16.swizzle(table, v128.load(tap, PITCH)));
      lowerRight = i8x16.add(lowerRight, i8x16.swizzle(table, v128.load(tap, PITCH + 16)));
      word += ENTRY_BYTES;
    } while (word < end);
    inline.always(addBytes(sums, upperLeft));
    inline.always(addBytes(sums + 32, upperRight));
    inline.always(addBytes(sums + SUMS_PITCH, lowerLeft));
    inline.always(addBytes(sums + SUMS_PITCH + 32, lowerRight));
  }
}

function keysOf(sums: usize, states: v128): v128 {
  return i16x8.add(i16x8.add(v128.load(sums), v128.load(sums)), states);
}

/** The next states of 16 cells. */
function outcomesOf(cells: usize, sums: usize): v128 {
  const states = v128.and(v128.load(cells), i8x16.splat(1));
  const left = keysOf(sums, i16x8.extend_low_i8x16_u(states));
  const right = keysOf(sums + 16, i16x8.extend_high_i8x16_u(states));
  const outcomes = load<u32>(AFTER_PATCH);
  const end = outcomes + 4 + load<u32>(outcomes) * ENTRY_BYTES;
  let bytes = i8x16.splat(0);
  for (let page = outcomes + 4; page < end; page += ENTRY_BYTES) {
    // Narrowing saturates, and a swizzle gives 0 for a key outside the page.
    const first = v128.load16_splat(page);
    const index = i8x16.narrow_i16x8_s(i16x8.sub(i16x8.shr_u(left, 3), first), i16x8.sub(i16x8.shr_u(right, 3), first));
    bytes = v128.or(bytes, i8x16.swizzle(v128.load(page, 4), index));
  }
  const seven = i16x8.splat(7);
  const bitNumbers = i8x16.narrow_i16x8_s(v128.and(left, seven), v128.and(right, seven));
  const bits = i8x16.swizzle(i64x2.splat(0x8040201008040201), bitNumbers);
  return i8x16.min_u(v128.and(bytes, bits), i8x16.splat(1));
}

export function stepPatch(_width: i32, rows: i32): void {
  stackCells(rows);
  memory.fill(SUMS, 0, 32 * SUMS_PITCH);
  for (let y = 0; y < rows; y += 2) sumRows(patch().cells + y * PITCH, SUMS + y * SUMS_PITCH);
  for (let half = 0; half < 2 * rows; half++) {
    const offset = (half >> 1) * PITCH + (half & 1) * 16;
    v128.store(patch().results + offset, outcomesOf(patch().cells + offset, SUMS + half * 32));
  }
}
