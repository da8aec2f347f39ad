import { readingOrder } from "../cell.js";
import { DisjointSets } from "../disjoint-sets.js";
import type { Cells } from "./cells.js";

/** Numbers the clusters that form when cells at most `reach` apart, on both axes, are linked. */
export function clusterLabels(cells: Cells, reach: 1 | 2): number[] {
  const sets = new DisjointSets(cells.length);
  // For each row above, the first cell that is not before the stretch within reach. It only ever moves forward.
  const firsts = [0, 0, 0];
  for (let index = 1; index < cells.length; index++) {
    const x = cells[index][0];
    const y = cells[index][1];
    const gap = y - cells[index - 1][1];
    if (gap === 0 && x - cells[index - 1][0] <= reach) sets.join(index, index - 1);
    for (let rowsUp = Math.max(gap, 1); rowsUp <= reach; rowsUp++) {
      const row = y - rowsUp;
      let other = firsts[rowsUp];
      while (cells[other][1] < row || (cells[other][1] === row && cells[other][0] < x - reach)) other++;
      firsts[rowsUp] = other;
      for (; cells[other][1] === row && cells[other][0] <= x + reach; other++) sets.join(index, other);
    }
  }
  return sets.labels();
}

/** The label of each of some cells, given those of an envelope that holds them all. */
export function labelsWithin(cells: Cells, envelope: Cells, labels: readonly number[]): number[] {
  let at = 0;
  return cells.map((cell) => {
    while (readingOrder(envelope[at], cell) < 0) at++;
    return labels[at];
  });
}
