// Sets of soups, as lists of ranges of their indices. A list is in order, and no two of its ranges overlap.
import { checkCount } from "../arguments.js";

/** The indices from `start` up to, but not including, `end`. */
export type Range = [start: number, end: number];

/** 2^53. Past this, a number cannot tell one index from the next. */
export const MAX_END = 9_007_199_254_740_992;

/** The range that a search's options ask for. */
export function checkRange(start: unknown = 0, count: unknown): Range {
  const end = BigInt(checkCount("start", start)) + BigInt(checkCount("count", count));
  if (end > MAX_END) throw new RangeError(`start + count is ${end}, expected at most 2^53.`);
  return [Number(start), Number(end)];
}

export function sizeOf(ranges: readonly Range[]): number {
  return ranges.reduce((size, [start, end]) => size + (end - start), 0);
}

/** A new list, from ranges in any order that do not overlap. Neighbours become one range. */
export function joined(ranges: readonly Range[]): Range[] {
  const list: Range[] = [];
  for (const [start, end] of [...ranges].sort(([one], [other]) => one - other)) {
    const last = list.at(-1);
    if (last?.[1] === start) last[1] = end;
    else list.push([start, end]);
  }
  return list;
}

/** The parts of `wanted` that are not in `held`. */
export function without(wanted: readonly Range[], held: readonly Range[]): Range[] {
  const missing: Range[] = [];
  for (let [start, end] of wanted) {
    for (let at = firstEndingAfter(held, start); at < held.length && held[at][0] < end; at++) {
      if (held[at][0] > start) missing.push([start, held[at][0]]);
      start = held[at][1];
    }
    if (start < end) missing.push([start, end]);
  }
  return missing;
}

export function includes(ranges: readonly Range[], index: number): boolean {
  const at = firstEndingAfter(ranges, index);
  return at < ranges.length && ranges[at][0] <= index;
}

function firstEndingAfter(ranges: readonly Range[], index: number): number {
  let [least, most] = [0, ranges.length];
  while (least < most) {
    const middle = (least + most) >>> 1;
    if (ranges[middle][1] > index) most = middle;
    else least = middle + 1;
  }
  return least;
}
