// Connected cells, by joining each run to those that it touches in the row above.
import { badValue, checkOptions } from "../../arguments.js";
import type { Board } from "../../board/board.js";
import { checkSafeCoordinates, readState } from "../../board/cells.js";
import { DisjointSets } from "../../census/disjoint-sets.js";
import { LimitError } from "../../errors.js";
import { boardOf, type Life } from "../../life.js";
import { blankBitmap, LEAF_SIZE, liveRow, stateRow } from "../../quadtree/bitmap.js";
import { mapLeaves } from "../../quadtree/states.js";
import type { Topology } from "../../topology/topology.js";
import { hasJoinedEdges, isOnEdge, neighborsOn } from "../edges.js";
import type { Component, ComponentOptions } from "../types.js";
import { gapsIn, type Runs, runsOf } from "./runs.js";

/** Each takes about 200 bytes. */
const MAX_COMPONENTS = 4_194_304;

/**
 * The groups of live cells that are joined to each other, largest first. It follows edges that are joined.
 *
 * @param options With `state`, it groups the cells of that state instead, such as the dead cells of a field.
 * @throws RangeError for state 0 on an endless board, or a cell past 2^53, and LimitError past 2^22 groups.
 * @example
 * const [largest] = components(cave, { state: 0, neighbors: 4 });
 * for (const [x, y] of largest.cells()) paint(x, y);
 */
export function components(life: Life, options?: ComponentOptions): Component[] {
  const board = boardOf("life", life);
  const { state, neighbors = 8 } = checkOptions("options", options, ["state", "neighbors"]);
  if (neighbors !== 4 && neighbors !== 8) throw badValue("neighbors", neighbors, "number", "4 or 8");
  const runs = runsWith(board, state === undefined ? undefined : readState(board, state));
  const sets = new DisjointSets(runs.count);
  joinRows(runs, sets, neighbors);
  const { grid } = board.settings;
  if (grid && hasJoinedEdges(grid)) joinEdges(runs, sets, neighbors, grid);
  return gather(runs, sets).sort((one, other) => other.population - one.population);
}

/** The cells of a state, or all that are live. */
function runsWith(board: Board, state: number | undefined): Runs {
  const { rule, grid } = board.settings;
  let shape = board.engine.shape();
  if (rule.states > 2) {
    const chosen = blankBitmap();
    shape = mapLeaves(shape, (bitmap) => {
      for (let y = 0; y < LEAF_SIZE; y++) chosen[y] = state ? stateRow(bitmap, y, state) : liveRow(bitmap, y);
      return chosen;
    });
  }
  const runs = runsOf(shape);
  checkSafeCoordinates(board);
  return state === 0 ? gapsIn(runs, grid as Topology) : runs;
}

function joinRows({ count, ys, starts, ends }: Runs, sets: DisjointSets, neighbors: number): void {
  const reach = neighbors === 8 ? 1 : 0;
  // The first run above that may touch this one only ever moves forward.
  for (let at = 0, first = 0; at < count; at++) {
    const above = ys[at] - 1;
    while (ys[first] < above || (ys[first] === above && ends[first] + reach <= starts[at])) first++;
    for (let other = first; ys[other] === above && starts[other] - reach < ends[at]; other++) sets.join(at, other);
  }
}

function joinEdges(runs: Runs, sets: DisjointSets, neighbors: number, grid: Topology): void {
  const join = (at: number, x: number, y: number): void => {
    if (!isOnEdge(grid, x, y)) return;
    for (const cell of neighborsOn(grid, x, y, neighbors)) {
      const other = runs.indexOf(...cell);
      if (other >= 0) sets.join(at, other);
    }
  };
  for (let at = 0; at < runs.count; at++) {
    const [y, start, last] = [runs.ys[at], runs.starts[at], runs.ends[at] - 1];
    // Away from the first and last rows, only the ends of a run can be on an edge.
    const isAlongEdge = grid.height < Infinity && (y === 0 || y === grid.height - 1);
    for (let x = start; x < last; x = isAlongEdge ? x + 1 : last) join(at, x, y);
    join(at, last, y);
  }
}

/** In the order of their first cells. */
function gather(runs: Runs, sets: DisjointSets): Component[] {
  const { count, ys, starts, ends } = runs;
  // Each run leads to the next of its component. A root is its component's first run, so the lists grow backward.
  const nexts = new Int32Array(count);
  let roots = 0;
  for (let at = count - 1; at >= 0; at--) {
    const root = sets.find(at);
    if (root === at) {
      roots++;
    } else {
      nexts[at] = nexts[root];
      nexts[root] = at;
    }
  }
  if (roots > MAX_COMPONENTS) throw new LimitError(`There are ${roots} components; the limit is 2^22.`);

  const found: Component[] = [];
  for (let root = 0; root < count; root++) {
    if (sets.find(root) !== root) continue;
    let [population, left, right, bottom] = [0, Infinity, -Infinity, 0];
    let at = root;
    do {
      population += ends[at] - starts[at];
      left = Math.min(left, starts[at]);
      right = Math.max(right, ends[at]);
      bottom = ys[at] + 1;
      at = nexts[at];
    } while (at);
    const bounds = { x: left, y: ys[root], width: right - left, height: bottom - ys[root] };
    found.push({ population, bounds, cells: () => cellsFrom(runs, nexts, root) });
  }
  return found;
}

function* cellsFrom({ ys, starts, ends }: Runs, nexts: Int32Array, at: number): Generator<[number, number]> {
  do {
    for (let x = starts[at]; x < ends[at]; x++) yield [x, ys[at]];
    at = nexts[at];
  } while (at);
}
