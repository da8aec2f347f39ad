import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { countingRule, runField, soup } from "../support/naive.js";
import { countingSpecs, FINITE } from "./support.js";

const around = (...edges) => [1, 2, 3, ...edges.flatMap((edge) => [edge - 1, edge, edge + 1])];

/** B3/S23 on bytes: the naive stepper is too slow for fields that are large enough to leave the cache. */
function runBytes(cells, width, height, wraps, generations) {
  const pitch = width + 2;
  const padded = new Uint8Array(pitch * (height + 2));
  for (; generations > 0; generations--) {
    for (let y = wraps ? -1 : 0; y < (wraps ? height + 1 : height); y++) {
      const row = cells.subarray(((y + height) % height) * width).subarray(0, width);
      padded.set(row, (y + 1) * pitch + 1);
      if (wraps) [padded[(y + 1) * pitch], padded[(y + 2) * pitch - 1]] = [row.at(-1), row[0]];
    }
    const column = (at) => padded[at] + padded[at + pitch] + padded[at + 2 * pitch];
    for (let y = 0; y < height; y++) {
      for (let x = 0, at = y * pitch; x < width; x++, at++) {
        const total = column(at) + column(at + 1) + column(at + 2);
        cells[y * width + x] = total === 3 || (total === 4 && cells[y * width + x]) ? 1 : 0;
      }
    }
  }
  return cells;
}

describe.each(FINITE)("a %s field follows the naive stepper", (boundary) => {
  const agrees = (width, height, rule, generations) => {
    const rows = soup(width, height, width * 1000 + height);
    const expected = runField(rows, boundary, generations, countingRule(rule));
    expect(new Life(rows, { boundary, rule }).run(generations).toArray().join("/")).toBe(expected.join("/"));
  };

  test("at every small size", () => {
    for (let width = 1; width <= 18; width++) {
      for (let height = 1; height <= 26; height++) agrees(width, height, { birth: [3], survival: [2, 3] }, 2);
    }
  });

  test("around the edges of vectors, bands and walks, under any counts", () => {
    const widths = fc.constantFrom(...around(16, 32, 48, 64));
    const heights = fc.constantFrom(...around(8, 16, 24, 32, 40, 64, 256, 512));
    fc.assert(fc.property(widths, heights, countingSpecs(0), fc.integer({ min: 1, max: 3 }), agrees), {
      seed: 1,
      numRuns: 80,
    });
  });

  test.each([
    [2049, 2051, 19],
    [9000, 513, 17],
    [70_001, 67, 3],
    [31, 70_007, 18],
  ])("at %i × %i, where generations are taken several at a time", (width, height, generations) => {
    const life = Life.random({ width, height, boundary, seed: width, density: 0.35 });
    const expected = runBytes(life.toUint8Array(), width, height, boundary === "toroidal", generations);
    expect(Buffer.compare(life.run(generations).toUint8Array(), expected)).toBe(0);
  });
});

test.each(["B36/S23", "B0123478/S01234678", "B2-a/S12"])(
  "a long run of a large field equals steps under %s",
  (rule) => {
    for (const boundary of FINITE) {
      const life = Life.random({ width: 4100, height: 1029, boundary, rule, seed: 3 });
      const stepped = life.clone();
      for (let generation = 0; generation < 35; generation++) stepped.step();
      expect(Buffer.compare(life.run(35).toUint8Array(), stepped.toUint8Array())).toBe(0);
    }
  },
);

test.each(FINITE)("a %s field shrinks to one cell by a factor past the largest double", (boundary) => {
  expect(new Life([[0, 1]], { boundary }).toArray({ shrink: 2n ** 1024n })).toEqual([[1]]);
});
