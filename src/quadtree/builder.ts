import { LimitError } from "../errors.js";
import { type Bitmap, blankBitmap, copyBitmap, LEAF_SIZE, layersFor, layersOf, layersUsed } from "./bitmap.js";
import { LEAST_ROOT_LEVEL } from "./quadtree.js";
import { type Shape, type ShapeNode, shapeStore } from "./shape.js";

/** The leaves of the largest finite field, twice over: about 2 GiB of objects. */
export const MAX_LEAVES: number = 2 ** 23;

const RECENT_LEAVES = 1024;

interface PlacedLeaf {
  readonly column: number;
  readonly row: number;
  bitmap: Bitmap;
}

/** Collects cells in any order, at coordinates that are safe integers, into a Shape. A cell that is added twice has the bits of both states. */
export class ShapeBuilder {
  readonly #leaves: PlacedLeaf[] = [];
  readonly #byRow = new Map<number, Map<number, PlacedLeaf>>();
  /** The last leaf used in each column: files come row by row, and so seldom need the maps. */
  readonly #recent: (PlacedLeaf | undefined)[] = [];
  readonly #maxLeaves: number;

  /** `maxLeaves` is how many leaves the caller has the memory for. */
  constructor(maxLeaves: number = MAX_LEAVES) {
    this.#maxLeaves = maxLeaves;
  }

  /** Refuses to hold this many leaves, or other things of about their size. */
  checkRoom(count: number): void {
    checkLeafCount(count);
    if (count <= this.#maxLeaves) return;
    throw new LimitError(`The pattern covers ${count} or more squares of 32 × 32 cells: more than maxMemory allows.`);
  }

  addCell(x: number, y: number, state = 1): void {
    this.addBits(x - (x & 31), y, 1 << (x & 31), state);
  }

  /** Adds `length` cells in a row. */
  addRun(x: number, y: number, length: number, state = 1): void {
    for (const end = x + length; x < end; ) {
      const offset = x & 31;
      const count = Math.min(end - x, LEAF_SIZE - offset);
      this.addBits(x - offset, y, (-1 >>> (LEAF_SIZE - count)) << offset, state);
      x += count;
    }
  }

  /** Adds the cells x + i of row y for each set bit i. x is a multiple of 32. */
  addBits(x: number, y: number, bits: number, state = 1): void {
    if (!bits || !state) return;
    const leaf = this.#leafAt(x / LEAF_SIZE, Math.floor(y / LEAF_SIZE));
    if (state >> layersOf(leaf.bitmap)) leaf.bitmap = copyBitmap(leaf.bitmap, layersFor(state + 1));
    for (let at = y & 31; state; state >>= 1, at += LEAF_SIZE) if (state & 1) leaf.bitmap[at] |= bits;
  }

  /** Copies a whole leaf to a place that has no cells yet. x and y are multiples of 32. */
  addLeaf(x: number, y: number, bitmap: Bitmap): void {
    const layers = layersUsed(bitmap);
    if (layers) this.#newLeaf(x / LEAF_SIZE, y / LEAF_SIZE, copyBitmap(bitmap, layers));
  }

  build(): Shape {
    let reach = 1;
    let level = LEAST_ROOT_LEVEL;
    for (const { column, row } of this.#leaves) {
      for (; Math.max(column, row) >= reach || Math.min(column, row) < -reach; reach *= 2) level++;
    }
    const root: ShapeNode[] = [null, null, null, null];
    for (const { column, row, bitmap } of this.#leaves) {
      let branch = root;
      let x = column + reach;
      let y = row + reach;
      for (let half = reach; half > 1; half /= 2) {
        const quadrant = (x >= half ? 1 : 0) + (y >= half ? 2 : 0);
        if (x >= half) x -= half;
        if (y >= half) y -= half;
        branch[quadrant] ??= [null, null, null, null];
        branch = branch[quadrant] as ShapeNode[];
      }
      branch[x + 2 * y] = bitmap;
    }
    return { store: shapeStore, root: this.#leaves.length ? root : null, level, isUnshared: true };
  }

  #leafAt(column: number, row: number): PlacedLeaf {
    const slot = column & (RECENT_LEAVES - 1);
    const recent = this.#recent[slot];
    if (recent && recent.column === column && recent.row === row) return recent;
    const leaves = this.#byRow.get(row) ?? new Map<number, PlacedLeaf>();
    const leaf = leaves.get(column) ?? this.#newLeaf(column, row, blankBitmap());
    this.#byRow.set(row, leaves.set(column, leaf));
    this.#recent[slot] = leaf;
    return leaf;
  }

  #newLeaf(column: number, row: number, bitmap: Bitmap): PlacedLeaf {
    this.checkRoom(this.#leaves.length + 1);
    const leaf = { column, row, bitmap };
    this.#leaves.push(leaf);
    return leaf;
  }
}

/** Refuses a pattern that is too large to handle leaf by leaf. */
export function checkLeafCount(count: number): void {
  if (count > MAX_LEAVES) {
    throw new LimitError(`The pattern covers ${count} or more squares of 32 × 32 cells; the limit is ${MAX_LEAVES}.`);
  }
}
