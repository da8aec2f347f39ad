// A fixed square of the plane, cut into 16 × 16 tiles. What changes in a soup is a few small spots, which fill little
// of the general engine's 32 × 32 tiles. Smaller ones pay only if they cost almost nothing to find and to wake, so
// here a tile's address follows from its place, and a set of tiles is a bitmap.
//
//   DATA:    the set of tiles due │ the set in use │ a list of tiles │ columns of tiles │ END
//   set:     a bit for each tile, in reading order │ a bit for each 64-bit word of those, set unless it is 0
//   column:  even rows of cells │ odd rows │ the same two for odd generations
//
// A row is 16 bits, so a tile is two vectors. The rows above and below either one are the other, or nearly so.
import { DATA, STATE } from "../memory-map";

/** In tiles. A row of tiles is three words of a set, and a soup starts well inside the middle one. */
export const SIDE: u32 = 192;
export const WORDS_PER_ROW: u32 = SIDE / 64;
const ROW_BYTES: usize = WORDS_PER_ROW * 8;
/** The origin, in cells from the top and from the left. */
export const ORIGIN: i32 = SIDE * 8;

export const WORDS: u32 = SIDE * WORDS_PER_ROW;
export const SUMMARY: usize = WORDS * 8;
const SET_BYTES: usize = SUMMARY + 128;
export const DUE: usize = DATA;
export const USED: usize = DUE + SET_BYTES;
export const LIST: usize = USED + SET_BYTES;

export const ODD_ROWS: usize = SIDE * 16;
export const GENERATION_BYTES: usize = 2 * ODD_ROWS;
/** The extra cache line keeps neighbouring columns from competing for one place in the cache. */
export const COLUMN_BYTES: usize = 2 * GENERATION_BYTES + 64;
const COLUMNS: usize = LIST + SIDE * SIDE * 8;
export const END: usize = COLUMNS + SIDE * COLUMN_BYTES;

export function parity(): u32 {
  return load<u32>(STATE);
}

export function setParity(value: u32): void {
  store<u32>(STATE, value);
}

/** The first word of a set, from this one on, that is not 0; or WORDS. */
export function nextWord(set: usize, word: u32): u32 {
  for (; word < WORDS; word = (word | 63) + 1) {
    const words = load<u64>(set + (word >> 6) * 8, SUMMARY) >> word;
    if (words) return word + <u32>ctz(words);
  }
  return WORDS;
}

export function has(set: usize, index: u32): bool {
  return ((load<u64>(set + (index >> 6) * 8) >> index) & 1) !== 0;
}

/** Adds the tiles of one word to a set. */
export function include(set: usize, word: u32, tiles: u64): void {
  store<u64>(set + word * 8, load<u64>(set + word * 8) | tiles);
  const summary = set + (word >> 6) * 8;
  store<u64>(summary, load<u64>(summary, SUMMARY) | ((<u64>(tiles !== 0)) << word), SUMMARY);
}

/** Adds up to three tiles side by side, the lowest bit of `tiles` standing for the tile with this index. */
export function includeThree(set: usize, index: u32, tiles: u64): void {
  inline.always(include(set, index >> 6, tiles << index));
  if ((index & 63) > 61) include(set, (index >> 6) + 1, tiles >> -(<u64>index));
}

/** The same for three rows, from the one with this index down. Nearly always they share a shift and a summary word. */
export function includeNine(set: usize, index: u32, north: u64, middle: u64, south: u64): void {
  const word = index >> 6;
  if ((index & 63) > 61 || (word & 63) > 63 - 2 * WORDS_PER_ROW) {
    includeThree(set, index, north);
    includeThree(set, index + SIDE, middle);
    includeThree(set, index + 2 * SIDE, south);
    return;
  }
  const at = set + word * 8;
  store<u64>(at, load<u64>(at) | (north << index));
  store<u64>(at, load<u64>(at, ROW_BYTES) | (middle << index), ROW_BYTES);
  store<u64>(at, load<u64>(at, 2 * ROW_BYTES) | (south << index), 2 * ROW_BYTES);
  const words =
    <u32>(north !== 0) | ((<u32>(middle !== 0)) << WORDS_PER_ROW) | ((<u32>(south !== 0)) << (2 * WORDS_PER_ROW));
  const summary = set + (word >> 6) * 8;
  store<u64>(summary, load<u64>(summary, SUMMARY) | ((<u64>words) << word), SUMMARY);
}

/** The address of the tile with an index, in even generations. */
export function tileAt(index: u32): usize {
  return COLUMNS + (index % SIDE) * COLUMN_BYTES + (index / SIDE) * 16;
}

/** The address of one row of a tile. */
export function rowOf(tile: usize, row: u32): usize {
  return tile + (row & 1) * ODD_ROWS + (row & 14);
}
