// Where cells from an endless axis go on a finite one.
import { contains } from "../geometry.js";
import type { Topology } from "../topology/topology.js";
import type { Rect } from "../types.js";
import type { Choices } from "./settings.js";

/** The rectangle to centre on a grid: a file's frame, if it holds the cells and no other size is asked for, else their box. */
export function extentOf(
  box: Rect<bigint> | null,
  frame: Rect<bigint> | undefined,
  { width, height }: Choices,
): Rect<bigint> | undefined {
  const agrees = (size: number | undefined, side: bigint): boolean => size === undefined || BigInt(size) === side;
  const isFramed = frame && contains(frame, box ?? frame) && agrees(width, frame.width) && agrees(height, frame.height);
  return isFramed ? frame : (box ?? undefined);
}

/** The size of a grid for cells that come from another. What the choices leave open is as it was, or else fits `extent`. */
export function sizeFor(
  choices: Choices,
  from: Topology | undefined,
  extent?: Rect<bigint>,
): [width: number | undefined, height: number | undefined] {
  const along = (side: "width" | "height"): number | undefined =>
    choices[side] ?? (from && from[side] < Infinity ? from[side] : extent && Number(extent[side]));
  return [along("width"), along("height")];
}

/** How far cells move. They keep their place along an axis unless it was endless and now is not. */
export function centering(
  { x, y, width, height }: Rect<bigint>,
  from: Topology | undefined,
  to: Topology,
): [dx: bigint, dy: bigint] {
  const along = (start: bigint, length: bigint, oldSize = Infinity, newSize: number): bigint =>
    oldSize === Infinity && newSize < Infinity ? ((BigInt(newSize) - length) >> 1n) - start : 0n;
  return [along(x, width, from?.width, to.width), along(y, height, from?.height, to.height)];
}
