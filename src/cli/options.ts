// The command line's options, each with the reader of its value.
import { parseArgs } from "node:util";
import type { SoupSymmetry } from "../census/index.js";
import type { Boundary, Rect } from "../index.js";

/** Larger powers are past every limit of the library, and would be slow to work out. */
const MAX_EXPONENT = 1000;

const flag = (): boolean => true;
const text = (value: string): string => value;

/** A reader throws the words for what it expected. */
const READERS = {
  help: flag,
  version: flag,
  json: flag,
  rule: text,
  rules: text,
  boundary: (value: string) => value as Boundary,
  size: readSize,
  clip: flag,
  history: flag,
  "no-history": flag,
  threads: readNumber,
  gpu: flag,
  generations: readCount,
  output: text,
  crop: flag,
  region: readRegion,
  shrink: readCount,
  "cell-size": readPixels,
  gap: readPixels,
  "live-color": text,
  "dead-color": text,
  "grid-color": text,
  palette: readColors,
  frames: readNumber,
  stride: readCount,
  delay: readNumber,
  trails: readNumber,
  "max-generations": readCount,
  "max-population": readCount,
  phases: readNumber,
  "no-transforms": flag,
  "no-isolated": flag,
  seed: text,
  symmetry: (value: string) => value as SoupSymmetry,
  start: readNumber,
  count: readNumber,
  port: readNumber,
};
const SHORT_NAMES: Record<string, string> = { help: "h", version: "v", generations: "g", output: "o" };

export type OptionName = keyof typeof READERS;
export type Options = { [Name in OptionName]?: ReturnType<(typeof READERS)[Name]> };

export const BOARD_OPTIONS = ["rule", "rules", "boundary", "size", "clip", "history", "no-history", "threads"] as const;

export function parseArguments(args: string[]): { words: string[]; options: Options } {
  const config = Object.entries(READERS).map(([name, read]) => [
    name,
    { type: read === flag ? "boolean" : "string", ...(SHORT_NAMES[name] && { short: SHORT_NAMES[name] }) },
  ]);
  // Strict parsing would refuse `--region -5,-5,10,10`, and its errors run to several lines.
  const { positionals, tokens } = parseArgs({ args, options: Object.fromEntries(config), strict: false, tokens: true });
  const options: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(READERS, name)) throw new Error(`${rawName} is not an option. See wasm-life --help.`);
    const read = READERS[name as OptionName];
    if (read === flag && value !== undefined) throw new Error(`${rawName} takes no value.`);
    const isMissing = value === undefined || (!inlineValue && /^-[-a-z]/.test(value));
    if (read !== flag && isMissing) throw new Error(`${rawName} needs a value.`);
    if (read !== flag && name in options) throw new Error(`${rawName} is given twice, but takes one value.`);
    try {
      options[name] = read(value ?? "");
    } catch (error) {
      throw new Error(`${rawName} is "${value}", expected ${(error as Error).message}.`);
    }
  }
  if (options.history && options["no-history"]) throw new Error("Give --history or --no-history, not both.");
  return { words: positionals, options };
}

/** An option that would do nothing is refused, so that nobody believes it was obeyed. */
export function refuseOthers(options: Options, allowed: readonly OptionName[], where: string): void {
  const other = (Object.keys(options) as OptionName[]).find((name) => !allowed.includes(name));
  if (other) throw new Error(`--${other} does not apply to ${where}.`);
}

/** Exact at any size: `1000`, `1_000`, `1e18`, `2.5e6` or `2^70`. */
function readCount(value: string, examples = '1000, 1e18 or "2^70"'): bigint {
  const plain = value.replace(/(\d)[_,](?=\d{3})/g, "$1");
  const power = /^(\d{1,100})\^(\d+)$/.exec(plain);
  const decimal = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(plain);
  if (Number(power?.[2] ?? decimal?.[3]) > MAX_EXPONENT) throw new Error(`an exponent of at most ${MAX_EXPONENT}`);
  if (power) return BigInt(power[1]) ** BigInt(power[2]);
  if (decimal) {
    const [, whole, fraction = "", exponent = "0"] = decimal;
    const scaled = BigInt(whole + fraction) * 10n ** BigInt(exponent);
    const divisor = 10n ** BigInt(fraction.length);
    if (scaled % divisor === 0n) return scaled / divisor;
  }
  throw new Error(`a whole number of 0 or more, such as ${examples}`);
}

function readNumber(value: string): number {
  const count = Number(readCount(value, "4 or 100"));
  if (!Number.isSafeInteger(count)) throw new Error("a number below 2^53");
  return count;
}

/** A comma inside brackets, as in rgb(), does not end the colour. */
function readColors(value: string): string[] {
  const colors = [""];
  let depth = 0;
  for (const character of value) {
    if (character === "(") depth++;
    if (character === ")") depth--;
    if (character === "," && !depth) colors.push("");
    else colors[colors.length - 1] += character;
  }
  return colors;
}

function readPixels(value: string): number {
  if (/^\d*\.\d+$/.test(value)) return Number(value);
  try {
    return readNumber(value);
  } catch {
    throw new Error("a number of pixels, such as 4 or 2.5");
  }
}

function readSize(value: string): { width: number; height: number } {
  const [, width, height] = /^(\d+)[x×](\d+)$/i.exec(value) ?? [];
  // One side may be 0, which makes an endless strip.
  if (!Number(width) && !Number(height)) throw new Error("a width and a height, such as 80x60");
  return { width: Number(width), height: Number(height) };
}

function readRegion(value: string): Rect<bigint> {
  const numbers = /^(-?\d+),(-?\d+),(\d+),(\d+)$/.exec(value);
  if (!numbers) throw new Error("x,y,width,height, such as -10,-10,80,60");
  const [x, y, width, height] = numbers.slice(1).map(BigInt);
  return { x, y, width, height };
}
