// The limits that more than one part of the library enforces. docs/api.md states them all.

import { checkCount, mismatch } from "./arguments.js";
import { LimitError } from "./errors.js";
import { errorOf, optionFault } from "./faults.js";

/** Generations and coordinates stay below 2 to this power, so that even a population is a finite number. */
export const MAX_BITS = 500;

/** Addresses past 2 GiB would reach JavaScript as negative numbers. */
export const MAX_BOARD_BYTES: number = 2 ** 31 - 2 ** 20;

/** For a count of 1 or more that may not be a bigint. */
export function checkWhole(name: string, value: unknown, most: number): number {
  if (typeof value !== "number") throw errorOf(TypeError, mismatch(name, value, "a whole number"));
  checkCount(name, value, 1);
  if (value > most) throw errorOf(LimitError, optionFault(name, `is ${value}; the limit is ${most}.`));
  return value;
}

export function checkCellCount(what: string, width: number, height: number): void {
  if (width * height <= 2 ** 32) return;
  throw new LimitError(`${what} of ${width} × ${height} has ${width * height} cells; the limit is 2^32.`);
}

export function checkGeneration(generation: bigint): bigint {
  if (generation >> BigInt(MAX_BITS) === 0n) return generation;
  throw new LimitError(
    `The generation would reach 2^${generation.toString(2).length - 1}; the limit is 2^${MAX_BITS}.`,
  );
}

/** A byte for each cell of a rectangle. */
export function allocateCells(width: number, height: number): Uint8Array {
  try {
    return new Uint8Array(width * height);
  } catch (cause) {
    throw new LimitError(`The host refused ${width * height} bytes for ${width} × ${height} cells.`, { cause });
  }
}
