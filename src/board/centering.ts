// Where cells from an endless axis go on a finite one.
import type { Pattern } from "../formats/pattern.js";
import { contains } from "../geometry.js";
import { boundsOf } from "../quadtree/measure.js";
import { onLattice, type Rule } from "../rules/rule.js";
import type { Topology } from "../topology/index.js";
import type { Rect } from "../types.js";
import type { Choices } from "./settings.js";

/** The rectangle to centre on a grid: a file's frame, if it holds the cells and no other size is asked for, else the cells. */
export function extentOf({ shape, frame, rule }: Pattern, choices: Choices): Rect<bigint> | undefined {
  const { width, height } = choices;
  const agrees = (size: number | undefined, side: bigint): boolean => size === undefined || BigInt(size) === side;
  const box = boundsOf(shape);
  const isFramed = frame && contains(frame, box ?? frame) && agrees(width, frame.width) && agrees(height, frame.height);
  const extent = isFramed ? frame : box;
  return extent && width === undefined ? onLattice(extent, choices.rule ?? rule) : (extent ?? undefined);
}

/** How far cells move. They keep their place along an axis unless it was endless and now is not. */
export function centering(
  { x, y, width, height }: Rect<bigint>,
  from: Topology | undefined,
  to: Topology,
  rule: Rule,
): [dx: bigint, dy: bigint] {
  const along = (start: bigint, length: bigint, oldSize = Infinity, newSize: number): bigint =>
    oldSize === Infinity && newSize < Infinity ? ((BigInt(newSize) - length) >> 1n) - start : 0n;
  const dx = along(x, width, from?.width, to.width);
  const dy = along(y, height, from?.height, to.height);
  if (rule.lattice === "square" || (dx + dy) % 2n === 0n) return [dx, dy];
  // An odd move would turn every triangle over. Any room to spare is on the right and below.
  return width < to.width ? [dx + 1n, dy] : [dx, dy + 1n];
}
