import { checkCount, mismatch } from "./arguments.js";
import { boardFromInput } from "./board/create.js";
import { inputOf, stateOf, widthOf } from "./board/input.js";
import { run } from "./board/run.js";
import { readRows } from "./board/view.js";
import { installRule } from "./engines/program.js";
import { conwayRule } from "./rules/index.js";
import { lowestBit } from "./tree/measure.js";
import { type Bitmap, LEAF_SIZE } from "./tree/tree.js";
import type { Int, Rows } from "./types.js";
import { spareWorkspace } from "./wasm/tenant.js";

/** The cells after some generations of B3/S23 on the unbounded plane, cropped to the live ones: `[[]]` if none. */
export function getGeneration(rows: Rows, generations: Int): number[][] {
  if (!Array.isArray(rows)) throw new TypeError(mismatch("rows", rows, "an array of rows"));
  const count = Number(checkCount("generations", generations));
  const width = widthOf(rows);
  if (Math.max(width, rows.length) + 2 * count <= LEAF_SIZE) return runInBitmap(rows, width, count);
  const board = boardFromInput(inputOf(rows, {}), { boundary: "unbounded" });
  try {
    run(board, generations);
    return readRows(board, undefined);
  } finally {
    board.engine.discard();
  }
}

/** A pattern that cannot outgrow one bitmap needs no board. */
function runInBitmap(rows: Rows, width: number, generations: number): number[][] {
  const workspace = spareWorkspace();
  const { kernel, bitmap } = workspace;
  bitmap.fill(0);
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y];
    let bits = 0;
    for (let x = 0; x < width; x++) bits |= stateOf(row[x], x, y) << x;
    bitmap[y + generations] = bits << generations;
  }
  installRule(workspace, conwayRule());
  kernel.advanceBitmap(generations);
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
