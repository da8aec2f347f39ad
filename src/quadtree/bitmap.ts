// A leaf's cells. A state is spread over layers, one for each of its bits, so that two states cost one bit a cell and
// geometry is the same for any number of states: it is done to each layer in turn.
import { blankArray } from "../slab.js";

export const LEAF_LEVEL = 5;
export const LEAF_SIZE = 32;
/** Enough for 256 states. */
export const MOST_LAYERS = 8;

/**
 * One or more layers, each of 32 rows of 32 cells. Bit x of word 32p + y is bit p of the state of cell (x, y).
 * Layers that are left off are 0.
 */
export type Bitmap = Int32Array;

export const BLANK: Bitmap = /* @__PURE__ */ new Int32Array(LEAF_SIZE);

export function blankBitmap(layers = 1): Bitmap {
  return blankArray(Int32Array, layers * LEAF_SIZE);
}

/** How many layers the states from 0 to `states` − 1 take. */
export function layersFor(states: number): number {
  return 32 - Math.clz32(states - 1);
}

export function layersOf(bitmap: Bitmap): number {
  return bitmap.length >> LEAF_LEVEL;
}

/** The layers up to the last that is not blank. */
export function layersUsed(bitmap: Bitmap): number {
  let end = bitmap.length;
  while (end && !bitmap[end - 1]) end--;
  return (end + LEAF_SIZE - 1) >> LEAF_LEVEL;
}

export function isBlank(bitmap: Bitmap): boolean {
  return !layersUsed(bitmap);
}

/** A copy with this many layers. */
export function copyBitmap(bitmap: Bitmap, layers: number): Bitmap {
  const copy = blankBitmap(layers);
  setBitmap(copy, bitmap);
  return copy;
}

/** Gives one bitmap the cells of another, which may have fewer layers, or blank ones more. */
export function setBitmap(target: Bitmap, source: Bitmap): void {
  if (source.length < target.length) target.fill(0, source.length);
  target.set(source.length > target.length ? source.subarray(0, target.length) : source);
}

/** The cells of row y that are not in state 0. */
export function liveRow(bitmap: Bitmap, y: number): number {
  let bits = bitmap[y];
  for (let at = y + LEAF_SIZE; at < bitmap.length; at += LEAF_SIZE) bits |= bitmap[at];
  return bits;
}

export function stateAt(bitmap: Bitmap, x: number, y: number): number {
  let state = 0;
  for (let at = y; at < bitmap.length; at += LEAF_SIZE) state |= ((bitmap[at] >>> x) & 1) << (at >> LEAF_LEVEL);
  return state;
}

/** The cells of row y that have this state. */
export function stateRow(bitmap: Bitmap, y: number, state: number): number {
  let bits = -1;
  for (let at = y; at < bitmap.length; at += LEAF_SIZE, state >>= 1) bits &= state & 1 ? bitmap[at] : ~bitmap[at];
  // Any bit that is left belongs to a layer that the bitmap leaves off.
  return state ? 0 : bits;
}

/** How many cells are live, or have one live state. */
export function liveCount(bitmap: Bitmap, state?: number): number {
  let count = 0;
  for (let y = 0; y < LEAF_SIZE; y++) count += bitCount(state ? stateRow(bitmap, y, state) : liveRow(bitmap, y));
  return count;
}

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
