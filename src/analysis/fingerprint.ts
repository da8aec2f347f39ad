import { mix } from "../hash.js";
import { fold } from "../quadtree/fold.js";
import { trim } from "../quadtree/quadtree.js";
import type { Shape } from "../quadtree/shape.js";

/** A 32-bit hash of the cells' states, at a cost that follows the shape's distinct nodes. */
export function fingerprintOf(shape: Shape): number {
  return fold(trim(shape), {
    empty: 0,
    leaf: (node) => shape.store.bitmap(node).reduce(mix, 1),
    branch: (nw, ne, sw, se, level) => mix(mix(mix(mix(level, nw), ne), sw), se),
  });
}
