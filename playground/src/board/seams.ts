// A seam is where two edges of a board join.
import { toRect } from "../../../src/geometry.js";
import { combine } from "../../../src/quadtree/combine.js";
import { extract } from "../../../src/quadtree/extract.js";
import { boundsOf, populationOf } from "../../../src/quadtree/measure.js";
import { orient } from "../../../src/quadtree/orient.js";
import type { Shape } from "../../../src/quadtree/shape.js";
import { translate } from "../../../src/quadtree/translate.js";
import type { Topology } from "../../../src/topology/index.js";
import { readSides } from "../../../src/topology/side.js";

export type Axis = "x" | "y";

export interface Seam {
  /** The axis that goes through it. */
  readonly axis: Axis;
  readonly kind: "plain" | "shifted" | "twisted" | "folded";
  /** The length of that axis. */
  readonly length: number;
  /** Moves the cells by the axis's first edge to where the other side sees them, just off the board. */
  across(cells: Shape): Shape;
}

export function seamsOf(grid: Topology | undefined): Seam[] {
  if (!grid) return [];
  return (["x", "y"] as const).flatMap((axis) => seamOf(grid, axis) ?? []);
}

export function lengthOf(grid: Topology | undefined, axis: Axis): number {
  return grid?.[axis === "x" ? "width" : "height"] ?? Infinity;
}

function seamOf(grid: Topology, axis: Axis): Seam | undefined {
  const length = lengthOf(grid, axis);
  const { boundary } = grid;
  if (boundary === "sphere") return foldOf(axis, length);
  if (length === Infinity || !(grid.wraps || boundary === "kleinBottle" || boundary === "crossSurface"))
    return undefined;
  // A twist or a shift is written on the side that runs along the seam.
  const { size, shift, isTwisted } = readSides(grid.suffix)[axis === "x" ? 1 : 0];
  if (isTwisted || boundary === "crossSurface") {
    const flip = axis === "x" ? "flipY" : "flipX";
    return { axis, length, kind: "twisted", across: (cells) => moved(orient(cells, flip), axis, length, size - shift) };
  }
  return { axis, length, kind: shift ? "shifted" : "plain", across: (cells) => moved(cells, axis, length, -shift) };
}

/** A sphere's left edge joins its top. Its other seam is found at the bottom, which joins the right. */
function foldOf(axis: Axis, length: number): Seam {
  const across = (cells: Shape): Shape =>
    axis === "x" ? orient(cells, "rotate270") : moved(orient(cells, "rotate90"), "x", 2 * length);
  return { axis, length, kind: "folded", across };
}

export function moved(cells: Shape, axis: Axis, along: number, sideways = 0): Shape {
  const [dx, dy] = axis === "x" ? [along, sideways] : [sideways, along];
  return translate(cells, BigInt(dx), BigInt(dy));
}

/** The cells in some columns, for "x", or in some rows. */
export function bandOf(cells: Shape, axis: Axis, start: number, count: number): Shape {
  const box = boundsOf(cells);
  if (!box) return cells;
  const { x, y, width, height } = toRect(start, start, count, count);
  return extract(cells, axis === "x" ? { ...box, x, width } : { ...box, y, height });
}

/** Whether two live cells are within `reach` of each other through a seam. */
export function liesAcross(cells: Shape, grid: Topology, seam: Seam, reach: number): boolean {
  const { axis, kind, length } = seam;
  const start = kind === "folded" && axis === "y" ? length - reach : 0;
  let seen = seam.across(bandOf(cells, axis, start, reach));
  const other = seamsOf(grid).find((each) => each.axis !== axis && each.kind !== "twisted" && each.kind !== "folded");
  // At a corner, or after a shift, a neighbour may be through the other seam too.
  if (other) seen = spread(seen, other.axis, 1, other.length);
  const near = spread(spread(seen, "x", reach), "y", reach);
  return populationOf(combine(near, cells, "erase")) < populationOf(near);
}

/** The cells, with copies at up to `steps` strides to either side. */
function spread(cells: Shape, axis: Axis, steps: number, stride = 1): Shape {
  let copies = moved(cells, axis, -steps * stride);
  for (let made = 1; made <= 2 * steps; made *= 2) {
    copies = combine(copies, moved(copies, axis, Math.min(made, 2 * steps + 1 - made) * stride), "or");
  }
  return copies;
}
