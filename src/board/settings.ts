// From the options of a constructor to what a board is made with.
import { badValue, checkChoice, checkCount, describe, mismatch } from "../arguments.js";
import type { Algorithm } from "../engines/plane.js";
import { LimitError, RuleError } from "../errors.js";
import { MAX_BOARD_BYTES } from "../limits.js";
import { type Grid, parseRule, type Rule } from "../rules/index.js";
import type { Boundary, LifeOptions } from "../types.js";

export interface Settings {
  readonly rule: Rule;
  /** Absent on the unbounded plane. */
  readonly grid: Grid | undefined;
  readonly algorithm: Algorithm;
  readonly maxMemory: number;
}

/** Options after checking. What was not given is undefined, since each constructor has its own defaults. */
export interface Choices {
  readonly boundary?: Boundary;
  readonly rule?: Rule;
  readonly width?: number;
  readonly height?: number;
  readonly algorithm?: Algorithm;
  readonly maxMemory?: number;
}

export const LIFE_OPTIONS = ["boundary", "rule", "width", "height", "algorithm", "maxMemory"] as const;
export const DEFAULT_MAX_MEMORY: number = 2 ** 30;
const BOUNDARIES = ["toroidal", "bounded", "unbounded"] as const;
const ALGORITHMS = ["auto", "tiles", "hashlife"] as const;

export function readChoices({ boundary, rule, width, height, algorithm, maxMemory }: LifeOptions): Choices {
  const parsed = rule === undefined ? undefined : parseRule(rule);
  const choices: Choices = {
    boundary: boundary === undefined ? undefined : checkChoice("boundary", boundary, BOUNDARIES),
    rule: parsed?.rule,
    width: width === undefined ? undefined : checkSide("width", width),
    height: height === undefined ? undefined : checkSide("height", height),
    algorithm: algorithm === undefined ? undefined : checkChoice("algorithm", algorithm, ALGORITHMS),
    maxMemory: maxMemory === undefined ? undefined : checkMemory(maxMemory),
  };
  if (!parsed?.grid) return choices;
  for (const key of ["boundary", "width", "height"] as const) {
    if (choices[key] !== undefined && choices[key] !== parsed.grid[key]) {
      const suffix = `${describe(parsed.grid[key])}, as the suffix of the rule ${describe(rule)} says`;
      throw new RuleError(mismatch(key, choices[key], suffix));
    }
  }
  return { ...choices, ...parsed.grid };
}

function checkSide(name: string, value: unknown): number {
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER && Number.isFinite(value)) {
    throw new LimitError(`${name} is ${value}; the limit is 2^32 cells in all.`);
  }
  return Number(checkCount(name, value));
}

function checkMemory(value: unknown): number {
  if (typeof value === "number" && value > 0) return Math.min(Math.ceil(value), MAX_BOARD_BYTES);
  throw badValue("maxMemory", value, "number", "a positive number of bytes");
}

/** The field that a boundary and a size describe, or undefined for the plane. */
export function gridOf(boundary: Boundary, width: number | undefined, height: number | undefined): Grid | undefined {
  if (boundary === "unbounded") return undefined;
  if (width === undefined || height === undefined) {
    throw new TypeError(
      `A ${boundary} field needs width and height, and ${width === undefined ? "width" : "height"} is missing.`,
    );
  }
  if (!width || !height) {
    throw new RangeError(
      `A ${boundary} field is ${width} × ${height}, expected at least 1 × 1. Only an unbounded board may have no size.`,
    );
  }
  return { boundary, width, height };
}

/** For the constructors whose input has no shape for a size to describe. */
export function refuseSizeOnPlane(boundary: Boundary, { width, height }: Choices): void {
  if (boundary === "unbounded" && (width !== undefined || height !== undefined)) {
    throw new TypeError(
      'A size was given for an unbounded board. Give a finite boundary too: "toroidal" or "bounded".',
    );
  }
}
