// The box around live cells, as four 64-bit integers: left, top, right and bottom, inclusive. JavaScript reads it at BITMAP.
import { BITMAP } from "./memory-map";

export const BOX_BYTES: usize = 32;

export function resetBox(box: usize = BITMAP): void {
  v128.store(box, i64x2.splat(i64.MAX_VALUE));
  v128.store(box, i64x2.splat(i64.MIN_VALUE), 16);
}

export function widenBox(left: i64, top: i64, right: i64, bottom: i64, box: usize = BITMAP): void {
  store<i64>(box, min(left, load<i64>(box)));
  store<i64>(box, min(top, load<i64>(box, 8)), 8);
  store<i64>(box, max(right, load<i64>(box, 16)), 16);
  store<i64>(box, max(bottom, load<i64>(box, 24)), 24);
}
