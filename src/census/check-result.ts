// A search's result may have come from a file or another machine, so all of it is checked before it is added up.
import { describe, kindOf, mismatch } from "../arguments.js";
import { includes, MAX_END, type Range, sizeOf } from "./ranges.js";
import { SYMMETRIES } from "./symmetries.js";
import { longestFirst, MAX_LISTED } from "./tally.js";
import type { LongLivedSoup, SearchResult, SoupSymmetry } from "./types.js";

const FIELDS = ["seed", "rule", "symmetry", "ranges", "soups", "counts", "samples", "unsettled", "longest"];
const APGCODE = /^(x[spq]\d+_[0-9a-z]+|ov_[spq]\d+)$/;

type Fields = Record<string, unknown>;
type Test = (index: number) => boolean;

/** Throws a TypeError, which calls the value by its name, unless a search could have given it. */
export function checkResult(name: string, value: unknown): SearchResult {
  try {
    checkFields(value);
    return value as SearchResult;
  } catch (error) {
    throw new TypeError(`${name} is not the result of a search: ${(error as Error).message}`);
  }
}

function checkFields(value: unknown): void {
  const result = checkObject("it", value);
  if (!("ranges" in result)) {
    const isOld = "soups" in result && "samples" in result && !("seed" in result);
    throw new Error(`it has no ranges.${isOld ? " Release 0.2.0 did not record which soups it searched." : ""}`);
  }
  checkKeys("it", result, FIELDS);
  const { seed, rule, symmetry, soups } = result;
  if (typeof seed !== "string") refuse("seed", seed, "a string");
  if (typeof rule !== "string" || !rule) refuse("rule", rule, "the name of a rule");
  if (!SYMMETRIES.includes(symmetry as SoupSymmetry)) refuse("symmetry", symmetry, `one of ${SYMMETRIES.join(", ")}`);
  const ranges = checkRanges(result.ranges);
  const size = sizeOf(ranges);
  if (soups !== size) refuse("soups", soups, `${size}, as in its ranges`);

  const isSearched: Test = (index) => includes(ranges, index);
  const unsettled = new Set(checkIndices("unsettled", result.unsettled, isSearched, "a soup in its ranges"));
  const isSettled: Test = (index) => isSearched(index) && !unsettled.has(index);
  checkObjects(checkObject("counts", result.counts), checkObject("samples", result.samples), isSettled);
  checkLongest(result.longest, Math.min(size - unsettled.size, MAX_LISTED), isSettled);
}

function checkRanges(value: unknown): Range[] {
  let last = 0;
  for (const [at, range] of checkList("ranges", value).entries()) {
    const [start, end] = checkList(`ranges[${at}]`, range, 2, 2);
    last = checkInteger(`ranges[${at}][1]`, end, checkInteger(`ranges[${at}][0]`, start, last) + 1, MAX_END);
  }
  return value as Range[];
}

function checkObjects(counts: Fields, samples: Fields, isSettled: Test): void {
  for (const apgcode of new Set([...Object.keys(counts), ...Object.keys(samples)])) {
    if (!APGCODE.test(apgcode)) refuse("an object's name", apgcode, "an apgcode");
    const count = checkInteger(`counts.${apgcode}`, counts[apgcode], 1);
    const name = `samples.${apgcode}`;
    checkIndices(name, checkList(name, samples[apgcode], 1, Math.min(count, MAX_LISTED)), isSettled, "a settled soup");
  }
}

function checkLongest(value: unknown, length: number, isSettled: Test): void {
  const soups: LongLivedSoup[] = [];
  for (const [at, item] of checkList("longest", value, length, length).entries()) {
    const name = `longest[${at}]`;
    const fields = checkKeys(name, checkObject(name, item), ["index", "lifespan"]);
    const index = checkInteger(`${name}.index`, fields.index, 0);
    if (!isSettled(index) || soups.some((other) => other.index === index)) {
      refuse(`${name}.index`, index, "a settled soup that is listed once");
    }
    soups.push({ index, lifespan: checkInteger(`${name}.lifespan`, fields.lifespan, 0) });
    if (at && longestFirst(soups[at - 1], soups[at]) > 0) throw new Error(`${name} is out of order.`);
  }
}

/** Indices that ascend, and that each pass a test. */
function checkIndices(name: string, value: unknown, isAllowed: Test, expected: string): number[] {
  let last = -1;
  for (const [at, index] of checkList(name, value).entries()) {
    last = checkInteger(`${name}[${at}]`, index, last + 1);
    if (!isAllowed(last)) refuse(`${name}[${at}]`, index, expected);
  }
  return value as number[];
}

function checkObject(name: string, value: unknown): Fields {
  return kindOf(value) === "Object" ? (value as Fields) : refuse(name, value, "an object");
}

/** What a later release has added could not be added up, and so would be lost. */
function checkKeys(name: string, fields: Fields, known: string[]): Fields {
  const other = Object.keys(fields).find((key) => !known.includes(key));
  if (other === undefined) return fields;
  throw new Error(`${name} has the key ${describe(other)}, which this release does not know.`);
}

function checkList(name: string, value: unknown, least = 0, most = Infinity): unknown[] {
  if (!Array.isArray(value)) refuse(name, value, "an array");
  if (value.length >= least && value.length <= most) return value;
  return refuse(`${name}.length`, value.length, least === most ? `${least}` : `${least} to ${most}`);
}

function checkInteger(name: string, value: unknown, least: number, most = MAX_END - 1): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(name, value, `an integer from ${least} to ${most === MAX_END ? "2^53" : "2^53 - 1"}`);
}

function refuse(name: string, value: unknown, expected: string): never {
  throw new Error(mismatch(name, value, expected).message);
}
