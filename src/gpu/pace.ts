// What a job should take on the device, in nanoseconds, to set against the processor's work.
import type { Outline } from "../engines/back-end.js";
import type { Size } from "../types.js";
import { SWEEP, THREADS, workgroupsOf } from "./layout.js";
import { PACKING_OPERATIONS } from "./packing-code.js";
import type { Shader } from "./shader.js";

/** How fast a device runs one shader. */
export interface Pace {
  /** From sending it a small job to hearing that it is done. */
  readonly latency: number;
  /** For each of the shader's operations, when all of the device is busy. */
  readonly operation: number;
}

/** For a device that has not been timed. It is slower than any card, so that batches are short on all of them. */
export const UNTIMED: Pace = { latency: 1e6, operation: 0.1 };

/** The processor's work is counted and not timed, and a fast one may do it in half that many nanoseconds. */
const MARGIN = 2;
/** However few workgroups a sweep has, one of them takes this long. */
const LEAST_SWEEP = 40_000;
/** To take a byte between the field and the device, either way. */
const COPY_WORK = 1.5;
/** The waits for the device in each move of the cells. */
const TRIPS = 3;
/** Short enough to leave the device free to draw the screen. */
const BATCH = 25e6;
/** A host that is slow to report needs longer batches to keep the device busy, but they stay far below a watchdog's. */
const LONGEST_BATCH = 200e6;
const LEAST_CHECKPOINT = 100e6;
const MOVES_PER_CHECKPOINT = 16;

export function now(): number {
  return performance.now() * 1e6;
}

/** It errs on the long side, since some hosts round their clock down to a millisecond. */
export async function timeOf(job: () => Promise<unknown>): Promise<number> {
  const start = now();
  await job();
  return Math.max(now() - start, 1e6);
}

export function sweepOperationsOf(size: Size, shader: Omit<Shader, "code">): number {
  return workgroupsOf(size, shader) * THREADS * shader.operations;
}

export function batchOperationsOf({ latency, operation }: Pace): number {
  return Math.min(Math.max(BATCH, latency), LONGEST_BATCH) / operation;
}

/** The costs of one field. */
export class Estimate {
  readonly pace: Pace;
  /** To step every cell once. */
  readonly generation: number;
  /** To move the cells to the device, or back. */
  readonly move: number;

  constructor({ grid, lines, programs }: Outline, shader: Omit<Shader, "code">, pace: Pace) {
    const sweep = sweepOperationsOf(grid, shader) * pace.operation;
    const bytes = grid.width * lines * programs.layers;
    this.pace = pace;
    this.generation = Math.max(sweep, LEAST_SWEEP) / SWEEP;
    this.move = TRIPS * pace.latency + bytes * (COPY_WORK + (PACKING_OPERATIONS / 4) * pace.operation);
  }

  /** The generations from one checkpoint to the next: whole sweeps, so that blinkers look the same at each. */
  get checkpointInterval(): number {
    return SWEEP * Math.ceil(Math.max(LEAST_CHECKPOINT, MOVES_PER_CHECKPOINT * this.move) / this.generation / SWEEP);
  }

  /** With the move back, and the move there unless the cells are on the device already. */
  timeFor(generations: number, isLoaded: boolean): number {
    const moves = Math.max(generations / this.checkpointInterval, 1) + (isLoaded ? 0 : 1);
    return generations * this.generation + moves * this.move;
  }

  /** Whether the device is clearly faster than a processor that does this much work in each generation. */
  beats(work: number, generations: number, isLoaded: boolean): boolean {
    return MARGIN * this.timeFor(generations, isLoaded) < generations * work;
  }
}

/** For a device that computes in no time. A job that this would not win is not worth compiling a shader for. */
export function idealEstimate(field: Outline): Estimate {
  return new Estimate(field, { rows: 2, layers: 1, operations: 0 }, { latency: 0.1e6, operation: 0 });
}
