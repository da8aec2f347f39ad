import { tilesModule } from "../build/tiles.js";
import { checkCount, mismatch } from "./arguments.js";
import { Board } from "./board/board.js";
import { type AnyRows, readRow, rowsInput } from "./board/input.js";
import { run } from "./board/run.js";
import { DEFAULT_MAX_MEMORY } from "./board/settings.js";
import { readRows } from "./board/view.js";
import { Plane } from "./engines/plane/plane.js";
import { errorOf } from "./faults.js";
import { checkCellCount } from "./limits.js";
import { conwayPrograms } from "./programs/counting.js";
import { installProgram } from "./programs/program.js";
import { type Bitmap, LEAF_SIZE, lowestBit } from "./quadtree/bitmap.js";
import { conwayRule } from "./rules/counting.js";
import type { Int, Rows } from "./types.js";
import { spareWorkspace } from "./wasm/tenant.js";

/**
 * The cells after some generations of Conway's Life on an endless plane, cropped to the live ones.
 * @param rows Cells as `rows[y][x]`, each 0, 1 or a boolean. A row may be a string such as `"010"` or `".#."`.
 * @returns New rows of 0 and 1, or `[[]]` if nothing lives. The input is left as it was.
 * @throws TypeError or RangeError if the rows differ in length or hold another value, or the count is not an integer
 * of 0 or more.
 * @example
 * getGeneration([[1, 1, 1]], 1); // [[1], [1], [1]]
 */
export function getGeneration(rows: Rows | readonly string[], generations: Int): number[][] {
  if (!Array.isArray(rows)) throw errorOf(TypeError, mismatch("rows", rows, "an array of rows"));
  const count = Number(checkCount("generations", generations));
  const { width, height, source } = rowsInput(rows, 2);
  if (Math.max(width, height) + 2 * count <= LEAF_SIZE) return runInBitmap(rows, width, count);
  checkCellCount("An input", width, height);
  const rule = conwayRule();
  const engine = new Plane(conwayPrograms(), "auto", DEFAULT_MAX_MEMORY);
  const board = new Board({ rule, grid: undefined, algorithm: "auto", maxMemory: DEFAULT_MAX_MEMORY }, engine);
  try {
    engine.fill(width, height, source);
    run(board, generations);
    return readRows(board);
  } finally {
    engine.discard();
  }
}

/** A pattern that cannot outgrow one bitmap needs no board. */
function runInBitmap(rows: AnyRows, width: number, generations: number): number[][] {
  const workspace = spareWorkspace(tilesModule);
  installProgram(workspace, conwayPrograms().program("bricks"));
  const { wasm, bitmap, bytes, scratch } = workspace;
  bitmap.fill(0);
  for (let y = 0; y < rows.length; y++) {
    readRow(rows, y, 0, width, 2, bytes, scratch);
    let bits = 0;
    for (let x = 0; x < width; x++) bits |= bytes[scratch + x] << x;
    bitmap[y + generations] = bits << generations;
  }
  wasm.advanceBitmap(generations);
  return crop(bitmap, rows.length + 2 * generations);
}

function crop(bitmap: Bitmap, height: number): number[][] {
  let columns = 0;
  let occupied = 0;
  for (let y = 0; y < height; y++) {
    columns |= bitmap[y];
    if (bitmap[y]) occupied |= 1 << y;
  }
  if (!occupied) return [[]];
  const left = lowestBit(columns);
  const width = LEAF_SIZE - Math.clz32(columns) - left;
  const rows: number[][] = [];
  for (let y = lowestBit(occupied); y < LEAF_SIZE - Math.clz32(occupied); y++) {
    const row = new Array<number>(width);
    for (let x = 0; x < width; x++) row[x] = (bitmap[y] >>> (left + x)) & 1;
    rows.push(row);
  }
  return rows;
}
