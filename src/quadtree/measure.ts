// Figures of a tree, at a cost that follows its distinct nodes and not its cells.
import type { Rect } from "../types.js";
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, layersOf, liveCount, liveRow, lowestBit } from "./bitmap.js";
import { fold } from "./fold.js";
import { type Quadtree, type Store, sideOf } from "./quadtree.js";

/** Adds up `measure` over every non-empty node at `level`, or over the root if that is lower. */
export function sumOver<N>(tree: Quadtree<N>, level: number, measure: (node: N) => number): bigint {
  return fold(tree, {
    empty: 0n,
    leafLevel: level,
    leaf: (node) => BigInt(measure(node)),
    branch: (nw, ne, sw, se) => nw + ne + sw + se,
  });
}

/** How many leaves the tree would have if none were shared. */
export function leafCountOf<N>(tree: Quadtree<N>): number {
  return fold(tree, { empty: 0, leaf: () => 1, branch: (nw, ne, sw, se) => nw + ne + sw + se });
}

/** How many cells are live, or have one live state. */
export function populationOf<N>(tree: Quadtree<N>, state?: number): bigint {
  return sumOver(tree, LEAF_LEVEL, (leaf) => liveCount(tree.store.bitmap(leaf), state));
}

/** The highest state of any cell; 0 if there is no live one. */
export function highestState<N>(tree: Quadtree<N>): number {
  return fold(tree, {
    empty: 0,
    leaf: (leaf) => highestIn(tree.store.bitmap(leaf)),
    branch: (nw, ne, sw, se) => Math.max(nw, ne, sw, se),
  });
}

function highestIn(bitmap: Bitmap): number {
  let highest = 0;
  for (let y = 0; y < LEAF_SIZE; y++) {
    // From the top layer down, keep the cells that have the bit, if any has.
    let state = 0;
    for (let layer = layersOf(bitmap) - 1, cells = -1; layer >= 0; layer--) {
      const withBit = cells & bitmap[layer * LEAF_SIZE + y];
      state = 2 * state + (withBit ? 1 : 0);
      cells = withBit || cells;
    }
    highest = Math.max(highest, state);
  }
  return highest;
}

export function boundsOf<N>(tree: Quadtree<N>): Rect<bigint> | null {
  if (!tree.root) return null;
  const left = margin(tree, [0, 2], (bitmap) => lowestBit(columnsOf(bitmap)));
  const right = margin(tree, [1, 3], (bitmap) => Math.clz32(columnsOf(bitmap)));
  const top = margin(tree, [0, 1], (bitmap) => lowestBit(rowsOf(bitmap)));
  const bottom = margin(tree, [2, 3], (bitmap) => Math.clz32(rowsOf(bitmap)));
  const side = sideOf(tree.level);
  return { x: left - side / 2n, y: top - side / 2n, width: side - left - right, height: side - top - bottom };
}

function columnsOf(bitmap: Bitmap): number {
  return bitmap.reduce((columns, row) => columns | row, 0);
}

function rowsOf(bitmap: Bitmap): number {
  let rows = 0;
  for (let y = 0; y < LEAF_SIZE; y++) if (liveRow(bitmap, y)) rows |= 1 << y;
  return rows;
}

/** The dead lines along one side of the root. Only the nodes nearest that side are followed down. */
function margin<N>({ store, root, level }: Quadtree<N>, near: number[], inLeaf: (bitmap: Bitmap) => number): bigint {
  const far = near.map((quadrant) => 3 - quadrant);
  let nodes = new Set([root]);
  let lines = 0n;
  for (; level > LEAF_LEVEL; level--) {
    const nearest = childrenOf(store, nodes, near);
    if (!nearest.size) lines += sideOf(level - 1);
    nodes = nearest.size ? nearest : childrenOf(store, nodes, far);
  }
  let least = LEAF_SIZE;
  for (const leaf of nodes) least = Math.min(least, inLeaf(store.bitmap(leaf)));
  return lines + BigInt(least);
}

function childrenOf<N>(store: Store<N>, nodes: Set<N>, quadrants: number[]): Set<N> {
  const children = new Set<N>();
  for (const node of nodes) for (const quadrant of quadrants) children.add(store.child(node, quadrant));
  children.delete(store.empty);
  return children;
}
