import { clamp } from "../geometry.js";
import type { Rect } from "../types.js";
import { BLANK, type Shape, type ShapeNode, shapeStore } from "./shape.js";
import { LEAF_LEVEL, LEAF_SIZE, mapQuadrants, sideOf, type Tree, trim } from "./tree.js";

/** Copies a tree, or the part of it within a region, as a Shape. Nodes that were shared stay shared. */
export function extract<N>({ store, root, level: top }: Tree<N>, region?: Rect<bigint>): Shape {
  const whole = new Map<N, ShapeNode>();
  const copy = (node: N, level: number): ShapeNode => {
    if (!node) return null;
    let copied = whole.get(node);
    if (!copied) {
      copied =
        level === LEAF_LEVEL
          ? shapeStore.leaf(store.bitmap(node))
          : mapQuadrants(shapeStore, (quadrant) => copy(store.child(node, quadrant), level - 1));
      whole.set(node, copied);
    }
    return copied;
  };

  // A node recurs along an edge of the region with the same cut each time, so cut nodes are remembered too.
  const parts = new Map<N, Map<string, ShapeNode>>();
  const cut = (node: N, level: number, edges: bigint[]): ShapeNode => {
    if (!node) return null;
    const side = sideOf(level);
    const clamped = edges.map((edge) => clamp(edge, 0n, side));
    const [left, above, right, below] = clamped;
    if (left >= right || above >= below) return null;
    if (right - left === side && below - above === side) return copy(node, level);
    if (level === LEAF_LEVEL) {
      const columns = (-1 >>> (LEAF_SIZE - Number(right - left))) << Number(left);
      const bitmap = store.bitmap(node);
      return shapeStore.leaf(BLANK.map((_, y) => (y >= above && y < below ? bitmap[y] & columns : 0)));
    }
    const cuts = parts.get(node) ?? new Map<string, ShapeNode>();
    const key = clamped.join();
    let part = cuts.get(key);
    if (part === undefined) {
      part = mapQuadrants(shapeStore, (quadrant) => {
        const x = quadrant & 1 ? side / 2n : 0n;
        const y = quadrant & 2 ? side / 2n : 0n;
        return cut(store.child(node, quadrant), level - 1, [left - x, above - y, right - x, below - y]);
      });
      parts.set(node, cuts.set(key, part));
    }
    return part;
  };

  if (!region) return { store: shapeStore, root: copy(root, top), level: top };
  const x = region.x + sideOf(top - 1);
  const y = region.y + sideOf(top - 1);
  return trim({ store: shapeStore, root: cut(root, top, [x, y, x + region.width, y + region.height]), level: top });
}
