import type { ShapeBuilder } from "../tree/builder.js";
import type { Lines } from "./lines.js";

const DOT = 46;
const SPACE = 32;

/** Adds one row of a picture, in which dots and spaces are dead. `stray` matches what the row may not hold. */
export function addRow(builder: ShapeBuilder, row: string, x: number, y: number, stray: RegExp, lines: Lines): void {
  const found = stray.exec(row)?.[0];
  if (found) {
    const note = /\d/.test(found) ? "; dblife files, with counts in their rows, are not supported" : "";
    throw lines.unexpected(`"." for a dead cell, or "O" or "*" for a live one${note}`, found);
  }
  for (let column = 0; column < row.length; column++) {
    const code = row.charCodeAt(column);
    if (code !== DOT && code !== SPACE) builder.addCell(x + column, y);
  }
}
