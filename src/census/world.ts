import type { Pause, Pausing } from "../pausing.js";
import type { Cells } from "./cells.js";

/** What the census needs of an unbounded board. */
export interface World {
  /** Replaces all the cells, with some in any order. */
  load(cells: Cells): void;
  /** The run is done once its pauses have been taken. A short one may have none. */
  run(generations: number): Iterable<Pause>;
  population(): number;
  cells(): Cells;
  /** Runs, and returns the cells that were alive at any time, from the first generation to the last. */
  runForEnvelope(generations: number): Pausing<Cells>;
}
