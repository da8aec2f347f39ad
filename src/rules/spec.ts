// Checks a rule that is given as an object.

import { checkOptions, isIterable, mismatch } from "../arguments.js";
import { RuleError } from "../errors.js";
import { errorOf } from "../faults.js";
import type { RuleSpec } from "../types.js";
import type { Counts } from "./rule.js";

export const MAX_KERNEL_RADIUS = 7;
const MAX_SIDE = 2 * MAX_KERNEL_RADIUS + 1;
const MAX_WEIGHT = 127;

interface CheckedSpec extends Counts {
  /** Not yet checked: see `checkKernel`. */
  readonly kernel: unknown;
}

export function checkSpec(spec: RuleSpec): CheckedSpec {
  if (typeof spec !== "object" || spec === null || isIterable(spec)) {
    throw errorOf(TypeError, mismatch("rule", spec, 'a string such as "B3/S23", or { birth, survival }'));
  }
  const { birth, survival, kernel } = checkOptions("rule", spec, ["birth", "survival", "kernel"]);
  return {
    birth: checkCounts("rule.birth", birth),
    survival: checkCounts("rule.survival", survival),
    kernel,
  };
}

function checkList(name: string, list: unknown): ArrayLike<unknown> {
  if (Array.isArray(list) || (ArrayBuffer.isView(list) && isIterable(list))) return list as ArrayLike<unknown>;
  throw errorOf(RuleError, mismatch(name, list, "an array"));
}

function checkIntegers(name: string, list: ArrayLike<unknown>, least: number, most: number, range: string): number[] {
  const integers: number[] = [];
  for (let at = 0; at < list.length; at++) {
    const value = list[at] as number;
    if (!Number.isInteger(value) || value < least || value > most) {
      throw errorOf(RuleError, mismatch(`${name}[${at}]`, value, `an integer ${range}`));
    }
    integers.push(value);
  }
  return integers;
}

function checkCounts(name: string, counts: unknown): number[] {
  return checkIntegers(name, checkList(name, counts), 0, Infinity, "of 0 or more");
}

/** The kernel's rows, end to end. */
export function checkKernel(kernel: unknown): number[] {
  const rows = checkList("rule.kernel", kernel);
  const side = rows.length;
  if (side % 2 === 0 || side > MAX_SIDE) {
    throw new RuleError(`rule.kernel has ${side} rows, expected an odd number up to ${MAX_SIDE}.`);
  }
  const weights: number[] = [];
  for (let y = 0; y < side; y++) {
    const name = `rule.kernel[${y}]`;
    const row = checkList(name, rows[y]);
    if (row.length !== side) throw new RuleError(`${name} has ${row.length} weights, expected ${side}, for a square.`);
    weights.push(...checkIntegers(name, row, -MAX_WEIGHT, MAX_WEIGHT, `from -${MAX_WEIGHT} to ${MAX_WEIGHT}`));
  }
  return weights;
}
