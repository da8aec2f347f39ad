// Cells as runs: the stretches of a row that have no gap.
import { LimitError } from "../../errors.js";
import { type Bitmap, bitCount, LEAF_LEVEL, LEAF_SIZE, lowestBit } from "../../quadtree/bitmap.js";
import { checkLeafCount } from "../../quadtree/builder.js";
import { leafCountOf, sumOver } from "../../quadtree/measure.js";
import { type Shape, type ShapeNode, shapeStore as store } from "../../quadtree/shape.js";
import type { Size } from "../../types.js";

/** Each takes about 36 bytes in all. */
const MAX_RUNS = 33_554_432;

/** Runs in reading order. Each is the cells of row y from `start` up to, but not including, `end`. */
export class Runs {
  count = 0;
  readonly ys: Float64Array;
  readonly starts: Float64Array;
  readonly ends: Float64Array;

  constructor(most: number) {
    const length = Math.min(most, MAX_RUNS);
    this.ys = new Float64Array(length);
    this.starts = new Float64Array(length);
    this.ends = new Float64Array(length);
  }

  /** Cells that go on from the last run lengthen it. */
  add(y: number, start: number, end: number): void {
    let at = this.count - 1;
    if (at < 0 || this.ends[at] !== start || this.ys[at] !== y) {
      at = this.count++;
      checkRunCount(this.count);
      this.ys[at] = y;
      this.starts[at] = start;
    }
    this.ends[at] = end;
  }

  /** The run that holds a cell, or −1. */
  indexOf(x: number, y: number): number {
    const { ys, starts, ends } = this;
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ys[middle] - y || starts[middle] - x) <= 0) low = middle + 1;
      else high = middle;
    }
    return low && ys[low - 1] === y && x < ends[low - 1] ? low - 1 : -1;
  }
}

function checkRunCount(count: number): void {
  if (count > MAX_RUNS)
    throw new LimitError("The cells form more than 2^25 runs along their rows, which is the limit.");
}

/** The shape must have one layer. */
export function runsOf(shape: Shape): Runs {
  const leaves = leafCountOf(shape);
  checkLeafCount(leaves);
  const countStarts = (leaf: ShapeNode, before: number): number =>
    store.bitmap(leaf).reduce((count, row) => count + bitCount(row & ~((row << 1) | before)), 0);
  // A run at a leaf's left side may only go on from the leaf before. The others are certain.
  const certain = Number(sumOver(shape, LEAF_LEVEL, (leaf) => countStarts(leaf, 1)));
  checkRunCount(certain);
  const runs = new Runs(certain + leaves * LEAF_SIZE);
  const corner = -(2 ** (shape.level - 1));
  if (shape.root) addBand(runs, [{ x: corner, node: shape.root }], corner, 2 ** shape.level);
  return runs;
}

/** A band is the nodes of one level that are side by side, from left to right. */
function addBand(runs: Runs, band: readonly { x: number; node: ShapeNode }[], top: number, side: number): void {
  if (side === LEAF_SIZE) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (const { x, node } of band) addRow(runs, (node as Bitmap)[row], x, top + row);
    }
    return;
  }
  const half = side / 2;
  for (const isLower of [0, 1]) {
    const children = [];
    for (const { x, node } of band) {
      const [west, east] = [store.child(node, 2 * isLower), store.child(node, 2 * isLower + 1)];
      if (west) children.push({ x, node: west });
      if (east) children.push({ x: x + half, node: east });
    }
    if (children.length) addBand(runs, children, top + isLower * half, half);
  }
}

function addRow(runs: Runs, row: number, left: number, y: number): void {
  let firsts = row & ~(row << 1);
  for (let lasts = row & ~(row >>> 1); firsts; firsts &= firsts - 1, lasts &= lasts - 1) {
    runs.add(y, left + lowestBit(firsts), left + lowestBit(lasts) + 1);
  }
}

/** The cells of a field that are in none of the runs. */
export function gapsIn(runs: Runs, { width, height }: Size): Runs {
  checkRunCount(height - runs.count);
  const gaps = new Runs(runs.count + height);
  for (let y = 0, at = 0; y < height; y++) {
    let x = 0;
    for (; at < runs.count && runs.ys[at] === y; x = runs.ends[at++]) {
      if (x < runs.starts[at]) gaps.add(y, x, runs.starts[at]);
    }
    if (x < width) gaps.add(y, x, width);
  }
  return gaps;
}
