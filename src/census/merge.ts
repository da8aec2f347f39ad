import { describe, isIterable, mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import { checkResult } from "./check-result.js";
import type { Range } from "./ranges.js";
import { addTally, emptyTally, resultOf, type Subject, tallyOf } from "./tally.js";
import type { SearchResult } from "./types.js";

/**
 * Adds up searches of different soups, given in any order and with any gaps. The sum is deeply equal to one search of
 * all their soups. The results may have been through JSON, and are left unchanged.
 *
 * @throws RangeError if there are none, if two have a soup in common, or if they differ in seed, rule or symmetry.
 * @throws TypeError if one is not the result of a search.
 * @example
 * const first = await searchSoups({ seed: "my seed ", count: 1000 });
 * const second = await searchSoups({ seed: "my seed ", start: 1000, count: 1000 });
 * mergeSearches([first, second]).ranges; // [[0, 2000]]
 */
export function mergeSearches(results: Iterable<SearchResult>): SearchResult {
  if (!isIterable(results)) throw errorOf(TypeError, mismatch("results", results, "an array or other iterable"));
  return mergeNamed(results, (at) => `results[${at}]`);
}

/** The same, with a name by which errors call each result. */
export function mergeNamed(results: Iterable<unknown>, nameOf: (at: number) => string): SearchResult {
  const total = emptyTally();
  const claims: Claim[] = [];
  let first: SearchResult | undefined;
  let at = 0;
  for (const value of results) {
    const name = nameOf(at++);
    const result = checkResult(name, value);
    first ??= result;
    checkSameSubject([nameOf(0), first], [name, result]);
    for (const range of result.ranges) claims.push({ name, range });
    addTally(total, tallyOf(result));
  }
  if (!first) throw new RangeError("There are no results to merge, expected at least one.");
  checkApart(claims);
  return resultOf(first, total);
}

type NamedSubject = readonly [name: string, subject: Subject];

export function checkSameSubject([name, one]: NamedSubject, [otherName, other]: NamedSubject): void {
  const key = (["seed", "rule", "symmetry"] as const).find((key) => one[key] !== other[key]);
  if (!key) return;
  throw new RangeError(`${name} has the ${key} ${describe(one[key])}, but ${otherName} has ${describe(other[key])}.`);
}

interface Claim {
  readonly name: string;
  readonly range: Range;
}

/** Once ranges are in order, any overlap shows between two that are next to each other. */
function checkApart(claims: Claim[]): void {
  claims.sort((one, other) => one.range[0] - other.range[0]);
  for (let at = 1; at < claims.length; at++) {
    const [one, other] = [claims[at - 1], claims[at]];
    const [start] = other.range;
    if (start < one.range[1]) throw new RangeError(`${one.name} and ${other.name} overlap: both have soup ${start}.`);
  }
}
