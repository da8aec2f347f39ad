import { joined, type Range, sizeOf } from "./ranges.js";
import type { LongLivedSoup, SearchResult } from "./types.js";

/** How many samples of each object are kept, and how many of the longest-lived soups. */
export const MAX_LISTED = 10;

/** Counts of objects, with the commonest first and ties in the order of their codes. */
export function commonestFirst(counts: Map<string, number>): Record<string, number> {
  return Object.fromEntries([...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)));
}

export function longestFirst(one: LongLivedSoup, other: LongLivedSoup): number {
  return other.lifespan - one.lifespan || one.index - other.index;
}

/** What the parts of one search have in common. */
export type Subject = Pick<SearchResult, "seed" | "rule" | "symmetry">;

/** What some soups left. It is plain data, so that a worker can post it. Only `longest` is kept in order. */
export interface Tally {
  ranges: Range[];
  readonly objects: Map<string, { count: number; samples: number[] }>;
  readonly unsettled: number[];
  longest: LongLivedSoup[];
}

export function emptyTally(): Tally {
  return { ranges: [], objects: new Map(), unsettled: [], longest: [] };
}

function entryOf({ objects }: Tally, apgcode: string): { count: number; samples: number[] } {
  let entry = objects.get(apgcode);
  if (!entry) {
    entry = { count: 0, samples: [] };
    objects.set(apgcode, entry);
  }
  return entry;
}

/** Soups must come in ascending order. */
export function addObject(tally: Tally, apgcode: string, soup: number): void {
  const entry = entryOf(tally, apgcode);
  entry.count++;
  if (entry.samples.length < MAX_LISTED && entry.samples.at(-1) !== soup) entry.samples.push(soup);
}

export function addLongest(tally: Tally, soups: readonly LongLivedSoup[]): void {
  tally.longest = [...tally.longest, ...soups].sort(longestFirst).slice(0, MAX_LISTED);
}

/** No soup with a shorter life than this can join the longest. */
export function lifespanToMatch({ longest }: Tally): number {
  return longest[MAX_LISTED - 1]?.lifespan ?? 0;
}

/** Tallies may come in any order, but must have no soup in common. */
export function addTally(total: Tally, part: Tally): void {
  for (const range of part.ranges) total.ranges.push(range);
  for (const index of part.unsettled) total.unsettled.push(index);
  addLongest(total, part.longest);
  for (const [apgcode, { count, samples }] of part.objects) {
    const entry = entryOf(total, apgcode);
    entry.count += count;
    if (entry.samples[MAX_LISTED - 1] < samples[0]) continue;
    entry.samples = [...entry.samples, ...samples].sort(ascending).slice(0, MAX_LISTED);
  }
}

/** It shares the result's lists, so it is only for adding to another. */
export function tallyOf({ ranges, counts, samples, unsettled, longest }: SearchResult): Tally {
  const objects: Tally["objects"] = new Map();
  for (const [apgcode, count] of Object.entries(counts)) objects.set(apgcode, { count, samples: samples[apgcode] });
  return { ranges, objects, unsettled, longest };
}

export function resultOf({ seed, rule, symmetry }: Subject, tally: Tally): SearchResult {
  const counts = commonestFirst(new Map([...tally.objects].map(([apgcode, { count }]) => [apgcode, count])));
  return {
    seed,
    rule,
    symmetry,
    ranges: joined(tally.ranges),
    soups: sizeOf(tally.ranges),
    counts,
    samples: Object.fromEntries(Object.keys(counts).map((apgcode) => [apgcode, entryOf(tally, apgcode).samples])),
    unsettled: [...tally.unsettled].sort(ascending),
    longest: tally.longest.map(({ index, lifespan }) => ({ index, lifespan })),
  };
}

function ascending(one: number, other: number): number {
  return one - other;
}
