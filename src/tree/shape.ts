// A Shape is a tree of plain objects. Cells travel in this form between engines, and to and from files.
import { type Bitmap, LEAF_SIZE, LEAST_ROOT_LEVEL, type Store, type Tree } from "./tree.js";

export type ShapeNode = Bitmap | readonly ShapeNode[] | null;
export type Shape = Tree<ShapeNode>;

/** A typed array with a buffer of its own is slow to make, so bitmaps are cut from larger ones. */
const SLAB_WORDS = 64 * LEAF_SIZE;
let slab: ArrayBuffer | undefined;
let slabUsed = 0;

export function blankBitmap(): Bitmap {
  if (!slab || slabUsed === SLAB_WORDS) {
    slab = new ArrayBuffer(SLAB_WORDS * Int32Array.BYTES_PER_ELEMENT);
    slabUsed = 0;
  }
  const bitmap = new Int32Array(slab, slabUsed * Int32Array.BYTES_PER_ELEMENT, LEAF_SIZE);
  slabUsed += LEAF_SIZE;
  return bitmap;
}

export function isBlank(bitmap: Bitmap): boolean {
  for (let y = 0; y < LEAF_SIZE; y++) if (bitmap[y]) return false;
  return true;
}

export const BLANK: Bitmap = /* @__PURE__ */ new Int32Array(LEAF_SIZE);

export const shapeStore: Store<ShapeNode> = {
  empty: null,
  child: (branch, quadrant) => branch && (branch as readonly ShapeNode[])[quadrant],
  bitmap: (leaf) => (leaf as Bitmap | null) ?? BLANK,
  join: (nw, ne, sw, se) => (nw || ne || sw || se ? [nw, ne, sw, se] : null),
  leaf(bitmap) {
    if (isBlank(bitmap)) return null;
    const copy = blankBitmap();
    copy.set(bitmap);
    return copy;
  },
};

export const EMPTY_SHAPE: Shape = { store: shapeStore, root: null, level: LEAST_ROOT_LEVEL };
