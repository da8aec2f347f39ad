// On a grid of triangles, a cell points up or down by the parity of its x + y. A copy must keep that for every cell.
import { min } from "../geometry.js";
import { boundsOf } from "../quadtree/measure.js";
import type { Shape } from "../quadtree/shape.js";
import type { Piece, Topology } from "../topology/topology.js";
import type { Rect, Transform } from "../types.js";

type Lap = Pick<Piece, "dx" | "dy">;

/**
 * What each symmetry of a grid of triangles adds to a move. A flip takes x to −1 − x, which is odd. So it does y, but
 * that flip has to turn the triangles over.
 */
export const TRIANGLE_MOVES: Partial<Record<Transform, bigint>> = { identity: 0n, flipX: 1n, flipY: 0n, rotate180: 1n };

/**
 * Refuses a copy that would turn triangles over.
 * @param move How far the cells are moved, as dx + dy.
 * @param grid The grid that they are read from or put on, at the shape's coordinates.
 */
export function checkTriangles(shape: Shape, move: bigint, grid: Topology | undefined): void {
  const box = boundsOf(shape);
  const lap = box && overturnedLap(box, move, grid);
  if (!lap) return;
  const advice = lap.dx || lap.dy ? "Keep them off the torus's edges, where a side is odd" : "Change x or y by 1";
  throw new RangeError(`The cells are triangles, and this move would turn them over. ${advice}.`);
}

/** A part of the box in which the move turns triangles over, if there is one. */
export function overturnedLap(box: Rect<bigint>, move: bigint, grid: Topology | undefined): Lap | undefined {
  // Wrapping round a torus is a move too. The first lap along each axis shows whether any is odd.
  const laps = grid?.wraps
    ? grid.pieces({
        ...box,
        width: min(box.width, BigInt(grid.width + 1)),
        height: min(box.height, BigInt(grid.height + 1)),
      })
    : [{ dx: 0n, dy: 0n }];
  return [...laps].find(({ dx, dy }) => (move + dx + dy) % 2n);
}

/** An odd move would turn every triangle over, so it goes one further: to the right if there is room, and else down. */
export function evenMove([dx, dy]: [bigint, bigint], hasRoomAcross: boolean): [dx: bigint, dy: bigint] {
  if ((dx + dy) % 2n === 0n) return [dx, dy];
  return hasRoomAcross ? [dx + 1n, dy] : [dx, dy + 1n];
}
