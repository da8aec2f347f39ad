// A staging area, where eight rows of vectors are laid out with their neighbours, whichever engine they came from.
// It has a slot for each layer, and a spare one. Around a slot's address are
//
//   − SIDE_BYTES   ten vectors: each cell's west neighbour
//   0              ten vectors: the cells, from the row above the eight to the row below
//   + SIDE_BYTES   ten vectors: each cell's east neighbour
import { MAX_LAYERS, WORK } from "../memory-map";
import { SIDE_BYTES, STAGED_ROWS } from "./sizes";

export const STAGED_BYTES: usize = STAGED_ROWS * 16;
export const SLOT_BYTES: usize = 3 * SIDE_BYTES;
/** From a slot's first byte to its address, which is that of the first of the eight rows of cells. */
export const SLOT_LEAD: usize = SIDE_BYTES + 16;
/** The slot of layer 0. */
export const STAGED: usize = WORK + SLOT_LEAD;
export const SPARE_SLOT: usize = STAGED + MAX_LAYERS * SLOT_BYTES;
/** The next generation: eight vectors for each layer in turn. */
export const RESULTS: usize = WORK + (MAX_LAYERS + 2) * SLOT_BYTES;
export const AFTER_RESULTS: usize = RESULTS + MAX_LAYERS * STAGED_BYTES;

/** Rows count from −1 to 8. */
export function stage(slot: usize, row: i32, west: v128, cells: v128, east: v128): void {
  const first = slot - SLOT_LEAD + (row + 1) * 16;
  v128.store(first, west);
  v128.store(first, cells, SIDE_BYTES);
  v128.store(first, east, 2 * SIDE_BYTES);
}
