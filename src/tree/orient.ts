import type { Rect, Transform } from "../types.js";
import { lowestBit } from "./measure.js";
import { blankBitmap, type Shape, type ShapeNode, shapeStore as store } from "./shape.js";
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, mapQuadrants } from "./tree.js";

const FLIP_X = 1;
const FLIP_Y = 2;
const SWAP_AXES = 4;

/** Each symmetry of the square, as a swap of the axes and then flips. A flip takes x to −1 − x. */
const STEPS: Record<Transform, number> = {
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
  const known = new Map<ShapeNode, ShapeNode>();
  const turn = (node: ShapeNode, level: number): ShapeNode => {
    if (!node) return null;
    let turned = known.get(node);
    if (!turned) {
      turned =
        level === LEAF_LEVEL
          ? orientBitmap(store.bitmap(node), steps)
          : mapQuadrants(store, (quadrant) => turn(store.child(node, sourceQuadrant(quadrant, steps)), level - 1));
      known.set(node, turned);
    }
    return turned;
  };
  return { ...shape, root: turn(shape.root, shape.level) };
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
  const bitmap = blankBitmap();
  const flipX = steps & FLIP_X ? LEAF_SIZE - 1 : 0;
  const flipY = steps & FLIP_Y ? LEAF_SIZE - 1 : 0;
  for (let y = 0; y < LEAF_SIZE; y++) {
    for (let bits = source[y]; bits; bits &= bits - 1) {
      const x = lowestBit(bits);
      if (steps & SWAP_AXES) bitmap[x ^ flipY] |= 1 << (y ^ flipX);
      else bitmap[y ^ flipY] |= 1 << (x ^ flipX);
    }
  }
  return bitmap;
}
