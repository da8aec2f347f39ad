// Ash is small and sparse, so the census handles it as plain lists of cells.

import { type Cell, readingOrder } from "../cell.js";

/** Live cells in reading order. */
export type Cells = readonly Cell[];

/** Cells this near share a neighbour, so they may affect each other. */
export const INFLUENCE = 2;

/** About what a pass over a list of cells takes for each, which tells a job how much it has done at a pause. */
export const WORK_PER_CELL = 100;
/** A loop over small things, such as the objects of ash, pauses after this many. */
export const ITEMS_PER_PAUSE = 256;

/** V8 recompiles all that reads cells if a second kind of array turns up, as `map` or a shift of −0 would make. */
export function shifted(cells: Cells, dx: number, dy: number): Cell[] {
  const moved: Cell[] = [];
  for (const cell of cells) moved.push([Math.trunc(cell[0] + dx), Math.trunc(cell[1] + dy)]);
  return moved;
}

export function haveSameCells(one: Cells, other: Cells): boolean {
  return one.length === other.length && one.every((cell, index) => !readingOrder(cell, other[index]));
}

/** Whether one list is the other, moved. */
export function haveSameShape(one: Cells, other: Cells): boolean {
  if (one.length !== other.length) return false;
  const dx = other[0][0] - one[0][0];
  const dy = other[0][1] - one[0][1];
  for (let index = 1; index < one.length; index++) {
    if (one[index][0] + dx !== other[index][0] || one[index][1] + dy !== other[index][1]) return false;
  }
  return true;
}

/** A number that stands for a cell within 2^21 of the origin. No cycle is that large. */
function keyOf(x: number, y: number): number {
  return y * 2 ** 22 + x;
}

/** The cells that are in any of the lists, which are read one at a time. */
export function unionOf(lists: Iterable<Cells>): Cell[] {
  const rows = new Map<number, Set<number>>();
  const union: Cell[] = [];
  for (const cells of lists) {
    for (const cell of cells) {
      let row = rows.get(cell[1]);
      if (!row) {
        row = new Set();
        rows.set(cell[1], row);
      }
      if (row.has(cell[0])) continue;
      row.add(cell[0]);
      union.push(cell);
    }
  }
  return union.sort(readingOrder);
}

/** Whether any cell of one list is within the influence of the other list, once that is moved by (dx, dy). */
export function areNear(one: Cells, other: Cells, dx: number, dy: number): boolean {
  for (let down = -INFLUENCE; down <= INFLUENCE; down++) {
    // Both are in reading order, so the first cell that could be near on this row only moves forward.
    for (let index = 0, at = 0; index < one.length && at < other.length; ) {
      const below = other[at][1] + dy - one[index][1] - down;
      const right = other[at][0] + dx - one[index][0];
      if (!below && Math.abs(right) <= INFLUENCE) return true;
      if ((below || right) < 0) at++;
      else index++;
    }
  }
  return false;
}

/**
 * Finds the cells that have more than one owner in their 3 × 3 neighbourhood.
 * For each, it gives what every such owner adds to the index into the rule's table.
 */
export function sharedNeighborhoods(cells: Cells, owners: readonly number[]): Map<number, number>[] {
  // Most cells have one owner, and are spared a map: that owner and its share are packed into a number.
  const sole = new Map<number, number>();
  const shared = new Map<number, Map<number, number>>();
  cells.forEach(([x, y], index) => {
    const owner = owners[index];
    for (let bit = 0; bit < 9; bit++) {
      const key = keyOf(x + (bit % 3) - 1, y + Math.floor(bit / 3) - 1);
      const first = sole.get(key) ?? owner << 9;
      if (first >> 9 === owner && !shared.has(key)) {
        sole.set(key, first | (1 << bit));
      } else {
        const shares = shared.get(key) ?? new Map([[first >> 9, first & 511]]);
        shared.set(key, shares.set(owner, (shares.get(owner) ?? 0) | (1 << bit)));
      }
    }
  });
  return [...shared.values()];
}
