// Lists of ranges of sums, as in HROT's "S2-3,7".
import { Mistake } from "../refusals.js";
import type { Range } from "../rule.js";

/** The same sums as ascending ranges that do not touch. */
export function mergeRanges(ranges: Range[]): Range[] {
  const merged: [number, number][] = [];
  for (const [least, most] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = merged[merged.length - 1];
    if (last && least <= last[1] + 1) last[1] = Math.max(last[1], most);
    else merged.push([least, most]);
  }
  return merged;
}

export function inRanges(ranges: readonly Range[], sum: number): boolean {
  return ranges.some(([least, most]) => least <= sum && sum <= most);
}

/** A range is written "2-3" or "2..3". */
export function readRanges(list: string, greatest: number): Range[] {
  const ranges = (list ? list.split(",") : []).map((range): Range => {
    const [, least, most = least] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(range) ?? [];
    if (Number(least) <= Number(most) && Number(most) <= greatest) return [Number(least), Number(most)];
    throw new Mistake(`counts and ascending ranges from 0 to ${greatest}`);
  });
  return mergeRanges(ranges);
}

export function formatRanges(ranges: readonly Range[]): string {
  return ranges.map(([least, most]) => (least === most ? least : `${least}-${most}`)).join();
}
