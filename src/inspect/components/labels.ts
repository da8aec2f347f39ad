// Which runs are connected. A run takes the label of one that it touches in the row above, and labels that meet are joined.
import { DisjointSets } from "../../disjoint-sets.js";
import type { Topology } from "../../topology/topology.js";
import { hasJoinedEdges, isOnEdge, neighborsOn } from "../edges.js";
import type { Runs } from "./runs.js";

/** The number of each run's component. They count from 0, in the order of their first runs. */
export function labelRuns(runs: Runs, neighbors: number, grid: Topology | undefined): Int32Array {
  const labels = new Int32Array(runs.count);
  const sets = new DisjointSets(0);
  for (let row = 0; row < runs.ys.length; row++) labelRow(runs, row, neighbors === 8 ? 1 : 0, labels, sets);
  if (grid && hasJoinedEdges(grid))
    joinEdges(runs, neighbors, grid, (one, other) => sets.join(labels[one], labels[other]));
  const numbers = sets.labels();
  for (let run = 0; run < labels.length; run++) labels[run] = numbers[labels[run]];
  return labels;
}

function labelRow(
  { edges, ys, firsts }: Runs,
  row: number,
  reach: number,
  labels: Int32Array,
  sets: DisjointSets,
): void {
  const [first, end] = [firsts[row], firsts[row + 1]];
  // The first run above that may touch this one only ever moves forward.
  let above = row && ys[row - 1] === ys[row] - 1 ? firsts[row - 1] : first;
  for (let run = first; run < end; run++) {
    const left = edges[2 * run] - reach;
    const right = edges[2 * run + 1] + reach;
    while (above < first && edges[2 * above + 1] <= left) above++;
    if (above === first || edges[2 * above] >= right) {
      labels[run] = sets.add();
      continue;
    }
    labels[run] = labels[above];
    while (above + 1 < first && edges[2 * above + 2] < right) sets.join(labels[run], labels[++above]);
    // Most runs above touch only one below, so this spares a guess at the next search.
    above += Number(edges[2 * above + 1] < right);
  }
}

function joinEdges(runs: Runs, neighbors: number, grid: Topology, join: (run: number, other: number) => void): void {
  const { edges, ys, firsts } = runs;
  const joinCell = (run: number, x: number, y: number): void => {
    if (!isOnEdge(grid, x, y)) return;
    for (const cell of neighborsOn(grid, x, y, neighbors)) {
      const other = runs.indexOf(...cell);
      if (other >= 0) join(run, other);
    }
  };
  for (const [row, y] of ys.entries()) {
    const [first, last] = [firsts[row], firsts[row + 1] - 1];
    if (grid.height < Infinity && (y === 0 || y === grid.height - 1)) {
      for (let run = first; run <= last; run++) {
        for (let x = edges[2 * run]; x < edges[2 * run + 1]; x++) joinCell(run, x, y);
      }
    } else {
      joinCell(first, edges[2 * first], y);
      joinCell(last, edges[2 * last + 1] - 1, y);
    }
  }
}
