// Checks that every public call shares. Each error says what was received and what was expected.
import { errorOf, type Fault, type Remedy } from "./faults.js";
import type { Int, Rect, RunOptions } from "./types.js";

const MAX_QUOTE = 60;

/** A value as it should appear in an error message. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > MAX_QUOTE ? `${value.slice(0, MAX_QUOTE)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const kind = kindOf(value);
  return kind === "Object" || kind === "Array" ? `an ${kind.toLowerCase()}` : `an object of type ${kind}`;
}

/** The built-in class of a value. Unlike `instanceof`, it holds across realms such as Jest's sandbox. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function isBytes(value: unknown): value is Uint8Array | Uint8ClampedArray {
  if (value instanceof Uint8Array) return true;
  return ArrayBuffer.isView(value) && /^Uint8(Clamped)?Array$/.test(kindOf(value));
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** A remedy, and the words that end the library's sentence with it. */
export type Advice = readonly [remedy: Remedy, clause: string];

/** The one wording of a refused argument. */
export function mismatch(name: string, value: unknown, expected: string, advice?: Advice): Fault {
  // Only a programmer writes a bigint with an n.
  const problem = `is ${typeof value === "bigint" ? value : describe(value)}, expected ${expected}.`;
  const message = `${name} is ${describe(value)}, expected ${expected}${advice?.[1] ?? ""}.`;
  return { message, option: name, problem, remedy: advice?.[0] };
}

export function checkInt(name: string, value: unknown): Int {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return value as Int;
  if (typeof value !== "number") throw errorOf(TypeError, mismatch(name, value, "an integer"));
  const expected = Number.isInteger(value) ? "a safe integer; use a bigint past 2^53" : "an integer";
  throw errorOf(RangeError, mismatch(name, value, expected));
}

export function checkCount(name: string, value: unknown, least = 0): Int {
  const count = checkInt(name, value);
  if (count < least) throw errorOf(RangeError, mismatch(name, value, `an integer of ${least} or more`));
  return count;
}

/** A RangeError if the value is at least of the right type, and otherwise a TypeError. */
export function badValue(name: string, value: unknown, type: "number" | "string", expected: string): Error {
  return errorOf(typeof value === type ? RangeError : TypeError, mismatch(name, value, expected));
}

export function checkSingleStep(generations: unknown): void {
  if (generations === undefined) return;
  throw errorOf(TypeError, mismatch("The argument of step()", generations, "none; use run(generations) for several"));
}

/**
 * Whether a value is a boolean or one of a rule's states. No branch depends on which state it is: in a soup the
 * processor would guess such a branch wrongly half the time, which costs more than all the rest of reading a cell.
 */
export function isCell(value: unknown, states: number): value is number | boolean {
  return typeof value === "number" ? (value & 255) === value && value < states : typeof value === "boolean";
}

/** A cell's state, as a number. */
export function checkCell(name: string, value: unknown, states = 2, advice = ""): number {
  if (isCell(value, states)) return Number(value) | 0;
  const expected = states > 2 ? `a state from 0 to ${states - 1}` : "0, 1 or a boolean";
  throw badValue(name, value, "number", expected + advice);
}

export function checkChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  const expected = `one of ${choices.map(describe).join(", ")}`;
  throw badValue(name, value, "string", expected);
}

/** An optional object of named settings, with no name that is unknown. */
export function checkOptions<T extends object>(
  name: string,
  options: T | undefined,
  known: readonly (keyof T & string)[],
): Partial<T> {
  if (options === undefined) return {};
  if (typeof options !== "object" || options === null || isIterable(options)) {
    throw errorOf(TypeError, mismatch(name, options, "an object"));
  }
  for (const key of Object.keys(options)) {
    if (!known.includes(key as keyof T & string)) {
      throw new TypeError(`Unknown key ${describe(key)} in ${name}, expected one of ${known.join(", ")}.`);
    }
  }
  return options;
}

export function checkRegion(region: Rect<Int>): Rect<bigint> {
  const { x, y, width, height } = checkOptions("region", region, ["x", "y", "width", "height"]);
  return {
    x: BigInt(checkInt("region.x", x)),
    y: BigInt(checkInt("region.y", y)),
    width: BigInt(checkCount("region.width", width)),
    height: BigInt(checkCount("region.height", height)),
  };
}

/** An option that is on or off, and off by default. */
export function checkFlag(name: string, value: unknown = false): boolean {
  if (typeof value === "boolean") return value;
  throw errorOf(TypeError, mismatch(name, value, "a boolean"));
}

export function checkSignal(signal: AbortSignal | undefined): AbortSignal | undefined {
  if (signal === undefined || typeof signal?.aborted === "boolean") return signal;
  throw errorOf(TypeError, mismatch("signal", signal, "an AbortSignal"));
}

/** The options of a long job, whose reports of progress may be of any kind. */
export function checkRunOptions(options: Omit<RunOptions, "onProgress"> & { onProgress?: unknown }): void {
  const { signal, onProgress, threads = 1 } = options;
  checkSignal(signal);
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw errorOf(TypeError, mismatch("onProgress", onProgress, "a function"));
  }
  checkCount("threads", threads, 1);
}
