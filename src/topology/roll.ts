// Between the plane and a grid that wraps, for shapes that go round it any number of times. Both ways halve or double
// the laps at each step, so the cost follows the shape's leaves and not the number of laps.
import { contains, min, NO_RECT, wrap } from "../geometry.js";
import { LEAF_SIZE } from "../quadtree/bitmap.js";
import { checkLeafCount } from "../quadtree/builder.js";
import { combine } from "../quadtree/combine.js";
import { extract } from "../quadtree/extract.js";
import { boundsOf, leafCountOf } from "../quadtree/measure.js";
import { EMPTY_SHAPE, type Shape } from "../quadtree/shape.js";
import { translate } from "../quadtree/translate.js";
import type { Rect } from "../types.js";
import { frameOf } from "./frame.js";
import type { Topology } from "./topology.js";

/** An axis that goes round. */
interface Axis {
  readonly start: "x" | "y";
  readonly length: "width" | "height";
  /** Moves cells to other positions that mean the same cells, this many laps further along the axis. */
  move(grid: Topology, shape: Shape, laps: bigint): Shape;
}

const ACROSS: Axis = {
  start: "x",
  length: "width",
  move: ({ width, shiftY }, shape, laps) => translate(shape, laps * BigInt(width), -laps * BigInt(shiftY)),
};
const DOWN: Axis = {
  start: "y",
  length: "height",
  move: ({ height, shiftX }, shape, laps) => translate(shape, -laps * BigInt(shiftX), laps * BigInt(height)),
};

/** A shifted axis comes first, since going round it moves cells along the other. */
function axesOf(grid: Topology): Axis[] {
  return (grid.shiftX ? [DOWN, ACROSS] : [ACROSS, DOWN]).filter(({ length }) => grid[length] < Infinity);
}

/** Lays all the laps of a shape over each other, on the grid's own cells. */
export function rollUp(grid: Topology, shape: Shape, blend: "or" | "xor"): Shape {
  const box = boundsOf(shape);
  if (!box || contains(frameOf(grid, box), box)) return shape;
  checkLeafCount(leafCountOf(shape));
  return axesOf(grid).reduce((rolled, axis) => rollAlong(axis, grid, rolled, blend), shape);
}

function rollAlong({ start, length, move }: Axis, grid: Topology, shape: Shape, blend: "or" | "xor"): Shape {
  const box = boundsOf(shape);
  if (!box) return shape;
  const lap = BigInt(grid[length]);
  const first = BigInt(wrap(box[start], grid[length]));
  let rolled = move(grid, shape, (first - box[start]) / lap);
  for (let laps = (first + box[length] + lap - 1n) / lap; laps > 1n; ) {
    laps = (laps + 1n) / 2n;
    const half = { ...(boundsOf(rolled) ?? NO_RECT), [length]: laps * lap };
    const near = extract(rolled, { ...half, [start]: 0n });
    const far = extract(rolled, { ...half, [start]: laps * lap });
    rolled = combine(near, move(grid, far, -laps), blend);
  }
  return rolled;
}

/** The cells of any region, given a way to get those of a rectangle that is on the tube. */
export function unroll(tube: Topology, region: Rect<bigint>, cellsIn: (rect: Rect<bigint>) => Shape): Shape {
  const [{ length, move }] = axesOf(tube);
  const lap = BigInt(tube[length]);
  let shape = EMPTY_SHAPE;
  for (const piece of tube.pieces({ ...region, [length]: min(region[length], lap) })) {
    shape = combine(shape, translate(cellsIn(piece), piece.dx, piece.dy), "or");
  }
  checkLeafCount(Math.floor((leafCountOf(shape) * Number(region[length])) / Math.max(tube[length], LEAF_SIZE)));
  for (let laps = 1n; laps * lap < region[length]; laps *= 2n) shape = combine(shape, move(tube, shape, laps), "or");
  return region[length] > lap ? extract(shape, region) : shape;
}
