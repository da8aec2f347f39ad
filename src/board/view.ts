// Reading a board's cells through a view.

import { checkOptions } from "../arguments.js";
import { LimitError } from "../errors.js";
import { advised, errorOf } from "../faults.js";
import { allocateCells } from "../limits.js";
import type { Viewport } from "../quadtree/paint.js";
import type { View } from "../types.js";
import { blocksInView, checkOut, VIEW_KEYS } from "./blocks.js";
import type { BasicBoard } from "./board.js";

const MAX_BYTES = 0x1_0000_0000;
/** A cell in a list takes 8 bytes, and a row about 8 cells' worth more. */
const MAX_LIST_CELLS = 0x800_0000;
const ROW_OVERHEAD = 8;

function viewportOf(board: BasicBoard, view: View | undefined, maxCells: number, rowOverhead: number): Viewport {
  const { grid } = board.settings;
  if (view === undefined && grid?.isFinite && (grid.width + rowOverhead) * grid.height <= maxCells) {
    // The commonest read needs no arithmetic on bigints, which on a small board would take much of its time.
    return { x: 0n, y: 0n, width: grid.width, height: grid.height, shift: 0 };
  }
  const { x, y, width, height, shift } = blocksInView(checkOptions("view", view, VIEW_KEYS), board);
  if ((Number(width) + rowOverhead) * Number(height) > maxCells) {
    const problem = `The view is ${width} × ${height} cells; the limit for this read is 2^${Math.log2(maxCells)}.`;
    throw errorOf(LimitError, advised(problem, "smallerView", "Use region, shrink or liveCells."));
  }
  return { x, y, width: Number(width), height: Number(height), shift };
}

/** The viewport of a read that returns lists. */
export function listViewport(board: BasicBoard, view: View | undefined): Viewport {
  return viewportOf(board, view, MAX_LIST_CELLS, ROW_OVERHEAD);
}

export function read(
  board: BasicBoard,
  viewport: Viewport,
  out = allocateCells(viewport.width, viewport.height),
): Uint8Array {
  if (viewport.width) board.engine.read(viewport, out);
  return out;
}

export function readBytes(board: BasicBoard, view: View | undefined): Uint8Array {
  const viewport = viewportOf(board, view, MAX_BYTES, 0);
  const out = checkOut(view?.out);
  const { width, height } = viewport;
  if (out && out.length < width * height) {
    throw new RangeError(`out has ${out.length} bytes, expected at least ${width * height} for ${width} × ${height}.`);
  }
  return read(board, viewport, out);
}

/** An array with a buffer of its own is slow to make, so small reads pass through one that is kept. */
const SMALL_READ = 16384;
let smallCells: Uint8Array | undefined;

export function readRows(board: BasicBoard, view?: View): number[][] {
  const viewport = listViewport(board, view);
  const { width, height } = viewport;
  if (!width) return [[]];
  smallCells ??= new Uint8Array(SMALL_READ);
  const cells = read(board, viewport, width * height <= SMALL_READ ? smallCells : undefined);
  const rows = new Array<number[]>(height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = new Array<number>(width);
    let x = 0;
    // Four at a time, since V8's work for each turn of a loop is as much as that for a cell.
    for (; x + 3 < width; x += 4) {
      row[x] = cells[at++];
      row[x + 1] = cells[at++];
      row[x + 2] = cells[at++];
      row[x + 3] = cells[at++];
    }
    for (; x < width; x++) row[x] = cells[at++];
    rows[y] = row;
  }
  return rows;
}

const MAX_PICTURED_COLUMNS = 80;
const MAX_PICTURED_ROWS = 40;
/** As in RLE, the live states of a rule that has several are letters. */
export const STATE_LETTERS = ".ABCDEFGHIJKLMNOPQRSTUVWX";

/** A picture of a small board, or a line about a large one. */
export function describeBoard(board: BasicBoard): string {
  const { width, height } = board.frame;
  const { rule } = board.settings;
  if (width && height && width <= MAX_PICTURED_COLUMNS && height <= MAX_PICTURED_ROWS) {
    const letters = rule.states > 2 ? STATE_LETTERS : ".O";
    return readRows(board)
      .map((row) => row.map((state) => letters[state] ?? "+").join(""))
      .join("\n");
  }
  const { boundary, generation, population } = board;
  return `Life ${width} × ${height}, ${boundary}, ${rule.name}, generation ${generation}, population ${population}`;
}
