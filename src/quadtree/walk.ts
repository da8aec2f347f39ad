// Visiting a tree leaf by leaf and cell by cell. Shared nodes are visited each time that they occur.
import type { Int } from "../types.js";
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, liveRow, lowestBit, stateAt } from "./bitmap.js";
import { type Quadtree, sideOf } from "./quadtree.js";

/** A bitmap, and where its top-left cell is. */
export interface PlacedBitmap {
  readonly x: bigint;
  readonly y: bigint;
  readonly bitmap: Bitmap;
}

/** The non-empty leaves, each with its top-left corner. */
export function* leavesOf<N>({ store, root, level }: Quadtree<N>): Generator<PlacedBitmap> {
  const corner = -sideOf(level - 1);
  const pending = root ? [{ node: root as N, level, x: corner, y: corner }] : [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, level, x, y } = next;
    if (level === LEAF_LEVEL) {
      yield { x, y, bitmap: store.bitmap(node) };
      continue;
    }
    const half = sideOf(level - 1);
    for (let quadrant = 3; quadrant >= 0; quadrant--) {
      const child = store.child(node, quadrant);
      if (!child) continue;
      pending.push({ node: child, level: level - 1, x: quadrant & 1 ? x + half : x, y: quadrant & 2 ? y + half : y });
    }
  }
}

/** The live cells of a tree whose coordinates are all safe integers. */
export function cellsOf<N>(tree: Quadtree<N>): Generator<[number, number]> {
  return cellsIn(leavesOf(tree));
}

/** The live cells of leaves at safe integers, as [x, y] or as [x, y, state]. */
export function cellsIn(leaves: Iterable<PlacedBitmap>): Generator<[number, number]>;
export function cellsIn(leaves: Iterable<PlacedBitmap>, withStates: true): Generator<[number, number, number]>;
export function* cellsIn(leaves: Iterable<PlacedBitmap>, withStates = false): Generator<number[]> {
  for (const { x, y, bitmap } of leaves) {
    const left = Number(x);
    const top = Number(y);
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (let bits = liveRow(bitmap, row); bits; bits &= bits - 1) {
        const column = lowestBit(bits);
        yield withStates ? [left + column, top + row, stateAt(bitmap, column, row)] : [left + column, top + row];
      }
    }
  }
}

/** The state of one cell. */
export function cellAt<N>({ store, root, level }: Quadtree<N>, x: Int, y: Int): number {
  const column = BigInt(x) + sideOf(level - 1);
  const row = BigInt(y) + sideOf(level - 1);
  if ((column | row) >> BigInt(level)) return 0;
  let node = root;
  for (; node && level > LEAF_LEVEL; level--) {
    const half = sideOf(level - 1);
    node = store.child(node, (column & half ? 1 : 0) + (row & half ? 2 : 0));
  }
  return stateAt(store.bitmap(node), Number(column & 31n), Number(row & 31n));
}
