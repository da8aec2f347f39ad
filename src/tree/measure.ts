// Figures of a tree, at a cost that follows its distinct nodes and not its cells.
import type { Rect } from "../types.js";
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, type Store, sideOf, type Tree } from "./tree.js";

/** Adds up `measure` over every non-empty node at `level`, or over the root if that is lower. */
export function sumOver<N>({ store, root, level: top }: Tree<N>, level: number, measure: (node: N) => number): bigint {
  const known = new Map<N, bigint>();
  const sum = (node: N, height: number): bigint => {
    if (!node) return 0n;
    if (height <= level) return BigInt(measure(node));
    let total = known.get(node);
    if (total === undefined) {
      total = 0n;
      for (let quadrant = 0; quadrant < 4; quadrant++) total += sum(store.child(node, quadrant), height - 1);
      known.set(node, total);
    }
    return total;
  };
  return sum(root, top);
}

/** How many leaves the tree would have if none were shared. */
export function leafCountOf<N>(tree: Tree<N>): number {
  return Number(sumOver(tree, LEAF_LEVEL, () => 1));
}

export function populationOf<N>(tree: Tree<N>): bigint {
  return sumOver(tree, LEAF_LEVEL, (leaf) => tree.store.bitmap(leaf).reduce((sum, row) => sum + bitCount(row), 0));
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function boundsOf<N>(tree: Tree<N>): Rect<bigint> | null {
  if (!tree.root) return null;
  const left = margin(tree, [0, 2], (bitmap) => lowestBit(columnsOf(bitmap)));
  const right = margin(tree, [1, 3], (bitmap) => Math.clz32(columnsOf(bitmap)));
  const top = margin(tree, [0, 1], (bitmap) => bitmap.findIndex(Boolean));
  const bottom = margin(tree, [2, 3], (bitmap) => LEAF_SIZE - 1 - bitmap.findLastIndex(Boolean));
  const side = sideOf(tree.level);
  return { x: left - side / 2n, y: top - side / 2n, width: side - left - right, height: side - top - bottom };
}

function columnsOf(bitmap: Bitmap): number {
  return bitmap.reduce((columns, row) => columns | row, 0);
}

/** The dead lines along one side of the root. Only the nodes nearest that side are followed down. */
function margin<N>({ store, root, level }: Tree<N>, near: number[], inLeaf: (bitmap: Bitmap) => number): bigint {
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
