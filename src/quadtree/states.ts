// Changes that concern the states of cells, and not their places.
import { max } from "../geometry.js";
import type { Rect } from "../types.js";
import { type Bitmap, blankBitmap, LEAF_LEVEL, LEAF_SIZE } from "./bitmap.js";
import { combine } from "./combine.js";
import { extract } from "./extract.js";
import { fold } from "./fold.js";
import { bitLength, LEAST_ROOT_LEVEL, trim } from "./quadtree.js";
import { type Shape, type ShapeNode, shapeStore as store } from "./shape.js";

/** The cells of odd states, all in state 1. */
export function oddCells(shape: Shape): Shape {
  return mapLeaves(shape, (bitmap) => bitmap.subarray(0, LEAF_SIZE));
}

/** Changes each distinct leaf. What `change` returns is copied. */
export function mapLeaves(shape: Shape, change: (bitmap: Bitmap) => Bitmap): Shape {
  const root = fold<ShapeNode, ShapeNode>(shape, {
    empty: null,
    leaf: (leaf) => store.leaf(change(store.bitmap(leaf))),
    branch: store.join,
  });
  return trim({ ...shape, root });
}

/** Two-state cells, with live and dead swapped within a rectangle. */
export function complement(shape: Shape, area: Rect<bigint>): Shape {
  const reach = [-area.x, -area.y, area.x + area.width, area.y + area.height].reduce(max);
  const level = Math.max(bitLength(reach) + 1, LEAST_ROOT_LEVEL);
  let root: ShapeNode = blankBitmap().fill(-1);
  for (let reached = LEAF_LEVEL; reached < level; reached++) root = [root, root, root, root];
  return combine(extract({ store, root, level }, area), shape, "xor");
}
