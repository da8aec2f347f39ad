// Reading a board's cells through a view.
import { checkCount, checkOptions, checkRegion, isBytes, mismatch } from "../arguments.js";
import { weightedSums } from "../engines/taps.js";
import { LimitError } from "../errors.js";
import { blocksOver } from "../geometry.js";
import type { Viewport } from "../tree/paint.js";
import { bitLength } from "../tree/tree.js";
import type { Int, View } from "../types.js";
import type { Board } from "./board.js";

const VIEW_KEYS = ["crop", "region", "shrink", "out"] as const;
const MAX_BYTE_BITS = 32;
/** A cell in a list takes 8 bytes, and a row about 8 cells' worth more. */
const MAX_LIST_BITS = 27;
const ROW_OVERHEAD = 8n;

function shiftOf(shrink: Int): number {
  // A power of two is exact as a number at any size.
  const isLargeNumber = typeof shrink === "number" && shrink > Number.MAX_SAFE_INTEGER && Number.isFinite(shrink);
  const side = BigInt(isLargeNumber ? shrink : checkCount("shrink", shrink, 1));
  if (side & (side - 1n)) throw new RangeError(mismatch("shrink", shrink, "a power of two"));
  return bitLength(side) - 1;
}

function viewportOf(board: Board, view: View | undefined, maxBits: number, rowOverhead = 0n): Viewport {
  const { crop = false, region, shrink } = checkOptions("view", view, VIEW_KEYS);
  if (typeof crop !== "boolean") throw new TypeError(mismatch("crop", crop, "a boolean"));
  if (crop && region !== undefined) throw new TypeError("The view has both crop and region, expected one of them.");
  const shift = shrink === undefined ? 0 : shiftOf(shrink);
  const cells = region === undefined ? (crop ? board.box : board.frame) : checkRegion(region);
  const { x, y, width, height } = blocksOver(cells, shift);
  if ((width + rowOverhead) * height > 2 ** maxBits) {
    throw new LimitError(
      `The view is ${width} × ${height} cells; the limit for this read is 2^${maxBits}. Use region, shrink or liveCells.`,
    );
  }
  return { x, y, width: Number(width), height: Number(height), shift };
}

function read(board: Board, viewport: Viewport, out: Uint8Array = allocate(viewport)): Uint8Array {
  if (viewport.width) board.engine.read(viewport, out);
  return out;
}

function allocate({ width, height }: Viewport): Uint8Array {
  try {
    return new Uint8Array(width * height);
  } catch (cause) {
    throw new LimitError(`The host refused ${width * height} bytes for a view of ${width} × ${height}.`, { cause });
  }
}

export function readBytes(board: Board, view: View | undefined): Uint8Array {
  const viewport = viewportOf(board, view, MAX_BYTE_BITS);
  const out = view?.out;
  if (out === undefined) return read(board, viewport);
  if (!isBytes(out)) throw new TypeError(mismatch("out", out, "a Uint8Array"));
  const { width, height } = viewport;
  if (out.length < width * height) {
    throw new RangeError(`out has ${out.length} bytes, expected at least ${width * height} for ${width} × ${height}.`);
  }
  return read(board, viewport, out);
}

export function readRows(board: Board, view: View | undefined): number[][] {
  const viewport = viewportOf(board, view, MAX_LIST_BITS, ROW_OVERHEAD);
  const { width, height } = viewport;
  if (!width) return [[]];
  const cells = read(board, viewport);
  const rows: number[][] = [];
  for (let y = 0, at = 0; y < height; y++) {
    const row = new Array<number>(width);
    for (let x = 0; x < width; x++) row[x] = cells[at++];
    rows.push(row);
  }
  return rows;
}

export function readNeighborCounts(board: Board, view: View | undefined): number[][] {
  if (view?.shrink !== undefined)
    throw new TypeError("neighborCounts counts single cells, so its view takes no shrink.");
  const { x, y, width, height } = viewportOf(board, view, MAX_LIST_BITS, ROW_OVERHEAD);
  if (!width) return [[]];
  const { kernel } = board.settings.rule;
  const margin = BigInt(kernel.radius);
  const padded = { x: x - margin, y: y - margin, width: width + 2 * kernel.radius, height: height + 2 * kernel.radius };
  return weightedSums(read(board, { ...padded, shift: 0 }), width, height, kernel);
}

const MAX_PICTURED_COLUMNS = 80;
const MAX_PICTURED_ROWS = 40;

/** A picture of a small board, or a line about a large one. */
export function describeBoard(board: Board): string {
  const { width, height } = board.frame;
  if (width && width <= MAX_PICTURED_COLUMNS && height <= MAX_PICTURED_ROWS) {
    return readRows(board, undefined)
      .map((row) => row.map((cell) => (cell ? "O" : ".")).join(""))
      .join("\n");
  }
  const { boundary, settings, generation, population } = board;
  return `Life ${width} × ${height}, ${boundary}, ${settings.rule.name}, generation ${generation}, population ${population}`;
}
