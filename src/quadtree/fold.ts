// Recursion that does its work once for each distinct node, however often the node occurs.

import { LEAF_LEVEL } from "./bitmap.js";
import type { Quadtree } from "./quadtree.js";

/** How to find a value for a node from the values of its quadrants. */
interface Fold<N, R> {
  readonly empty: R;
  leaf(node: N): R;
  branch(nw: R, ne: R, sw: R, se: R, level: number): R;
  /** The level at which `leaf` is called, if that is above the bitmaps. */
  readonly leafLevel?: number;
}

/** The value of the root. */
export function fold<N, R>(tree: Quadtree<N>, steps: Fold<N, R>): R {
  return folder(tree, steps)(tree.root, tree.level);
}

/** A function that gives the value of any node of the tree. */
export function folder<N, R>({ store, isUnshared }: Quadtree<N>, steps: Fold<N, R>): (node: N, level: number) => R {
  const { empty, leaf, branch, leafLevel = LEAF_LEVEL } = steps;
  const known = isUnshared ? undefined : new Map<N, R>();
  const below = (node: N, quadrant: number, level: number): R => visit(store.child(node, quadrant), level - 1);
  const visit = (node: N, level: number): R => {
    if (!node) return empty;
    let value = known?.get(node);
    if (value === undefined) {
      value =
        level <= leafLevel
          ? leaf(node)
          : branch(below(node, 0, level), below(node, 1, level), below(node, 2, level), below(node, 3, level), level);
      known?.set(node, value);
    }
    return value;
  };
  return visit;
}

/** Remembers the results of a recursion that depends on two things, such as a node and what it is laid over. */
export class PairMemo<A, B, R> {
  readonly #results = new Map<A, Map<B, R>>();

  get(one: A, other: B, find: () => R): R {
    let result = this.#results.get(one)?.get(other);
    if (result === undefined) {
      result = find();
      this.#results.set(one, (this.#results.get(one) ?? new Map<B, R>()).set(other, result));
    }
    return result;
  }
}
