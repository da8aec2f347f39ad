// Cells as runs: the stretches of a row that have no gap.
import { LimitError } from "../../errors.js";
import { type Bitmap, bitCount, LEAF_LEVEL, LEAF_SIZE, lowestBit } from "../../quadtree/bitmap.js";
import { checkLeafCount } from "../../quadtree/builder.js";
import { leafCountOf, sumOver } from "../../quadtree/measure.js";
import { type Shape, type ShapeNode, shapeStore as store } from "../../quadtree/shape.js";
import type { Size } from "../../types.js";

/** 2^25. Each takes 16 to 60 bytes in all. */
const MAX_RUNS = 33_554_432;

/** The nodes of one level that are side by side, from left to right. */
type Band = readonly { readonly x: number; readonly node: ShapeNode }[];

/** Runs, numbered in reading order. */
export class Runs {
  /** For each run, the x of its first cell, and then the x just past its last. */
  readonly edges: Int32Array | Float64Array;
  /** The y of each row that has a run. */
  readonly ys: number[] = [];
  /** The first run of each of those rows, and then the number of runs. */
  readonly firsts: number[] = [0];
  readonly #field: Size | undefined;

  /**
   * @param shape Of one layer.
   * @param field If it is given, the runs are of its other cells.
   */
  constructor(shape: Shape, field?: Size) {
    const leaves = leafCountOf(shape);
    checkLeafCount(leaves);
    const certain = Number(sumOver(shape, LEAF_LEVEL, innerStarts));
    const rows = field?.height ?? 0;
    checkRunCount(Math.max(certain, rows - leaves * LEAF_SIZE));
    // A row is added before the limit is checked, and has at most 16 runs in each leaf.
    const most = Math.min(certain + leaves * LEAF_SIZE + rows, MAX_RUNS + 16 * leaves + 1);
    this.edges = new (shape.level < 32 ? Int32Array : Float64Array)(2 * most + 1);
    this.#field = field;
    const corner = -(2 ** (shape.level - 1));
    const bottom = shape.root ? this.#addBand([{ x: corner, node: shape.root }], corner, 2 ** shape.level, 0) : 0;
    this.#addBlankRows(bottom, rows);
  }

  get count(): number {
    return this.firsts[this.ys.length];
  }

  /** The run that holds a cell, or −1. */
  indexOf(x: number, y: number): number {
    const { edges, ys, firsts } = this;
    const row = lastUpTo(ys, y, 0, ys.length);
    if (ys[row] !== y) return -1;
    const edge = lastUpTo(edges, x, 2 * firsts[row], 2 * firsts[row + 1]);
    return edge & 1 ? -1 : edge >> 1;
  }

  yOf(run: number): number {
    return this.ys[lastUpTo(this.firsts, run, 0, this.ys.length)];
  }

  /** Takes the row after the last band of leaves, and returns the same after this band. */
  #addBand(band: Band, top: number, side: number, bottom: number): number {
    if (side === LEAF_SIZE) {
      this.#addBlankRows(bottom, top);
      const rows = Math.min(LEAF_SIZE, (this.#field?.height ?? Infinity) - top);
      for (let row = 0; row < rows; row++) this.#addRow(band, row, top + row);
      return top + LEAF_SIZE;
    }
    const half = side / 2;
    for (const isLower of [0, 1]) {
      const children = [];
      for (const { x, node } of band) {
        const [west, east] = [store.child(node, 2 * isLower), store.child(node, 2 * isLower + 1)];
        if (west) children.push({ x, node: west });
        if (east) children.push({ x: x + half, node: east });
      }
      if (children.length) bottom = this.#addBand(children, top + isLower * half, half, bottom);
    }
    return bottom;
  }

  #addBlankRows(top: number, bottom: number): void {
    for (let y = top; this.#field && y < bottom; y++) this.#addRow([], 0, y);
  }

  /** The other cells of a field have the same edges, and its two sides. Two edges in one place cancel. */
  #addRow(band: Band, row: number, y: number): void {
    const { edges } = this;
    const start = 2 * this.count;
    let end = start;
    if (this.#field) edges[end++] = 0;
    for (const { x, node } of band) {
      const cells = (node as Bitmap)[row];
      let bits = cells ^ (cells << 1);
      if (bits & 1 && end > start && edges[end - 1] === x) {
        end--;
        bits--;
      }
      for (; bits; bits &= bits - 1) edges[end++] = x + lowestBit(bits);
      if (cells < 0) edges[end++] = x + LEAF_SIZE;
    }
    if (this.#field) {
      if (end > start && edges[end - 1] === this.#field.width) end--;
      else edges[end++] = this.#field.width;
    }
    if (end === start) return;
    checkRunCount(end / 2);
    this.ys.push(y);
    this.firsts.push(end >> 1);
  }
}

/** The runs that start within a leaf. One at its left side may only go on from the leaf before. */
function innerStarts(leaf: ShapeNode): number {
  const rows = leaf as Bitmap;
  let count = 0;
  for (let y = 0; y < LEAF_SIZE; y++) count += bitCount(rows[y] & ~((rows[y] << 1) | 1));
  return count;
}

function checkRunCount(count: number): void {
  if (count > MAX_RUNS)
    throw new LimitError("The cells form more than 2^25 runs along their rows, which is the limit.");
}

/** The last index from `low` up to `high` whose value is at most this one, or else `low` − 1. The values ascend. */
function lastUpTo(values: ArrayLike<number>, value: number, low: number, high: number): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
