import type { RuleSpec } from "../../dist/index.js";

export interface Field {
  width: number;
  height: number;
  boundary: "toroidal" | "bounded";
  rule: string | RuleSpec;
}

export interface Job {
  field: Field;
  /** Row-major 0 and 1. A stepper leaves them unchanged. */
  cells: Uint8Array;
  generations: number;
}

export interface Outcome {
  /** For the generations alone, without loading or reading cells. */
  seconds: number;
  cells: Uint8Array;
  /** Whether the cells are only the box around the live ones. */
  isCropped?: boolean;
}

export interface Peer {
  name: string;
  /** Why it cannot be measured on this machine. */
  missing?: string;
}

/** An implementation of a finite field. */
export interface Stepper extends Peer {
  /** About how many cell updates a run may hold. A slow stepper gets fewer generations. */
  updates: number;
  /** The nearest field that it can run. */
  adapt?(field: Field): Field;
  run(job: Job): Outcome;
}

/** The fastest steppers repeat a job from its start until this much time is measured. */
export const LEAST_SECONDS = 0.1;
export const FAST_UPDATES = 8e9;

export const CONWAY = "B3/S23";

export function torus(size: number, rule: Field["rule"] = CONWAY): Field {
  return { width: size, height: size, boundary: "toroidal", rule };
}
