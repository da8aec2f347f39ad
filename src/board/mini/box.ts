import type { RunVisitor } from "../../formats/mini.js";
import { toRect } from "../../geometry.js";
import type { Rect } from "../../types.js";

/** The box around the runs that a walk visits, none of which may be at a negative coordinate. */
export function boxOf(walk: (visit: RunVisitor) => void): Rect<bigint> | null {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  walk((x, y, length = 1) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + length);
    bottom = Math.max(bottom, y + 1);
  });
  return right ? toRect(left, top, right - left, bottom - top) : null;
}
