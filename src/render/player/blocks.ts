// Zoomed out, a pixel stands for a block of cells. A board says only whether any of them is live, and one of
// wasm-life/mini not even that. This finds the lowest live state: an electron over its wire, a cell over its trail.
import { intersection, min } from "../../geometry.js";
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
export const readLowestStates: ReadBlocks = (life, region, shrink, out) => {
  if (shrink === 1n || life.states === 2 || hidesStates(life, region, shrink)) {
    return readBlocks(life, region, shrink, out);
  }
  const width = Number(region.width / shrink);
  const count = width * Number(region.height / shrink);
  const blocks = out?.fill(0, 0, count) ?? new Uint8Array(count);
  const part = livePartOf(life, region, shrink);
  if (!part) return blocks;
  const side = Number(shrink);
  const blockAt = (offset: bigint): number => Number(offset / shrink);
  const columns = Int32Array.from({ length: Number(part.width) }, (_, x) => blockAt(part.x - region.x + BigInt(x)));
  // A row of blocks at a time, so that a vast field is never copied whole.
  const band = new Uint8Array(columns.length * Math.min(side, Number(part.height)));
  for (let row = blockAt(part.y - region.y), y = part.y; y < part.y + part.height; row++) {
    const height = min(region.y + BigInt(row + 1) * shrink, part.y + part.height) - y;
    life.toUint8Array({ region: { ...part, y, height }, out: band });
    keepLowest(blocks.subarray(row * width), band, columns, Number(height));
    y += height;
  }
  return blocks;
};

/** It has no branch on a cell's state, which in a soup would often be guessed wrongly. */
function keepLowest(blocks: Uint8Array, cells: Uint8Array, columns: Int32Array, height: number): void {
  for (let x = 0; x < columns.length; x++) {
    // Less 1, a dead cell is the highest byte.
    let lowest = (blocks[columns[x]] - 1) & 255;
    for (let y = 0, cell = x; y < height; y++, cell += columns.length) {
      const excess = ((cells[cell] - 1) & 255) - lowest;
      lowest += excess & (excess >> 31);
    }
    blocks[columns[x]] = lowest + 1;
  }
}

/** The part of a region that may have live cells. One that goes a block past an edge may find any there. */
function livePartOf(life: Drawable, region: Rect<bigint>, shrink: bigint): Rect<bigint> | null {
  const { width, height } = clipToBoard(life, region);
  const isOnBoard = region.width - width < shrink && region.height - height < shrink;
  return isOnBoard ? intersection(region, liveBoxOf(life)) : region;
}
