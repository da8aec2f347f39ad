import { clamp } from "../geometry.js";
import type { Rect } from "../types.js";
import { type Bitmap, blankBitmap, LEAF_LEVEL, LEAF_SIZE, layersOf } from "./bitmap.js";
import { folder, PairMemo } from "./fold.js";
import { mapQuadrants, type Quadtree, sideOf, trim } from "./quadtree.js";
import { asLeaf, type Shape, type ShapeNode, shapeStore } from "./shape.js";

/** Copies a tree, or the part of it within a region, as a Shape. Nodes that were shared stay shared. */
export function extract<N>(tree: Quadtree<N>, region?: Rect<bigint>): Shape {
  const { store, root, level: top, isUnshared } = tree;
  const copy = folder<N, ShapeNode>(tree, {
    empty: null,
    leaf: (leaf) => shapeStore.leaf(store.bitmap(leaf)),
    branch: shapeStore.join,
  });

  // A node recurs along an edge of the region with the same cut each time, so cut nodes are remembered too.
  const parts = new PairMemo<N, string, ShapeNode>();
  const cut = (node: N, level: number, edges: bigint[]): ShapeNode => {
    if (!node) return null;
    const side = sideOf(level);
    const clamped = edges.map((edge) => clamp(edge, 0n, side));
    const [left, above, right, below] = clamped;
    if (left >= right || above >= below) return null;
    if (right - left === side && below - above === side) return copy(node, level);
    if (level === LEAF_LEVEL) return cutLeaf(store.bitmap(node), clamped.map(Number));
    return parts.get(node, clamped.join(), () =>
      mapQuadrants(shapeStore, (quadrant) => {
        const x = quadrant & 1 ? side / 2n : 0n;
        const y = quadrant & 2 ? side / 2n : 0n;
        return cut(store.child(node, quadrant), level - 1, [left - x, above - y, right - x, below - y]);
      }),
    );
  };

  if (!region) return { store: shapeStore, root: copy(root, top), level: top, isUnshared };
  const x = region.x + sideOf(top - 1);
  const y = region.y + sideOf(top - 1);
  return trim({
    store: shapeStore,
    root: cut(root, top, [x, y, x + region.width, y + region.height]),
    level: top,
    isUnshared,
  });
}

function cutLeaf(source: Bitmap, [left, above, right, below]: number[]): ShapeNode {
  const columns = (-1 >>> (LEAF_SIZE - (right - left))) << left;
  const bitmap = blankBitmap(layersOf(source));
  for (let layer = 0; layer < source.length; layer += LEAF_SIZE) {
    for (let at = layer + above; at < layer + below; at++) bitmap[at] = source[at] & columns;
  }
  return asLeaf(bitmap);
}
