import { badValue, checkOptions } from "../../arguments.js";
import type { Board } from "../../board/board.js";
import { checkSafeCoordinates, readState } from "../../board/cells.js";
import { LimitError } from "../../errors.js";
import { boardOf, type Life } from "../../life.js";
import { blankBitmap, LEAF_SIZE, liveRow, stateRow } from "../../quadtree/bitmap.js";
import { mapLeaves } from "../../quadtree/states.js";
import type { Component, ComponentOptions } from "../types.js";
import { labelRuns } from "./labels.js";
import { Runs } from "./runs.js";

/** 2^22. Each takes about 200 bytes. */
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
  const labels = labelRuns(runs, neighbors, board.settings.grid);
  return describe(runs, labels).sort((one, other) => other.population - one.population);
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
  const runs = new Runs(shape, state === 0 ? grid : undefined);
  checkSafeCoordinates(board);
  return runs;
}

function describe(runs: Runs, labels: Int32Array): Component[] {
  let count = 0;
  for (let run = 0; run < labels.length; run++) count = Math.max(count, labels[run] + 1);
  if (count > MAX_COMPONENTS) throw new LimitError(`There are ${count} components; the limit is 2^22.`);
  const { edges, ys, firsts } = runs;
  const cellsFrom = cellLister(runs, labels, count);
  const found: Component[] = [];
  for (let row = 0; row < ys.length; row++) {
    const y = ys[row];
    for (let run = firsts[row]; run < firsts[row + 1]; run++) {
      const start = edges[2 * run];
      const end = edges[2 * run + 1];
      if (labels[run] === found.length) {
        found.push({ population: 0, bounds: { x: start, y, width: 0, height: 0 }, cells: cellsFrom(run) });
      }
      const component = found[labels[run]];
      const { bounds } = component;
      const left = Math.min(bounds.x, start);
      component.population += end - start;
      bounds.width = Math.max(bounds.x + bounds.width, end) - left;
      bounds.height = y - bounds.y + 1;
      bounds.x = left;
    }
  }
  return found;
}

/** Makes the `cells` of the component that starts at a run. */
function cellLister(runs: Runs, labels: Int32Array, count: number): (first: number) => Component["cells"] {
  let nexts: Int32Array | undefined;
  function* cellsFrom(run: number): Generator<[number, number]> {
    nexts ??= nextRuns(labels, count);
    do {
      const y = runs.yOf(run);
      for (let x = runs.edges[2 * run]; x < runs.edges[2 * run + 1]; x++) yield [x, y];
      run = nexts[run];
    } while (run);
  }
  return (first) => () => cellsFrom(first);
}

/** For each run, the next with its label, or 0. */
function nextRuns(labels: Int32Array, count: number): Int32Array {
  const nexts = new Int32Array(labels.length);
  const heads = new Int32Array(count);
  for (let run = labels.length - 1; run >= 0; run--) {
    nexts[run] = heads[labels[run]];
    heads[labels[run]] = run;
  }
  return nexts;
}
