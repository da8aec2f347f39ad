import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeSearches, searchSoups } from "../../src/census/index.js";
import { without } from "../../src/census/ranges.js";

const COUNT = 36;
const search = (start, count, options?) => searchSoups({ seed: "parts", symmetry: "D8_4", start, count, ...options });
const singles = await Promise.all(Array.from({ length: COUNT }, (_, index) => search(index, 1)));
const whole = await search(0, COUNT);
const copyOf = (value) => JSON.parse(JSON.stringify(value));

test("parts in any order and grouping add up to one search, down to the order of keys", () => {
  const shuffled = fc.shuffledSubarray(singles, { minLength: COUNT });
  const property = fc.property(shuffled, fc.integer({ min: 1, max: COUNT - 1 }), (parts, cut) => {
    const halves = [parts.slice(0, cut), parts.slice(cut)].map((half) => copyOf(mergeSearches(half)));
    expect(JSON.stringify(mergeSearches(halves))).toBe(JSON.stringify(whole));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("gaps are kept, neighbours are joined, and an empty search adds nothing", async () => {
  const empty = await search(4, 0);
  const parts = new Set([singles[9], singles[4], empty, singles[3]]).values();
  expect(JSON.stringify(mergeSearches(parts).ranges)).toBe("[[3,5],[9,10]]");
  expect(mergeSearches([empty, empty])).toEqual(empty);
});

test("unsettled soups come in order, and are not among the longest", async () => {
  const empty = await search(0, 0);
  const lost = (index) => ({ ...empty, ranges: [[index, index + 1]], soups: 1, unsettled: [index] });
  const { unsettled, longest } = mergeSearches([lost(100), singles[2], lost(20)]);
  expect([unsettled, longest]).toEqual([[20, 100], singles[2].longest]);
  // More than a call can take as arguments.
  const many = Array.from({ length: 150_000 }, (_, index) => index);
  const vast = { ...empty, ranges: [[0, many.length]], soups: many.length, unsettled: many };
  expect(mergeSearches([vast]).unsettled.length).toBe(many.length);
});

test("the sum shares nothing with its parts, and leaves them unchanged", () => {
  const objectsIn = (value) => (typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : []);
  for (const parts of [[whole], singles].map(copyOf)) {
    const theirs = new Set(objectsIn(parts).map(Object.freeze));
    expect(objectsIn(mergeSearches(parts)).filter((object) => theirs.has(object))).toEqual([]);
  }
});

test("what a list of ranges lacks is what a set of their indices lacks", () => {
  const indicesOf = (ranges) =>
    ranges.flatMap(([start, end]) => Array.from({ length: end - start }, (_, at) => start + at));
  const lists = fc
    .subarray([...Array(16).keys()])
    .map((ends) => ends.flatMap((end, at) => (at % 2 ? [[ends[at - 1], end]] : [])));
  const property = fc.property(lists, lists, (wanted, held) => {
    const missing = without(wanted, held);
    expect(indicesOf(missing)).toEqual(indicesOf(wanted).filter((index) => !indicesOf(held).includes(index)));
    expect(missing.filter(([start, end]) => start >= end)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

function expectRefused(results, kind, message) {
  expect(() => mergeSearches(results)).toThrow(kind);
  expect(() => mergeSearches(results)).toThrow(message);
}

test.each([
  [[], "no results"],
  [[singles[7], singles[1], singles[7]], "results[0] and results[2] overlap: both have soup 7."],
  [[singles[35], whole], "results[1] and results[0] overlap: both have soup 35."],
  [[singles[0], { ...singles[1], seed: "b" }], 'results[0] has the seed "parts", but results[1] has "b".'],
  [[singles[0], { ...singles[1], rule: "B3/S2" }], 'the rule "B3/S23"'],
  [[singles[0], { ...singles[1], symmetry: "C1" }], 'the symmetry "D8_4"'],
])("results that do not belong together are a RangeError (%#)", (results, message) => {
  expectRefused(results, RangeError, message);
});

test("what is not a list of results is a TypeError", () => {
  const { soups, counts, samples, unsettled } = whole;
  expectRefused(whole, TypeError, "results is an object, expected an array or other iterable.");
  expectRefused([whole, null], TypeError, "results[1] is not the result of a search: it is null");
  expectRefused([search(0, 0)], TypeError, "an object of type Promise");
  expectRefused([{ soups, counts, samples, unsettled }], TypeError, "no ranges. Release 0.2.0");
});

const define = (object, key, value) => Object.defineProperty(object, key, { value, enumerable: true });

test.each([
  ['the key "notes"', (result) => define(result, "notes", "mine")],
  ['the key "__proto__"', (result) => define(result, "__proto__", {})],
  ['longest[0] has the key "ash"', ({ longest }) => define(longest[0], "ash", 1)],
  ["seed is 7", (result) => define(result, "seed", 7)],
  ["rule is undefined", (result) => delete result.rule],
  ['symmetry is "toString"', (result) => define(result, "symmetry", "toString")],
  ["ranges[1][0] is 35", ({ ranges }) => ranges.push([35, 40])],
  ["ranges[1][1] is 50", ({ ranges }) => ranges.push([50, 50])],
  ["ranges[0].length is 3", ({ ranges }) => ranges[0].push(1)],
  ["soups is 37, expected 36", (result) => result.soups++],
  ['name is "__proto__", expected an apgcode', ({ counts }) => define(counts, "__proto__", 1)],
  ['counts.xs4_33 is "5"', ({ counts }) => define(counts, "xs4_33", "5")],
  ["counts.xs4_33 is undefined", ({ counts }) => delete counts.xs4_33],
  ["samples.xs4_33 is undefined", ({ samples }) => delete samples.xs4_33],
  ["samples.xs4_33.length is 10, expected 1", ({ counts }) => define(counts, "xs4_33", 1)],
  ["samples.xs4_33[1] is", ({ samples }) => samples.xs4_33.reverse()],
  ["samples.xs4_33[9] is 36, expected a settled soup", ({ samples }) => define(samples.xs4_33, 9, 36)],
  ["unsettled[0] is 36", ({ unsettled }) => unsettled.push(36)],
  ["expected a settled soup", ({ unsettled, longest }) => unsettled.push(longest[0].index)],
  ["longest.length is 9, expected 10", ({ longest }) => longest.pop()],
  ["longest[1] is out of order", ({ longest }) => longest.reverse()],
  ["listed once", ({ longest }) => define(longest, 1, longest[0])],
  ["longest[0].lifespan is null", ({ longest }) => define(longest[0], "lifespan", null)],
])("a damaged result is a TypeError that says: %s", (message, damage) => {
  const result = copyOf(whole);
  damage(result);
  expectRefused([result], TypeError, message);
});
