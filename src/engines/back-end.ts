// A back end takes over the stepping of a finite field from this thread, as worker threads do. It takes the cells
// packed, and gives them back at checkpoints. So the field always holds a whole generation, and can go on alone.
import type { Pausing } from "../pausing.js";
import type { ProgramSource } from "../programs/program.js";
import type { Topology } from "../topology/topology.js";

/** The generations that are still to do. Whoever steps the cells lowers it as each is completed. */
export interface Countdown {
  left: bigint;
}

export interface BackEnd {
  /** Stopping it more often than every so many generations would waste much of its time. */
  readonly leastStride: number;
  /** How many times as fast as this thread it is, or expects to be. */
  readonly speedUp: number;
  /**
   * Lowers `run.left` as far toward `until` as it can. That may be not at all: while it starts, after it has failed,
   * or while this thread is faster. The field then steps a slice itself, and asks again. A run on the plane may
   * go through several fields, and never comes back to one.
   */
  advance(field: SharedField, run: Countdown, until: bigint): Pausing;
  /** Called once, when the run has ended in any way. */
  dismiss(): void;
}

/** The generations to the next checkpoint. A few at the end are not worth one of their own. */
export function untilCheckpoint(remaining: number, interval: number): number {
  return remaining < 1.5 * interval ? remaining : interval;
}

/** It is in the registry of symbols, so that a GPU that was opened by `require` serves a board of `import` too. */
export const BACK_END: unique symbol = /* @__PURE__ */ Symbol.for("wasm-life.backEnd");

/** The hidden side of the `gpu` option. */
export interface BackEndSource {
  /** A back end for one run. It leaves what it does not do to the processor, with at most this many threads. */
  [BACK_END](threads: number): BackEnd;
}

/** Some of a field's bytes. assembly/field/areas.ts says how they are packed. */
export interface Area {
  readonly place: readonly [x: number, line: number, width: number];
  readonly size: number;
}

/** All of a field but its cells. */
export interface Outline {
  readonly grid: Topology;
  readonly lines: number;
  readonly programs: ProgramSource;
}

/** What a back end may know of a field, and do with it. */
export interface SharedField extends Outline {
  /** The work of stepping every cell once, with the best program so far. */
  readonly generationWork: number;
  /** The share of that work which this thread would do, since it lets quiet zones sleep. */
  activity(): number;
  /** A copy of an area's cells. */
  pack(area: Area): Pausing<Uint8Array>;
  /** Replaces all the cells, with those of areas that cover the field. Until its last pause is over, none has changed. */
  adopt(areas: readonly Area[], cells: readonly Uint8Array[]): Pausing;
}
