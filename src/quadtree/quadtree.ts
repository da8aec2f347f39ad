// A quadtree of cells, centred on the origin. A node of level k is a square of side 2^k:
//
//     ┌────┬────┐
//     │ 0  │ 1  │    A branch has four quadrants, one level down. A leaf is a 32 × 32 bitmap.
//     ├────┼────┤    An empty square of any level is the one falsy node.
//     │ 2  │ 3  │    Nodes never change and may be shared, so a small tree can hold a vast pattern.
//     └────┴────┘
//
// The algorithms in this folder work on any store of nodes: plain objects (shape.ts), or HashLife's memory.
import { LimitError } from "../errors.js";
import { MAX_BITS } from "../limits.js";
import { type Bitmap, LEAF_LEVEL } from "./bitmap.js";

/** A root is always a branch, so that leaves start at multiples of their size. */
export const LEAST_ROOT_LEVEL: number = LEAF_LEVEL + 1;
export const MAX_LEVEL: number = MAX_BITS + 1;

export interface Store<N> {
  readonly empty: N;
  child(branch: N, quadrant: number): N;
  /** Valid until the store's next call, and not to be changed. */
  bitmap(leaf: N): Bitmap;
  join(nw: N, ne: N, sw: N, se: N): N;
  /** Copies the bitmap, which may have fewer layers than the store keeps. */
  leaf(bitmap: Bitmap): N;
}

export interface Quadtree<N> {
  readonly store: Store<N>;
  readonly root: N;
  readonly level: number;
  /** No node occurs twice, so there is nothing to gain by remembering nodes. */
  readonly isUnshared?: boolean;
}

const sides: bigint[] = [];

export function sideOf(level: number): bigint {
  sides[level] ??= 1n << BigInt(level);
  return sides[level];
}

export function bitLength(value: bigint): number {
  return value < 2 ** 32 ? 32 - Math.clz32(Number(value)) : value.toString(2).length;
}

export function mapQuadrants<N>(store: Store<N>, make: (quadrant: number) => N): N {
  return store.join(make(0), make(1), make(2), make(3));
}

/** The same cells under a root of at least this level. */
export function expand<N>(tree: Quadtree<N>, leastLevel: number): Quadtree<N> {
  const { store } = tree;
  let { root, level } = tree;
  for (; level < leastLevel; level++) {
    const inner = root;
    root = mapQuadrants(store, (outer) =>
      mapQuadrants(store, (quadrant) => (quadrant === 3 - outer ? store.child(inner, outer) : store.empty)),
    );
  }
  return { ...tree, root, level };
}

/** The same cells under the smallest root that holds them, which must be within the limit on coordinates. */
export function trim<N>(tree: Quadtree<N>): Quadtree<N> {
  const { store } = tree;
  let { root, level } = tree;
  for (; level > LEAST_ROOT_LEVEL && hasEmptyRim(store, root); level--) {
    const outer = root;
    root = mapQuadrants(store, (quadrant) => store.child(store.child(outer, quadrant), 3 - quadrant));
  }
  checkLevel(level);
  return { ...tree, root, level };
}

export function checkLevel(level: number, most: number = MAX_LEVEL): void {
  if (level > most) {
    throw new LimitError(`A cell would lie about 2^${level - 2} from the origin; the limit is 2^${MAX_BITS}.`);
  }
}

function hasEmptyRim<N>(store: Store<N>, node: N): boolean {
  for (let outer = 0; outer < 4; outer++) {
    const child = store.child(node, outer);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      if (quadrant !== 3 - outer && store.child(child, quadrant)) return false;
    }
  }
  return true;
}
