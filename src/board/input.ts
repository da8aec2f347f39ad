// Cells as users give them: rows, bytes, or a seed.
import { badValue, checkCell, checkInt, describe, isBytes, mismatch } from "../arguments.js";
import type { CellSource } from "../engines/engine.js";
import type { Rows } from "../types.js";
import type { Choices } from "./settings.js";

export interface Input {
  readonly width: number;
  readonly height: number;
  readonly source: CellSource;
}

export function inputOf(cells: unknown, choices: Choices): Input {
  if (isBytes(cells)) return bytesInput(cells, choices);
  if (!Array.isArray(cells)) {
    const hint = typeof cells === "string" ? " (for a pattern's text, use Life.parse)" : "";
    throw new TypeError(mismatch("The input", cells, `an array of rows or a Uint8Array${hint}`));
  }
  const input = rowsInput(cells);
  for (const side of ["width", "height"] as const) {
    if (choices[side] !== undefined && choices[side] !== input[side]) {
      throw new RangeError(mismatch(side, choices[side], `${input[side]}, the ${side} of the rows`));
    }
  }
  return input;
}

/** The length that all the rows have. */
export function widthOf(rows: Rows): number {
  let width = 0;
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y];
    if (typeof row !== "object" || !Number.isInteger(row?.length) || row.length < 0) {
      throw new TypeError(mismatch(`Row ${y}`, row, "an array of cells"));
    }
    if (y === 0) width = row.length;
    else if (row.length !== width) throw new RangeError(`Row ${y} has ${row.length} cells, expected ${width}.`);
  }
  return width;
}

export function stateOf(cell: unknown, x: number, y: number): number {
  if (typeof cell === "number" && (cell === 0 || cell === 1)) return cell;
  return typeof cell === "boolean" ? Number(cell) : checkCell(`Cell ${x} of row ${y}`, cell);
}

function rowsInput(rows: Rows): Input {
  const source: CellSource = ({ bytes, scratch }, chunk) => {
    let at = scratch;
    for (let y = chunk.y; y < chunk.y + chunk.height; y++) {
      const row = rows[y];
      for (let x = chunk.x; x < chunk.x + chunk.width; x++) bytes[at++] = stateOf(row[x], x, y);
    }
  };
  return { width: widthOf(rows), height: rows.length, source };
}

function bytesInput(cells: Uint8Array | Uint8ClampedArray, { width, height }: Choices): Input {
  if (width === undefined) throw new TypeError("Cells given as bytes need the width option.");
  const rows = height ?? Math.floor(cells.length / (width || 1));
  if (width * rows !== cells.length) {
    const expected =
      height === undefined ? `a multiple of the width, ${width}` : `${width} × ${height} = ${width * height}`;
    throw new RangeError(`The input has ${cells.length} cells, expected ${expected}.`);
  }
  const source: CellSource = ({ kernel, bytes, scratch }, chunk) => {
    const start = chunk.y * width + chunk.x;
    const count = chunk.width * chunk.height;
    bytes.set(cells.subarray(start, start + count), scratch);
    const bad = kernel.findNonCell(count);
    if (bad >= 0) stateOf(cells[start + bad], (start + bad) % width, Math.floor((start + bad) / width));
  };
  return { width, height: rows, source };
}

export function randomInput({ width, height }: Choices, density: unknown = 0.5, seed?: unknown): Input {
  if (width === undefined || height === undefined) {
    throw new TypeError(`Life.random needs width and height, and received ${describe(width)} and ${describe(height)}.`);
  }
  if (typeof density !== "number" || !(density >= 0 && density <= 1)) {
    throw badValue("density", density, "number", "a number from 0 to 1");
  }
  const state = BigInt(seed === undefined ? Math.floor(Math.random() * 2 ** 53) : checkInt("seed", seed));
  const source: CellSource = ({ kernel }, chunk) =>
    kernel.fillRandom(state, density, chunk.y * width + chunk.x, chunk.width * chunk.height);
  return { width, height, source };
}
