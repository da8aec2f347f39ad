// From any topology's `beyond` to the runs of ghosts that assembly/field/joins.ts copies.
import type { Topology } from "../../topology/topology.js";

/** A straight line of positions: the first, the step to the next, and how many there are. */
type Line = readonly [x: number, y: number, dx: number, dy: number, count: number];

/** Three words a run. Plain edges, which a field fills faster by itself, have none. */
export function joinRunsOf(grid: Topology): number[] {
  if (grid.hasPlainEdges) return [];
  const { width, height } = grid;
  // Corners stand alone, since they need not continue either of their edges.
  const across = (y: number): Line[] => [
    [-1, y, 1, 0, 1],
    [0, y, 1, 0, width],
    [width, y, 1, 0, 1],
  ];
  const lines: Line[] = [...across(-1), ...across(height), [-1, 0, 0, 1, height], [width, 0, 0, 1, height]];
  const words: number[] = [];
  for (const [x, y, dx, dy, count] of lines) {
    for (let done = 0; done < count; ) {
      const run = longestRun(grid, [x + done * dx, y + done * dy, dx, dy, count - done]);
      words.push(...run);
      done += run[0];
    }
  }
  return words;
}

/** The ghosts at the start of a line that all have one state, or that copy a straight line of cells along an edge. */
function longestRun({ width, height, beyond }: Topology, [x, y, dx, dy, most]: Line): [number, number, number] {
  const sourceAt = (index: number) => beyond(x + index * dx, y + index * dy);
  const first = sourceAt(0);
  if (typeof first === "number") return [countWhile(most, (index) => sourceAt(index) === first), first, 0];
  const [left, top] = first;
  const isRow = top === 0 || top === height - 1;
  const isColumn = left === 0 || left === width - 1;
  const countToward = (stepX: number, stepY: number): number =>
    countWhile(most, (index) => `${sourceAt(index)}` === `${left + index * stepX},${top + index * stepY}`);
  const runs: [number, number, number][] = [];
  for (const step of [1, -1]) {
    if (isRow) runs.push([countToward(step, 0), (top ? width : 0) + left, step]);
    if (isColumn) runs.push([countToward(0, step), 2 * width + (left ? height : 0) + top, step]);
  }
  return runs.reduce((best, run) => (run[0] > best[0] ? run : best));
}

/**
 * How many of the indices below `most` pass a test that 0 passes, by bisection. A line in the wrong direction may
 * cross the true one, so 1 is tried first. In the right direction, no index passes after one has failed.
 */
function countWhile(most: number, test: (index: number) => boolean): number {
  if (most === 1 || !test(1)) return 1;
  let least = 2;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (test(middle - 1)) least = middle;
    else most = middle - 1;
  }
  return least;
}
