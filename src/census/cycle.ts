// Cells that repeat when they are left alone, in place or moving, and so can be followed without being run.
import type { Pausing } from "../pausing.js";
import { type Cells, haveSameShape, shifted, unionOf } from "./cells.js";
import type { World } from "./world.js";

/** Cells that have multiplied this much, and past this many, are taken to be exploding. */
const MAX_GROWTH = 32;
const SMALL_POPULATION = 1024;
/** The most cells in all the phases of one cycle. */
const MAX_CELLS = 4_194_304;

/** A range along one axis, which moves steadily and holds the cells in every generation. */
export interface Span {
  readonly least: number;
  readonly most: number;
  /** In cells per generation. */
  readonly speed: number;
}

export interface Cycle {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** The first cell of the first phase is at the origin. */
  readonly phases: readonly Cells[];
  /** The cells that are alive in any phase. */
  readonly envelope: Cells;
  readonly across: Span;
  readonly down: Span;
}

/** A cycle that is in its first phase at time 0, with its origin at (x, y). */
export interface Placed {
  readonly cycle: Cycle;
  readonly x: number;
  readonly y: number;
}

/** Runs cells alone to see whether they come back within `maxPeriod`. The first cell must be at the origin. */
export function* findCycle(sandbox: World, cells: Cells, maxPeriod: number): Pausing<Cycle | undefined> {
  const maxPopulation = Math.max(MAX_GROWTH * cells.length, SMALL_POPULATION);
  sandbox.load(cells);
  for (let period = 1, total = 0; period <= maxPeriod; period++) {
    yield* sandbox.run(1);
    const population = sandbox.population();
    total += population;
    if (!population || population > maxPopulation || total > MAX_CELLS) break;
    if (population !== cells.length) continue;
    const now = sandbox.cells();
    if (!haveSameShape(cells, now)) continue;
    const [dx, dy] = now[0];
    const phases = [cells];
    while (phases.length < period) {
      yield* sandbox.run(1);
      phases.push(shifted(sandbox.cells(), -dx, -dy));
    }
    const [across, down] = [spanOf(phases, 0, dx / period), spanOf(phases, 1, dy / period)];
    return { period, dx, dy, phases, envelope: period > 1 ? unionOf(phases) : cells, across, down };
  }
  return undefined;
}

function spanOf(phases: readonly Cells[], axis: 0 | 1, speed: number): Span {
  let [least, most] = [Infinity, -Infinity];
  phases.forEach((cells, time) => {
    for (const cell of cells) {
      least = Math.min(least, cell[axis] - speed * time);
      most = Math.max(most, cell[axis] - speed * time);
    }
  });
  return { least, most, speed };
}

export function isMoving({ dx, dy }: Cycle): boolean {
  return dx !== 0 || dy !== 0;
}

/** The phase at any time, past or future, and where its origin is then. */
export function phaseAt({ cycle, x, y }: Placed, time: number): { cells: Cells; x: number; y: number } {
  const periods = Math.floor(time / cycle.period);
  return { cells: cycle.phases[time - periods * cycle.period], x: x + periods * cycle.dx, y: y + periods * cycle.dy };
}

export function cellsAt(placed: Placed, time: number): Cells {
  const { cells, x, y } = phaseAt(placed, time);
  return shifted(cells, x, y);
}
