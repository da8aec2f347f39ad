import type { Rect, Transform } from "../types.js";
import { type Bitmap, blankBitmap, LEAF_SIZE, layersOf, lowestBit } from "./bitmap.js";
import { fold } from "./fold.js";
import { mapQuadrants } from "./quadtree.js";
import { type Shape, type ShapeNode, shapeStore as store } from "./shape.js";

export const FLIP_X = 1;
export const FLIP_Y = 2;
export const SWAP_AXES = 4;

/** Each symmetry of the square, as a swap of the axes and then flips. A flip takes x to −1 − x. */
export const STEPS: Record<Transform, number> = {
  identity: 0,
  rotate90: SWAP_AXES | FLIP_X,
  rotate180: FLIP_X | FLIP_Y,
  rotate270: SWAP_AXES | FLIP_Y,
  flipX: FLIP_X,
  flipY: FLIP_Y,
  transpose: SWAP_AXES,
  antitranspose: SWAP_AXES | FLIP_X | FLIP_Y,
};

export const TRANSFORMS = /* @__PURE__ */ Object.keys(STEPS) as readonly Transform[];

/** Rotates or reflects a shape about the centre of its root. */
export function orient(shape: Shape, transform: Transform): Shape {
  const steps = STEPS[transform];
  if (!steps) return shape;
  const root = fold<ShapeNode, ShapeNode>(shape, {
    empty: null,
    leaf: (leaf) => orientBitmap(store.bitmap(leaf), steps),
    branch: (...turned) => mapQuadrants(store, (quadrant) => turned[sourceQuadrant(quadrant, steps)] as ShapeNode),
  });
  return { ...shape, root };
}

/** Where `orient` takes a rectangle. */
export function orientRect(rect: Rect<bigint>, transform: Transform): Rect<bigint> {
  const steps = STEPS[transform];
  const swapped = { x: rect.y, y: rect.x, width: rect.height, height: rect.width };
  const { x, y, width, height } = steps & SWAP_AXES ? swapped : rect;
  return { x: steps & FLIP_X ? -x - width : x, y: steps & FLIP_Y ? -y - height : y, width, height };
}

function sourceQuadrant(quadrant: number, steps: number): number {
  const unflipped = quadrant ^ (steps & (FLIP_X | FLIP_Y));
  return steps & SWAP_AXES ? (unflipped >> 1) | ((unflipped & 1) << 1) : unflipped;
}

function orientBitmap(source: Bitmap, steps: number): Bitmap {
  const bitmap = blankBitmap(layersOf(source));
  const flipX = steps & FLIP_X ? LEAF_SIZE - 1 : 0;
  const flipY = steps & FLIP_Y ? LEAF_SIZE - 1 : 0;
  for (let at = 0; at < source.length; at++) {
    const y = at % LEAF_SIZE;
    for (let bits = source[at]; bits; bits &= bits - 1) {
      const x = lowestBit(bits);
      if (steps & SWAP_AXES) bitmap[at - y + (x ^ flipY)] |= 1 << (y ^ flipX);
      else bitmap[at ^ flipY] |= 1 << (x ^ flipX);
    }
  }
  return bitmap;
}
