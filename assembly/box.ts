// The box around live cells, gathered at BITMAP as four 64-bit integers: left, top, right and bottom, inclusive.
import { BITMAP } from "./memory-map";

export function resetBox(): void {
  v128.store(BITMAP, i64x2.splat(i64.MAX_VALUE));
  v128.store(BITMAP, i64x2.splat(i64.MIN_VALUE), 16);
}

export function widenBox(left: i64, top: i64, right: i64, bottom: i64): void {
  store<i64>(BITMAP, min(left, load<i64>(BITMAP)));
  store<i64>(BITMAP, min(top, load<i64>(BITMAP, 8)), 8);
  store<i64>(BITMAP, max(right, load<i64>(BITMAP, 16)), 16);
  store<i64>(BITMAP, max(bottom, load<i64>(BITMAP, 24)), 24);
}
