// What the functions of this folder find at the edges of a grid.
import type { Cell } from "../cell.js";
import { combine } from "../quadtree/combine.js";
import { extract } from "../quadtree/extract.js";
import { boundsOf } from "../quadtree/measure.js";
import type { Shape } from "../quadtree/shape.js";
import { translate } from "../quadtree/translate.js";
import { frameOf } from "../topology/frame.js";
import type { Topology } from "../topology/topology.js";

/** The steps to a cell's neighbours. The first four are those that share a side with it. */
export const NEIGHBORS: readonly Cell[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** The cells of a torus or a tube, with those that wrapping finds up to these distances past its edges. */
export function withCopies(shape: Shape, grid: Topology, across: number, down: number): Shape {
  const box = boundsOf(shape);
  if (!box) return shape;
  const { x, y, width, height } = frameOf(grid, box);
  const [dx, dy] = [BigInt(across), BigInt(down)];
  let cells = shape;
  for (const piece of grid.pieces({ x: x - dx, y: y - dy, width: width + 2n * dx, height: height + 2n * dy })) {
    if (piece.dx || piece.dy) cells = combine(cells, translate(extract(shape, piece), piece.dx, piece.dy), "or");
  }
  return cells;
}

/** Which of the 32 cells from (x, y) to the right are on the grid, as a bit each. */
export function cellsOnGrid(grid: Topology | undefined, x: number, y: number): number {
  if (!grid) return -1;
  if (grid.height < Infinity && (y < 0 || y >= grid.height)) return 0;
  return grid.width < Infinity ? lowBits(grid.width - x) & ~lowBits(-x) : -1;
}

function lowBits(count: number): number {
  return count >= 32 ? -1 : count > 0 ? -1 >>> (32 - count) : 0;
}

/** Whether a rule can see cells of the board past its edges. */
export function hasJoinedEdges(grid: Topology): boolean {
  return typeof grid.beyond(-1, -1) !== "number";
}

export function isOnEdge({ width, height }: Topology, x: number, y: number): boolean {
  return (width < Infinity && (x === 0 || x === width - 1)) || (height < Infinity && (y === 0 || y === height - 1));
}

/** The cells of the board that are a cell's neighbours, across any joined edge. */
export function neighborsOn(grid: Topology, x: number, y: number, count = 8): Cell[] {
  return NEIGHBORS.slice(0, count)
    .map(([dx, dy]) => grid.beyond(x + dx, y + dy))
    .filter((source) => typeof source !== "number");
}
