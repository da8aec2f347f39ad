// Runs rows of states on each kind of board, beside the naive stepper for that kind.
import { expect } from "vitest";
import { Life } from "../../src/index.js";
import { sorted } from "../support/naive.js";
import { runEndless, runGrid } from "../support/naive-grids.js";
import { runStatesOnPlane, statesOf } from "../support/naive-states.js";

/** A rule that is not a name can have no suffix, so it comes to its grid in a clone. */
export const onGrid = (rule, suffix, rows) =>
  Life.empty({ rule: `B3/S23:${suffix}` })
    .clone({ rule })
    .place(rows, 0, 0);

export const cellsOf = (life) => sorted(life.liveCells({ states: true })).join(" ");

/** The first generation is a run of its own, so a rule that is compiled at once is compiled for the others. */
const advance = (life, generations) => life.step().run(generations - 1);

export function checkField(rule, naive, rows, suffix, generations) {
  const life = advance(onGrid(rule, suffix, rows), generations);
  expect(life.toArray().join("\n"), suffix).toBe(runGrid(rows, suffix, generations, naive).join("\n"));
}

/** On a tube or a strip. */
export function checkEndless(rule, naive, rows, suffix, generations) {
  const life = advance(onGrid(rule, suffix, rows), generations);
  expect(cellsOf(life), suffix).toBe(runEndless(statesOf(rows), suffix, generations, naive).join(" "));
}

/** The rows lie across the origin, where four tiles meet. */
export function checkPlane(rule, naive, rows, generations, algorithms = ["tiles", "hashlife"]) {
  const cells = statesOf(rows).map(([x, y, state]) => [x - 5, y - 4, state]);
  const expected = runStatesOnPlane(cells, generations, naive).join(" ");
  for (const algorithm of algorithms) {
    expect(cellsOf(advance(Life.fromCells(cells, { rule, algorithm }), generations)), algorithm).toBe(expected);
  }
}
