import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Cell } from "../cell.js";
import type { Cells } from "./cells.js";
import { LAYOUTS, type Quarter } from "./symmetries.js";
import type { SoupSymmetry } from "./types.js";

const SIDE = 16;

/**
 * Catagolue's soup, with its top-left at (0, 0). It is made from a square of 256 bits: the SHA-256 of the seed and the
 * index, in reading order, highest bit first.
 */
export function soupCells(seed: string, index: number, symmetry: SoupSymmetry): Cells {
  const bytes = sha256(utf8ToBytes(seed + index));
  const square: number[] = [];
  for (let y = 0; y < SIDE; y++) square.push((bytes[2 * y] << 24) | (bytes[2 * y + 1] << 16));
  const cells = cellsOfRows(square);
  return symmetry === "C1" ? cells : symmetricCells(cells, symmetry);
}

function symmetricCells(square: Cells, symmetry: SoupSymmetry): Cells {
  const [width, height, quarters] = LAYOUTS[symmetry];
  const rows = Array<number>(height).fill(0);
  for (const [corner, quarter] of quarters.entries()) {
    if (!quarter) continue;
    const [isLeft, isTop] = [corner >= 2, corner === 1 || corner === 2];
    const add = (x: number, y: number): void => {
      const column = isLeft ? SIDE - 1 - x : width - SIDE + x;
      rows[isTop ? SIDE - 1 - y : height - SIDE + y] |= 1 << (31 - column);
    };
    for (const [x, y] of square) addToQuarter(quarter, x, y, add);
  }
  return cellsOfRows(rows);
}

/** Adds what one cell of the square becomes in a quarter. */
function addToQuarter(quarter: Quarter, x: number, y: number, add: (x: number, y: number) => void): void {
  if ((quarter === "upper" && x < y) || (quarter === "lower" && x > y)) return;
  if (quarter !== "transposed") add(x, y);
  if (quarter !== "plain") add(y, x);
}

/** A row is 32 bits, of which the highest is on the left. */
function cellsOfRows(rows: readonly number[]): Cells {
  const cells: Cell[] = [];
  for (let y = 0; y < rows.length; y++) {
    for (let row = rows[y]; row; ) {
      const x = Math.clz32(row);
      cells.push([x, y]);
      row ^= 1 << (31 - x);
    }
  }
  return cells;
}
