// Cells as users give them: rows, a flat array, a function or a seed.

import { inputModule } from "../../build/input.js";
import { badValue, checkCell, checkInt, isBytes, isCell, kindOf, mismatch } from "../arguments.js";
import type { CellSource } from "../engines/engine.js";
import { errorOf } from "../faults.js";
import { ambiguityOf, ROW_FORM, stateOfCharacter } from "../formats/row-characters.js";
import { allocateCells } from "../limits.js";
import type { Choices } from "./settings.js";

type Cells = ArrayLike<unknown>;
export type AnyRows = readonly (Cells | string)[];

interface Input {
  readonly width: number;
  readonly height: number;
  readonly source: CellSource;
}

/** The cells of rows or of a flat array, or undefined if they are neither. */
export function inputOf(cells: unknown, choices: Choices): Input | undefined {
  const states = choices.rule?.states ?? 2;
  if (isFlat(cells)) return flatInput(cells, choices, states);
  if (!Array.isArray(cells)) return undefined;
  const input = rowsInput(cells, states);
  checkSideOfRows("width", choices.width, input.width);
  checkSideOfRows("height", choices.height, input.height);
  return input;
}

function checkSideOfRows(side: string, chosen: number | undefined, found: number): void {
  if (chosen === undefined || chosen === found) return;
  throw errorOf(RangeError, mismatch(side, chosen, `${found}, the ${side} of the rows`));
}

function isFlat(cells: unknown): cells is Cells {
  if (Array.isArray(cells)) return typeof cells[0] === "number" || typeof cells[0] === "boolean";
  return ArrayBuffer.isView(cells) && kindOf(cells) !== "DataView";
}

export function rowsInput(rows: AnyRows, states: number): Input {
  const source: CellSource = ({ bytes, scratch }, { x, y, width, height }) => {
    for (let row = 0; row < height; row++) readRow(rows, y + row, x, width, states, bytes, scratch + row * width);
  };
  return { width: widthOf(rows), height: rows.length, source };
}

/** The length that all the rows have. */
export function widthOf(rows: AnyRows): number {
  const ambiguity = ambiguityOf(rows);
  if (ambiguity) throw new RangeError(ambiguity);
  let width = 0;
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y];
    if ((typeof row !== "object" && typeof row !== "string") || !Number.isInteger(row?.length) || row.length < 0) {
      throw errorOf(TypeError, mismatch(`Row ${y}`, row, "an array or a string of cells"));
    }
    if (y === 0) width = row.length;
    else if (row.length !== width) throw new RangeError(`Row ${y} has ${row.length} cells, expected ${width}.`);
  }
  return width;
}

/** Writes the states of `count` cells of row y, from column `left`, to `out` from index `at`. */
export function readRow(
  rows: AnyRows,
  y: number,
  left: number,
  count: number,
  states: number,
  out: Uint8Array,
  at: number,
): void {
  const row = rows[y];
  if (typeof row === "string") {
    for (let x = left; x < left + count; x++) out[at++] = stateOfLetter(row[x], x, y, states);
    return;
  }
  const bad = copyStates(row, left, count, states, out, at);
  if (bad >= 0) refuseCell(row[bad], bad, y, states);
}

/** Returns the index of the first value that is no state, or −1. */
function copyStates(cells: Cells, start: number, count: number, states: number, out: Uint8Array, at: number): number {
  for (let index = start, end = start + count; index < end; index++) {
    const cell = cells[index];
    if (!isCell(cell, states)) return index;
    // The array turns a boolean into a number, and does so faster than a call would.
    out[at++] = cell as number;
  }
  return -1;
}

function stateOfLetter(letter: string, x: number, y: number, states: number): number {
  const state = letter >= "0" && letter <= "9" ? Number(letter) : stateOfCharacter(letter);
  if (state >= states) refuseCell(state, x, y, states);
  if (state >= 0) return state;
  throw errorOf(RangeError, mismatch(`Cell ${x} of row ${y}`, letter, ROW_FORM));
}

function refuseCell(cell: unknown, x: number, y: number, states: number): void {
  checkCell(`Cell ${x} of row ${y}`, cell, states, "; Life.from turns other values into states");
}

export function flatInput(cells: Cells, { width, height }: Choices, states: number): Input {
  if (width === undefined) throw new TypeError("Cells in a flat array need the width option.");
  const rows = height ?? Math.floor(cells.length / (width || 1));
  if (width * rows !== cells.length) {
    const expected =
      height === undefined ? `a multiple of the width, ${width}` : `${width} × ${height} = ${width * height}`;
    throw new RangeError(`The input has ${cells.length} cells, expected ${expected}.`);
  }
  const source: CellSource = (workspace, chunk) => {
    const { bytes, scratch } = workspace;
    const start = chunk.y * width + chunk.x;
    const count = chunk.width * chunk.height;
    if (isBytes(cells)) {
      bytes.set(cells.subarray(start, start + count), scratch);
      if (workspace.exportsOf(inputModule).areStates(count, states)) return;
    }
    const bad = copyStates(cells, start, count, states, bytes, scratch);
    if (bad >= 0) refuseCell(cells[bad], bad % width, Math.floor(bad / width), states);
  };
  return { width, height: rows, source };
}

/** Calls `stateAt` for every cell first: it may use other boards, which could take the workspace that is being filled. */
export function callbackSource(
  width: number,
  height: number,
  states: number,
  stateAt: (x: number, y: number) => unknown,
): CellSource {
  const cells = allocateCells(width, height);
  for (let y = 0, at = 0; at < cells.length; y++) {
    for (let x = 0; x < width; x++) {
      const cell = stateAt(x, y);
      cells[at++] = isCell(cell, states) ? Number(cell) : checkCell(`The state for (${x}, ${y})`, cell, states);
    }
  }
  return flatInput(cells, { width, height }, states).source;
}

export function randomSource(width: number, density: unknown = 0.5, seed?: unknown): CellSource {
  if (typeof density !== "number" || !(density >= 0 && density <= 1)) {
    throw badValue("density", density, "number", "a number from 0 to 1");
  }
  const state = BigInt(seed === undefined ? Math.floor(Math.random() * 2 ** 53) : checkInt("seed", seed));
  const threshold = BigInt(Math.ceil(density * 2 ** 53));
  return (workspace, chunk) =>
    workspace
      .exportsOf(inputModule)
      .fillRandom(state, threshold, chunk.y * width + chunk.x, chunk.width * chunk.height);
}
