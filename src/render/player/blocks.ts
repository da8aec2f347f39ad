// Zoomed out, a pixel stands for a block of cells. A board says only whether any of them is live, and one of
// wasm-life/mini not even that. This finds the lowest live state: an electron over its wire, a cell over its trail.
import { intersection } from "../../geometry.js";
import type { Rect } from "../../types.js";
import { type ReadBlocks, readBlocks } from "../picture.js";
import type { Drawable } from "../types.js";
import { liveBoxOf } from "../view.js";
import { clipToBoard } from "./extent.js";

/** Every cell is read in each frame. */
const MAX_CELLS = 2n ** 22n;
const MAX_SIDE = 2n ** 14n;

/** Whether a view holds too many cells to tell their states apart. */
export function hidesStates(life: Drawable, region: Rect<bigint>, shrink: bigint): boolean {
  const part = shrink > 1n && (life.states ?? 2) > 2 && livePartOf(life, region, shrink);
  return !!part && (part.width * part.height > MAX_CELLS || part.width > MAX_SIDE || part.height > MAX_SIDE);
}

/** Reads blocks so that they show their states, unless there are too many cells. */
export const readStates: ReadBlocks = (life, region, shrink, out) => {
  if (shrink === 1n || life.states === 2 || hidesStates(life, region, shrink)) {
    return readBlocks(life, region, shrink, out);
  }
  const width = Number(region.width / shrink);
  const count = width * Number(region.height / shrink);
  const blocks = out?.fill(0, 0, count) ?? new Uint8Array(count);
  const part = livePartOf(life, region, shrink);
  if (!part) return blocks;
  const blocksAlong = (offset: bigint, length: bigint): number[] =>
    Array.from({ length: Number(length) }, (_, index) => Number((offset + BigInt(index)) / shrink));
  const columns = blocksAlong(part.x - region.x, part.width);
  const cells = life.toUint8Array({ region: part });
  let cell = 0;
  for (const row of blocksAlong(part.y - region.y, part.height)) {
    for (let x = 0; x < columns.length; x++) {
      const state = cells[cell++];
      if (!state) continue;
      const block = row * width + columns[x];
      if (!blocks[block] || state < blocks[block]) blocks[block] = state;
    }
  }
  return blocks;
};

/** The part of a region that may have live cells. One that goes a block past an edge may find any there. */
function livePartOf(life: Drawable, region: Rect<bigint>, shrink: bigint): Rect<bigint> | null {
  const { width, height } = clipToBoard(life, region);
  const isOnBoard = region.width - width < shrink && region.height - height < shrink;
  return isOnBoard ? intersection(region, liveBoxOf(life)) : region;
}
