// A 32 × 32 square of cells as 8 vectors. Lane l of vector v is row 8l + v, so that the rows above and below
// are simply the vectors before and after; only the first and the last need their lanes moved.
import { BITMAP } from "../memory-map";

export { LAST_VECTOR, SPARE_SQUARE, SQUARE_BYTES } from "./sizes";

export function rowOffset(y: i32): usize {
  return ((y & 7) << 4) | ((y & 24) >> 1);
}

/** A bit for each row that has a marked cell, given one of a square's vectors. */
export function rowsOf(cells: v128, vector: u32): u32 {
  // The product moves bit l of the mask to bit 8l.
  return ((i32x4.bitmask(i32x4.ne(cells, i32x4.splat(0))) * 0x204081) & 0x1010101) << vector;
}

/** A bit for each column that has a marked cell. */
export function columnsOf(cells: v128): u32 {
  const halves = v128.or(cells, i32x4.shuffle(cells, cells, 2, 3, 2, 3));
  return i32x4.extract_lane(v128.or(halves, i32x4.shuffle(halves, halves, 1, 1, 1, 1)), 0);
}

export function squareFromBitmap(square: usize, bitmap: usize = BITMAP): void {
  for (let y = 0; y < 32; y++) store<u32>(square + rowOffset(y), load<u32>(bitmap + y * 4));
}

export function bitmapFromSquare(square: usize, bitmap: usize = BITMAP): void {
  for (let y = 0; y < 32; y++) store<u32>(bitmap + y * 4, load<u32>(square + rowOffset(y)));
}
