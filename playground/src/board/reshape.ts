// The same cells on another boundary or size.
import type { Boundary, Life, Size } from "wasm-life";
import { gridOf } from "../../../src/board/full.js";
import { resized as resizedGrid } from "../../../src/topology/index.js";
import { formatCount } from "../format.js";
import { Refusal } from "../refusals.js";
import { clamp, extentOf, sidesOf } from "./field.js";
import { regridded } from "./off-seams.js";
import { ruleOf, topologyIn } from "./rule-of.js";

export const MAX_SIDE = 8192;
/** Dead cells on each side of a pattern that gains edges, so that it does not touch them or meet itself. */
const MARGIN = 16;

/** An axis that gains edges is as long as `wanted`, or longer if the pattern needs it. */
export function withBoundary(life: Life, boundary: Boundary, wanted: Size): Life {
  if (boundary === "unbounded") return regridded(life, undefined, (board) => board.clone({ boundary }));
  const sides = sidesOf(life);
  const extent = extentOf(life);
  const sideFor = (axis: keyof Size): number => {
    const needed = Number(extent[axis]);
    if (!sides[axis] && needed > MAX_SIDE) {
      throw new Refusal(
        `The pattern is ${formatCount(needed)} cells across, and a field here is at most ${formatCount(MAX_SIDE)}.`,
      );
    }
    return sides[axis] ?? Math.min(Math.max(wanted[axis], needed + 2 * MARGIN), MAX_SIDE);
  };
  const withSize = (size: Partial<Size>): Life =>
    regridded(life, gridOf(boundary, size.width, size.height), (board) => grown(board, boundary, size));
  const width = sideFor("width");
  if (boundary === "tube" || boundary === "strip") return withSize({ width });
  const height = sideFor("height");
  const side = Math.max(width, height);
  return withSize(boundary === "sphere" ? { width: side, height: side } : { width, height });
}

/** Grows or trims the axes that end. Cells are lost only if the pattern is larger than the new size. */
export function resized(life: Life, size: Size): Life {
  const grid = topologyIn(life);
  const sides = sidesOf(life);
  const width = sides.width && size.width;
  const height = sides.height && size.height;
  if (!grid || (width === sides.width && height === sides.height)) return life;
  const wanted = { width, height };
  const to = resizedGrid(grid, size.width, size.height);
  return regridded(life, to, (board) => grown(trimmed(board, wanted), board.boundary, wanted));
}

function trimmed(life: Life, { width, height }: Partial<Size>): Life {
  const extent = extentOf(life);
  const cells = life.exact.bounds ?? extent;
  const region = { ...extent };
  if (width && width < extent.width) {
    region.width = BigInt(width);
    region.x = trimmedStart(extent.width, region.width, cells.x, cells.width);
  }
  if (height && height < extent.height) {
    region.height = BigInt(height);
    region.y = trimmedStart(extent.height, region.height, cells.y, cells.height);
  }
  [region.x, region.y] = keepingTriangles(life, region.x, region.y);
  return life.clone({ region });
}

/** Where the part of an axis that is kept begins: the middle, moved as far as it takes to hold the live cells. */
function trimmedStart(side: bigint, kept: bigint, firstLive: bigint, liveLength: bigint): bigint {
  if (liveLength > kept) return firstLive + (liveLength - kept) / 2n;
  return clamp((side - kept) / 2n, firstLive + liveLength - kept, firstLive);
}

/** `clone` adds room on the right and below. This shares it between both sides. */
function grown(life: Life, boundary: Boundary, size: Partial<Size>): Life {
  const sides = sidesOf(life);
  const shift = (from?: number, to?: number): bigint => BigInt(from && to ? (to - from) >> 1 : 0);
  const [dx, dy] = keepingTriangles(life, shift(sides.width, size.width), shift(sides.height, size.height));
  const board = life.clone({ boundary, ...size });
  if (!(dx || dy)) return board;
  const cells = board.clone();
  const { x, y } = extentOf(cells);
  return board.place(cells, { mode: "erase" }).place(cells, x + dx, y + dy);
}

/** Shortens an odd move by one cell, if it would turn triangles over. */
function keepingTriangles(life: Life, dx: bigint, dy: bigint): [bigint, bigint] {
  if (ruleOf(life).lattice === "square" || (dx + dy) % 2n === 0n) return [dx, dy];
  return dx ? [dx - 1n, dy] : [dx, dy - 1n];
}
