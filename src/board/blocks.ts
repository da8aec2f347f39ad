// Which cells a view means. Reads and pictures share this, so they take the same views and refuse them alike.

import { checkCount, checkFlag, checkRegion, isBytes, mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import { blocksOver } from "../geometry.js";
import type { Int, Rect, View } from "../types.js";

export const VIEW_KEYS = ["crop", "region", "shrink", "out"] as const;

/** A rectangle of blocks, each 2^shift cells on a side. Its position and size count blocks. */
export interface Blocks extends Rect<bigint> {
  readonly shift: number;
}

/** What a view without a region falls back on. Only the one that is needed is asked for. */
interface Extents {
  /** The live cells' box, which is empty if there are none. */
  readonly box: Rect<bigint>;
  /** The default read. */
  readonly frame: Rect<bigint>;
}

export function blocksInView({ crop, region, shrink }: View, extents: Extents): Blocks {
  if (checkFlag("crop", crop) && region !== undefined) {
    throw new TypeError("The view has both crop and region, expected one of them.");
  }
  const shift = shrink === undefined ? 0 : shiftOf(shrink);
  const cells = region === undefined ? (crop ? extents.box : extents.frame) : checkRegion(region);
  const { x, y, width, height } = blocksOver(cells, shift);
  return { x, y, width, height, shift };
}

function shiftOf(shrink: Int): number {
  // A power of two is exact as a number at any size.
  const isLargeNumber = typeof shrink === "number" && shrink > Number.MAX_SAFE_INTEGER && Number.isFinite(shrink);
  const side = BigInt(isLargeNumber ? shrink : checkCount("shrink", shrink, 1));
  if (side & (side - 1n)) throw errorOf(RangeError, mismatch("shrink", shrink, "a power of two"));
  return side.toString(2).length - 1;
}

/** A view's `out`, if it has one. */
export function checkOut(out: unknown): Uint8Array | undefined {
  if (out === undefined || isBytes(out)) return out as Uint8Array | undefined;
  throw errorOf(TypeError, mismatch("out", out, "a Uint8Array"));
}
