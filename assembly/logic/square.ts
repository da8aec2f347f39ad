// A 32 × 32 square of cells as 8 vectors. Lane l of vector v is row 8l + v, so that the rows above and below
// are simply the vectors before and after; only the first and the last need their lanes moved.
import { BITMAP, WORK } from "../memory-map";
import { stepStaged } from "./column";
import { STAGED_ROWS, stage } from "./planes";

export const SQUARE_BYTES: usize = 128;
export const LAST_VECTOR: usize = SQUARE_BYTES - 16;

export function rowOffset(y: i32): usize {
  return ((y & 7) << 4) | ((y & 24) >> 1);
}

/** The rows above a square's first vector, from its last vector and that of the square to the north. */
export function rowsAbove(north: v128, last: v128): v128 {
  return i32x4.shuffle(north, last, 3, 4, 5, 6);
}

/** The rows below a square's last vector, from its first vector and that of the square to the south. */
export function rowsBelow(first: v128, south: v128): v128 {
  return i32x4.shuffle(first, south, 1, 2, 3, 4);
}

export function squareFromBitmap(square: usize): void {
  for (let y = 0; y < 32; y++) store<u32>(square + rowOffset(y), load<u32>(BITMAP + y * 4));
}

export function bitmapFromSquare(square: usize): void {
  for (let y = 0; y < 32; y++) store<u32>(BITMAP + y * 4, load<u32>(square + rowOffset(y)));
}

function stageAlone(row: i32, cells: v128): void {
  inline.always(stage(row, i32x4.add(cells, cells), cells, i32x4.shr_u(cells, 1)));
}

/** Steps a square with nothing around it, so each generation spoils one more ring. Returns the result's address. */
export function advanceSquare(square: usize, generations: i32): usize {
  for (; generations > 0; generations--) {
    const first = v128.load(square);
    const last = v128.load(square, LAST_VECTOR);
    inline.always(stageAlone(-1, rowsAbove(last, last)));
    for (let row = 0; row < STAGED_ROWS; row++) inline.always(stageAlone(row, v128.load(square + row * 16)));
    inline.always(stageAlone(STAGED_ROWS, rowsBelow(first, first)));
    square = stepStaged();
  }
  return square;
}

/** Past all that stepping uses of WORK. */
export const SPARE_SQUARE: usize = WORK + 32768;

/** Steps BITMAP in place, for a pattern that will not reach its edge. */
export function advanceBitmap(generations: i32): void {
  squareFromBitmap(SPARE_SQUARE);
  bitmapFromSquare(advanceSquare(SPARE_SQUARE, generations));
}
