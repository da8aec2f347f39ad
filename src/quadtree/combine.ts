import { type Bitmap, blankBitmap, LEAF_LEVEL, LEAF_SIZE, layersOf, liveRow } from "./bitmap.js";
import { PairMemo } from "./fold.js";
import { expand, mapQuadrants, type Quadtree, trim } from "./quadtree.js";
import { type Shape, type ShapeNode, shapeStore } from "./shape.js";

/** How a shape changes the cells under it: "or" overwrites them where it is live, and "erase" kills them there. */
export type Blend = "or" | "xor" | "erase";

/** Writes the blend of two bitmaps to `out`, which may be `under` itself, and has the layers of both. */
function blendBitmaps(under: Bitmap, over: Bitmap, blend: Blend, out: Bitmap): Bitmap {
  const [clears, adds] = [blend !== "xor", blend !== "erase"];
  for (let y = 0; y < LEAF_SIZE; y++) {
    const kept = clears ? ~liveRow(over, y) : -1;
    for (let at = y; at < out.length; at += LEAF_SIZE) {
      out[at] = (at < under.length ? under[at] & kept : 0) ^ (adds && at < over.length ? over[at] : 0);
    }
  }
  return out;
}

/** Lays a shape over a tree. Only the parts that the shape touches are visited, each distinct pair once. */
export function combine<N>(tree: Quadtree<N>, shape: Shape, blend: Blend): Quadtree<N> {
  const { store } = tree;
  const top = Math.max(tree.level, shape.level);
  const isShape = (store as unknown) === shapeStore;
  const scratch: Bitmap[] = [];
  const known = new PairMemo<N, ShapeNode, N>();

  const mergeLeaves = (under: Bitmap, over: Bitmap): N => {
    const layers = Math.max(layersOf(under), layersOf(over));
    scratch[layers] ??= blankBitmap(layers);
    return store.leaf(blendBitmaps(under, over, blend, scratch[layers]));
  };

  const merge = (under: N, over: ShapeNode, level: number): N => {
    if (!over || (!under && blend === "erase")) return under;
    if (!under && isShape) return over as N;
    if (level === LEAF_LEVEL) {
      return under ? mergeLeaves(store.bitmap(under), shapeStore.bitmap(over)) : store.leaf(shapeStore.bitmap(over));
    }
    const find = (): N =>
      mapQuadrants(store, (at) => merge(store.child(under, at), shapeStore.child(over, at), level - 1));
    return shape.isUnshared ? find() : known.get(under, over, find);
  };

  return trim({ store, root: merge(expand(tree, top).root, expand(shape, top).root, top), level: top });
}
