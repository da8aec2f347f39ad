// The loops that people write to look inside a board.
import type { Life } from "../../dist/index.js";

type Cell = [x: number, y: number];

const AROUND: Cell[] = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Cell => [dx, dy]));

/** How many isolated copies there are of some shapes. Each shape is laid with its first cell on each live cell. */
export function plainFind(life: Life, shapes: Cell[][]): number {
  const tests = shapes.map((shape) => {
    const cells = shape.map(([x, y]): Cell => [x - shape[0][0], y - shape[0][1]]);
    const near = new Map(
      cells.flatMap(([x, y]) => AROUND.map(([dx, dy]): [string, Cell] => [`${x + dx},${y + dy}`, [x + dx, y + dy]])),
    );
    for (const cell of cells) near.delete(`${cell}`);
    return { live: cells.slice(1), dead: [...near.values()] };
  });
  let count = 0;
  for (const [x, y] of life.liveCells()) {
    const isLive = (cell: Cell): boolean => life.get(x + cell[0], y + cell[1]) !== 0;
    for (const { live, dead } of tests) if (live.every(isLive) && !dead.some(isLive)) count++;
  }
  return count;
}

/** The sizes of the groups of dead cells that share a side, largest first. It fills the cells in. */
export function floodFill(cells: Uint8Array, width: number): number[] {
  const stack = new Int32Array(cells.length);
  const sizes: number[] = [];
  let top = 0;
  const visit = (at: number): void => {
    if (cells[at]) return;
    cells[at] = 1;
    stack[top++] = at;
  };
  for (let first = 0; first < cells.length; first++) {
    if (cells[first]) continue;
    let size = 0;
    for (visit(first); top; size++) {
      const at = stack[--top];
      const x = at % width;
      if (at >= width) visit(at - width);
      if (at + width < cells.length) visit(at + width);
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
    }
    sizes.push(size);
  }
  return sizes.sort((one, other) => other - one);
}

/** Adds up the index and the new state of each cell that differs. */
export function plainChanges(before: Uint8Array, after: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < after.length; at++) if (before[at] !== after[at]) sum += at + after[at];
  return sum;
}
