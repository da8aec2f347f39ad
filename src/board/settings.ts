// What a board is made with, and the checks on options that `wasm-life` and `wasm-life/mini` share.
import { checkCount } from "../arguments.js";
import { LimitError } from "../errors.js";
import type { Rule } from "../rules/rule.js";
import type { Topology } from "../topology/topology.js";
import type { Boundary, LifeOptions } from "../types.js";

export interface Settings {
  readonly rule: Rule;
  /** Absent on the unbounded plane. */
  readonly grid: Topology | undefined;
  readonly algorithm: NonNullable<LifeOptions["algorithm"]>;
  readonly maxMemory: number;
}

/** Options after checking. What was not given is undefined, since each constructor has its own defaults. */
export interface Choices extends Omit<LifeOptions, "rule"> {
  readonly rule?: Rule;
  /** The grid that the rule's suffix names. `boundary`, and the size of each finite axis, then agree with it. */
  readonly grid?: Topology;
}

export const LIFE_OPTIONS = [
  "boundary",
  "rule",
  "width",
  "height",
  "algorithm",
  "maxMemory",
  "rules",
  "history",
] as const;

export const DEFAULT_MAX_MEMORY: number = 0x4000_0000;

export function checkSide(name: string, value: unknown): number | undefined {
  if (value === undefined) return undefined;
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER && Number.isFinite(value)) {
    throw new LimitError(`${name} is ${value}; the limit is 2^32 cells in all.`);
  }
  return Number(checkCount(name, value));
}

/** The size of an axis that the boundary makes finite. */
export function requireSide(boundary: Boundary, name: "width" | "height", size: number | undefined): number {
  if (size === undefined) throw new TypeError(`A ${boundary} board needs a ${name}, and none was given.`);
  if (size) return size;
  throw new RangeError(
    `A ${boundary} board has a ${name} of 0, expected at least 1 × 1 cells. Only an unbounded board may have no size.`,
  );
}
