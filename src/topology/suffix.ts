// The suffix that puts a rule on a grid, in Golly's notation: ":T40,30" is a torus, and ":K40*,30" a Klein bottle.

import { mismatch } from "../arguments.js";
import { LimitError, RuleError } from "../errors.js";
import { errorOf, type Fault } from "../faults.js";
import { FAMILIES } from "./families.js";
import { readSides } from "./side.js";
import type { Topology } from "./topology.js";

/** Golly's limit. */
const MAX_SIDE = 2_000_000_000;

const SUFFIX = /^:?(?:([a-z])(?:(\d+)\*?(?:[-+]\d+)?)?(?:,(?:(\d+)\*?(?:[-+]\d+)?)?)?)?$/i;

/**
 * The topology that a suffix names, with or without its colon, or undefined for the unbounded plane.
 * @throws RuleError if it is malformed, and LimitError if a side is longer than Golly allows.
 */
export function parseSuffix(text: string): Topology | undefined {
  const complaint = (expected: string): Fault => mismatch("The rule's suffix", text, expected);
  const match = SUFFIX.exec(text);
  if (match && !match[1]) return undefined;
  const families = Object.values(FAMILIES).filter(({ letter }) => letter === match?.[1].toUpperCase());
  if (!match || !families.length) {
    const letters = [...new Set(Object.values(FAMILIES).map(({ letter }) => letter))].join(", ");
    throw errorOf(RuleError, complaint(`a letter and a size, as in ":Twidth,height", with one of ${letters}`));
  }
  const [, , width, height] = match;
  if (width === undefined && height === undefined) return undefined;
  if (Math.max(Number(width ?? 0), Number(height ?? 0)) > MAX_SIDE) {
    throw errorOf(LimitError, complaint(`sides of at most ${MAX_SIDE} cells`));
  }
  const [across, down] = readSides(text);
  const hasEndlessSide = across.size + down.size === Infinity;
  const family = families.find(({ isEndless = false }) => isEndless === hasEndlessSide);
  const topology = family?.isSquare && height !== undefined ? undefined : family?.make(across, down);
  if (!topology) throw errorOf(RuleError, complaint((family ?? families[0]).forms));
  return Math.min(across.size, down.size) === Infinity ? undefined : topology;
}
