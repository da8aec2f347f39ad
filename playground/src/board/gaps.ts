// The columns or rows of a board that have no live cell.
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, liveRow } from "../../../src/quadtree/bitmap.js";
import { type Shape, type ShapeNode, shapeStore } from "../../../src/quadtree/shape.js";
import type { Axis } from "./seams.js";

export interface Gap {
  readonly start: number;
  readonly length: number;
}

/** By axis, the quadrants in the first half of a node, and those in the second. */
const HALVES = {
  x: [
    [0, 2],
    [1, 3],
  ],
  y: [
    [0, 1],
    [2, 3],
  ],
};

/** How many empty lines there are by the two edges together, and the gaps between live lines, in order. */
export function gapsIn(cells: Shape, axis: Axis, length: number): { atEdges: number; inside: Gap[] } {
  const inside: Gap[] = [];
  let first: number | undefined;
  let end = 0;
  for (const line of liveLines([cells.root], cells.level, -(1n << BigInt(cells.level - 1)), axis)) {
    if (first !== undefined && line > end) inside.push({ start: end, length: line - end });
    first ??= line;
    end = line + 1;
  }
  return { atEdges: (first ?? 0) + length - end, inside };
}

/** In order, for nodes that all cover the same lines. A node that recurs along them is looked at once. */
function* liveLines(nodes: ShapeNode[], level: number, start: bigint, axis: Axis): Generator<number> {
  const distinct = [...new Set(nodes)].filter(Boolean);
  if (!distinct.length) return;
  if (level === LEAF_LEVEL) {
    const lines = distinct.reduce((bits: number, leaf) => bits | linesIn(shapeStore.bitmap(leaf), axis), 0);
    for (let line = 0; line < LEAF_SIZE; line++) if ((lines >>> line) & 1) yield Number(start) + line;
    return;
  }
  for (const [half, quadrants] of HALVES[axis].entries()) {
    const children = distinct.flatMap((node) => quadrants.map((quadrant) => shapeStore.child(node, quadrant)));
    yield* liveLines(children, level - 1, start + (BigInt(half) << BigInt(level - 1)), axis);
  }
}

/** A bit for each live line. */
function linesIn(bitmap: Bitmap, axis: Axis): number {
  let lines = 0;
  for (let y = 0; y < LEAF_SIZE; y++) {
    const row = liveRow(bitmap, y);
    lines |= axis === "x" ? row : row && 1 << y;
  }
  return lines;
}
