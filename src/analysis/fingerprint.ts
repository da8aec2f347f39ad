import type { Shape, ShapeNode } from "../tree/shape.js";
import { LEAF_LEVEL, trim } from "../tree/tree.js";

/** A 32-bit hash of the live cells, at a cost that follows the shape's distinct nodes. */
export function fingerprintOf(shape: Shape): number {
  const { store, root, level: top } = trim(shape);
  const known = new Map<ShapeNode, number>();
  const hashOf = (node: ShapeNode, level: number): number => {
    if (!node) return 0;
    let hash = known.get(node);
    if (hash === undefined) {
      hash = level;
      if (level === LEAF_LEVEL) hash = store.bitmap(node).reduce(mix, hash);
      else for (let part = 0; part < 4; part++) hash = mix(hash, hashOf(store.child(node, part), level - 1));
      known.set(node, hash);
    }
    return hash;
  };
  return hashOf(root, top);
}

/** Multiplying by an odd number carries each bit upward, and shifting brings it back down. */
function mix(hash: number, word: number): number {
  const once = Math.imul(hash ^ word, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}
