import { BLANK, type Shape, type ShapeNode, shapeStore } from "./shape.js";
import { type Bitmap, expand, LEAF_LEVEL, LEAF_SIZE, mapQuadrants, type Tree, trim } from "./tree.js";

/** How the cells of a shape change those under it. */
export type Blend = "or" | "xor" | "erase";

function blendBitmaps(under: Bitmap, over: Bitmap, blend: Blend, out: Bitmap): Bitmap {
  for (let y = 0; y < LEAF_SIZE; y++) {
    out[y] = blend === "or" ? under[y] | over[y] : blend === "xor" ? under[y] ^ over[y] : under[y] & ~over[y];
  }
  return out;
}

/** Lays a shape over a tree. Only the parts that the shape touches are visited, each distinct pair once. */
export function combine<N>(tree: Tree<N>, shape: Shape, blend: Blend): Tree<N> {
  const { store } = tree;
  const top = Math.max(tree.level, shape.level);
  const blended = BLANK.slice();
  const known = new Map<N, Map<ShapeNode, N>>();

  const merge = (under: N, over: ShapeNode, level: number): N => {
    if (!over || (!under && blend === "erase")) return under;
    if (level === LEAF_LEVEL) {
      const bitmap = shapeStore.bitmap(over);
      return store.leaf(under ? blendBitmaps(store.bitmap(under), bitmap, blend, blended) : bitmap);
    }
    const results = known.get(under) ?? new Map<ShapeNode, N>();
    let node = results.get(over);
    if (node === undefined) {
      known.set(under, results);
      node = mapQuadrants(store, (quadrant) =>
        merge(store.child(under, quadrant), shapeStore.child(over, quadrant), level - 1),
      );
      results.set(over, node);
    }
    return node;
  };

  return trim({ store, root: merge(expand(tree, top).root, expand(shape, top).root, top), level: top });
}

export function sameCells(one: Shape, other: Shape): boolean {
  return !combine(one, other, "xor").root;
}
