// A 32 × 32 square of cells as 8 vectors. Lane l of vector v is row 8l + v, so that the rows above and below
// are simply the vectors before and after; only the first and the last need their lanes moved.
import { BITMAP, WORK } from "../memory-map";

export const SQUARE_BYTES: usize = 128;
export const LAST_VECTOR: usize = SQUARE_BYTES - 16;

export function rowOffset(y: i32): usize {
  return ((y & 7) << 4) | ((y & 24) >> 1);
}

export function squareFromBitmap(square: usize): void {
  for (let y = 0; y < 32; y++) store<u32>(square + rowOffset(y), load<u32>(BITMAP + y * 4));
}

export function bitmapFromSquare(square: usize): void {
  for (let y = 0; y < 32; y++) store<u32>(BITMAP + y * 4, load<u32>(square + rowOffset(y)));
}

/** Room for two squares, past all that stepping uses of WORK. */
export const SPARE_SQUARE: usize = WORK + 32768;
