// Where a board ends. A field ends on both axes, a tube or a strip on one, and the plane on neither.
import { intersection, NO_RECT } from "../../geometry.js";
import { frameOf, sidesOf } from "../../topology/frame.js";
import type { Rect } from "../../types.js";
import type { Drawable } from "../types.js";

const ORIGIN: Rect<bigint> = { x: 0n, y: 0n, width: 1n, height: 1n };

export function isField(life: Drawable): boolean {
  const { width, height } = sidesOf(life);
  return width !== undefined && height !== undefined;
}

/** The whole of each axis that ends, and the live cells along any other. */
export function extentOf(life: Drawable): Rect<bigint> {
  return frameOf(sidesOf(life), (!isField(life) && life.exact?.bounds) || ORIGIN);
}

/** Whether there is anything to keep in view. An endless board that is empty has nothing. */
export function hasExtent(life: Drawable): boolean {
  return isField(life) || life.bounds !== null;
}

/** The part of a rectangle that is on the board, which may be empty. */
export function clipToBoard(life: Drawable, rect: Rect<bigint>): Rect<bigint> {
  return intersection(rect, frameOf(sidesOf(life), rect)) ?? NO_RECT;
}
