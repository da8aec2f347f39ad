// The numbers that several formats share: counts, positions and generations.
import { describe } from "../arguments.js";
import { LimitError } from "../errors.js";
import { checkGeneration, MAX_BITS } from "../limits.js";
import type { Shape } from "../quadtree/shape.js";
import { translate } from "../quadtree/translate.js";
import type { Topology } from "../topology/index.js";
import type { Lines } from "./lines.js";

/** Readers count cells in plain numbers. Two values up to this one add up exactly. */
export const MAX_SPAN: number = 2 ** 52;

/** Where Golly's origin lies in our coordinates: at the centre of a finite axis, and at 0 of an endless one. */
export function originOf(grid: Topology | undefined): [bigint, bigint] {
  const centreOf = (side = Infinity): bigint => (side === Infinity ? 0n : BigInt(side) / 2n);
  return [centreOf(grid?.width), centreOf(grid?.height)];
}

export function fromGolly(shape: Shape, grid: Topology | undefined): Shape {
  return translate(shape, ...originOf(grid));
}

/** Reads a signed decimal. A long one is refused unread, since that would take more than linear time. */
export function readBigInt(digits: string, lines: Lines): bigint {
  if (digits.length <= MAX_BITS) return BigInt(digits);
  throw new LimitError(`Line ${lines.number}: The number ${describe(digits)} is past the limit of 2^${MAX_BITS}.`);
}

export function readPosition(text: string, lines: Lines): bigint[] {
  const pair = /^([-+]?\d+)\s*,\s*([-+]?\d+)(?![\d.])/.exec(text);
  if (!pair) throw lines.unexpected("a position of two integers, x,y");
  return pair.slice(1).map((digits) => readBigInt(digits, lines));
}

export function readGeneration(text: string, lines: Lines): bigint {
  if (!/^\+?\d[\d,]*$/.test(text)) throw lines.unexpected("a generation of 0 or more");
  return checkGeneration(readBigInt(text.replaceAll(",", ""), lines));
}

/** The count before a cell, which is 1 if it is left out. With `start`, it must stay within the limit. */
export function readCount(digits: string, start: number, lines: Lines): number {
  const count = Number(digits || 1);
  if (!count) throw lines.unexpected("a count of 1 or more", digits);
  if (start + count > MAX_SPAN) throw spanError(lines);
  return count;
}

export function spanError(lines: Lines): LimitError {
  return new LimitError(`Line ${lines.number}: A count or coordinate is past the limit of 2^52 for this format.`);
}
