// Where the cells of `life.toArray(view)` lie, worked out from a board's public members.
import { checkRegion } from "../arguments.js";
import { type Blocks, blocksInView, checkOut } from "../board/blocks.js";
import { NO_RECT } from "../geometry.js";
import { frameOf, sidesOf } from "../topology/frame.js";
import type { Rect, View } from "../types.js";
import type { Drawable } from "./types.js";

export function blocksOf(life: Drawable, view: View): Blocks {
  checkOut(view.out);
  return blocksInView(view, {
    get box() {
      return liveBoxOf(life);
    },
    get frame() {
      const sides = sidesOf(life);
      return frameOf(sides, sides.width && sides.height ? NO_RECT : liveBoxOf(life));
    },
  });
}

export function liveBoxOf(life: Drawable): Rect<bigint> {
  const box = life.exact?.bounds ?? life.bounds;
  return box ? checkRegion(box) : NO_RECT;
}
