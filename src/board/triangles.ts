// On a grid of triangles, a cell points up or down by the parity of its x + y. A copy must keep that for every cell.
import { min } from "../geometry.js";
import { boundsOf } from "../quadtree/measure.js";
import type { Shape } from "../quadtree/shape.js";
import type { Topology } from "../topology/index.js";

/**
 * Refuses a copy that would turn triangles over.
 * @param move How far the cells are moved, as dx + dy.
 * @param grid The grid that they are read from or put on, at the shape's coordinates.
 */
export function checkTriangles(shape: Shape, move: bigint, grid: Topology | undefined): void {
  const box = boundsOf(shape);
  if (!box) return;
  // Wrapping round a torus is a move too. The first lap along each axis shows whether any is odd.
  const laps = grid?.wraps
    ? grid.pieces({
        ...box,
        width: min(box.width, BigInt(grid.width + 1)),
        height: min(box.height, BigInt(grid.height + 1)),
      })
    : [{ dx: 0n, dy: 0n }];
  for (const { dx, dy } of laps) {
    if ((move + dx + dy) % 2n === 0n) continue;
    const advice = dx || dy ? "Keep them off the torus's edges, where a side is odd" : "Change x or y by 1";
    throw new RangeError(`The cells are triangles, and this move would turn them over. ${advice}.`);
  }
}

/** An odd move would turn every triangle over, so it goes one further: to the right if there is room, and else down. */
export function evenMove([dx, dy]: [bigint, bigint], hasRoomAcross: boolean): [dx: bigint, dy: bigint] {
  if ((dx + dy) % 2n === 0n) return [dx, dy];
  return hasRoomAcross ? [dx + 1n, dy] : [dx, dy + 1n];
}
