// The changes between any two boards, from their quadtrees. Each distinct pair of nodes is compared once.
import type { BasicBoard, Board } from "../../board/board.js";
import { readLeaf } from "../../board/mini/leaves.js";
import {
  type Bitmap,
  blankBitmap,
  LEAF_LEVEL,
  LEAF_SIZE,
  liveCount,
  lowestBit,
  stateAt,
} from "../../quadtree/bitmap.js";
import { PairMemo } from "../../quadtree/fold.js";
import { expand, mapQuadrants } from "../../quadtree/quadtree.js";
import { type Shape, type ShapeNode, shapeStore } from "../../quadtree/shape.js";
import type { Change } from "../types.js";
import { checkChangeCount } from "./limit.js";

/** How two nodes differ. A branch has `quadrants`, and a leaf has the cells that differ and their new states. */
interface Difference {
  readonly count: number;
  readonly quadrants?: readonly Difference[];
  readonly rows?: Bitmap;
  readonly after?: Bitmap;
}

const NONE: Difference = { count: 0 };
/** A root of this level reaches to ±2^53. */
const EXACT_LEVEL = 54;

export function shapeChanges(one: BasicBoard, other: BasicBoard): IterableIterator<Change> {
  const [before, after] = [shapeOf(one), shapeOf(other)];
  const top = Math.max(before.level, after.level);
  const known = new PairMemo<ShapeNode, ShapeNode, Difference>();
  const compare = (old: ShapeNode, now: ShapeNode, level: number): Difference => {
    if (old === now) return NONE;
    const differenceOf = (): Difference => {
      if (level === LEAF_LEVEL) return compareLeaves(shapeStore.bitmap(old), shapeStore.bitmap(now));
      const quadrants = [0, 1, 2, 3].map((at) =>
        compare(shapeStore.child(old, at), shapeStore.child(now, at), level - 1),
      );
      return { count: total(quadrants), quadrants };
    };
    return before.isUnshared && after.isUnshared ? differenceOf() : known.get(old, now, differenceOf);
  };
  const difference = compare(expand(before, top).root, expand(after, top).root, top);
  checkChangeCount(difference.count);
  if (countWithinReach(difference, top) < difference.count) throw new RangeError("A cell past 2^53 differs.");
  return listChanges(difference, 2 ** top);
}

/** How many of the cells have coordinates that a number can hold. */
function countWithinReach({ quadrants = [] }: Difference, level: number): number {
  for (; level > EXACT_LEVEL; level--) quadrants = quadrants.map((part, at) => part.quadrants?.[3 - at] ?? NONE);
  return total(quadrants);
}

function total(parts: readonly Difference[]): number {
  return parts.reduce((sum, { count }) => sum + count, 0);
}

function shapeOf(board: BasicBoard): Shape {
  const { engine } = board as Board;
  if (engine.shape) return engine.shape();
  // The field of mini gives its cells only as bytes.
  const { frame } = board;
  const nodeAt = (x: bigint, y: bigint, side: bigint): ShapeNode => {
    if (x < 0 || y < 0 || x >= frame.width || y >= frame.height) return null;
    if (side <= LEAF_SIZE) return readLeaf(board, x, y);
    const half = side / 2n;
    return mapQuadrants(shapeStore, (at) => nodeAt(at & 1 ? x + half : x, at & 2 ? y + half : y, half));
  };
  return { store: shapeStore, root: [null, null, null, nodeAt(0n, 0n, 1n << 32n)], level: 33, isUnshared: true };
}

function compareLeaves(before: Bitmap, after: Bitmap): Difference {
  const rows = blankBitmap();
  for (let at = 0; at < before.length || at < after.length; at++) {
    rows[at % LEAF_SIZE] |= (before[at] ?? 0) ^ (after[at] ?? 0);
  }
  const count = liveCount(rows);
  return count ? { count, rows, after } : NONE;
}

function* listChanges(root: Difference, rootSide: number): Generator<Change> {
  const pending: [Difference, number, number, number][] = [[root, -rootSide / 2, -rootSide / 2, rootSide]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [{ count, quadrants, rows, after }, x, y, side] = next;
    if (!count) continue;
    const half = side / 2;
    for (let at = 3; quadrants && at >= 0; at--) {
      pending.push([quadrants[at], at & 1 ? x + half : x, at & 2 ? y + half : y, half]);
    }
    for (let row = 0; rows && row < LEAF_SIZE; row++) {
      for (let bits = rows[row]; bits; bits &= bits - 1) {
        const column = lowestBit(bits);
        yield [x + column, y + row, stateAt(after as Bitmap, column, row)];
      }
    }
  }
}
