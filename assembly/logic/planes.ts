// A staging area for eight rows of vectors and the row on each side of them.
//
//   PLANES − PLANE_BYTES   ten vectors: each cell's west neighbour
//   PLANES                 ten vectors: the cells
//   PLANES + PLANE_BYTES   ten vectors: each cell's east neighbour
import { WORK } from "../memory-map";

export const STAGED_ROWS = 8;
export const STAGED_BYTES: usize = STAGED_ROWS * 16;
export const PLANE_BYTES: usize = STAGED_BYTES + 32;
/** The first of the eight rows of cells. */
export const PLANES: usize = WORK + PLANE_BYTES + 16;
export const AFTER_PLANES: usize = WORK + 512;

/** Rows count from −1 to 8. */
export function stage(row: i32, west: v128, cells: v128, east: v128): void {
  v128.store(PLANES - PLANE_BYTES + row * 16, west);
  v128.store(PLANES + row * 16, cells);
  v128.store(PLANES + PLANE_BYTES + row * 16, east);
}
