// A Shape is a tree of plain objects. Cells travel in this form between engines, and to and from files.
import { type Bitmap, BLANK, copyBitmap, layersOf, layersUsed } from "./bitmap.js";
import { LEAST_ROOT_LEVEL, type Quadtree, type Store } from "./quadtree.js";

/** A leaf's last layer is never blank, so equal cells have equal bitmaps. */
export type ShapeNode = Bitmap | readonly ShapeNode[] | null;
export type Shape = Quadtree<ShapeNode>;

export const shapeStore: Store<ShapeNode> = {
  empty: null,
  child: (branch, quadrant) => branch && (branch as readonly ShapeNode[])[quadrant],
  bitmap: (leaf) => (leaf as Bitmap | null) ?? BLANK,
  join: (nw, ne, sw, se) => (nw || ne || sw || se ? [nw, ne, sw, se] : null),
  leaf(bitmap) {
    const layers = layersUsed(bitmap);
    return layers ? copyBitmap(bitmap, layers) : null;
  },
};

/** The leaf for a new bitmap that the caller has no more use for. */
export function asLeaf(bitmap: Bitmap): ShapeNode {
  return layersUsed(bitmap) === layersOf(bitmap) ? bitmap : shapeStore.leaf(bitmap);
}

export const EMPTY_SHAPE: Shape = { store: shapeStore, root: null, level: LEAST_ROOT_LEVEL };
