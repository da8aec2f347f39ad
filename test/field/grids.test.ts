import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { countingRule, modulo, soup, tableRule } from "../support/naive.js";
import { finiteSuffixes, gridOf, runGrid } from "../support/naive-grids.js";
import { generationsRule, stateSoup, statesOf, weightedRule } from "../support/naive-states.js";
import { shapeOf } from "../support/shapes.js";
import { evictAll, fieldOf } from "./support.js";

const [TABLE] = soup(512, 1, 9, 0.5);
const BYTES = Array.from({ length: 64 }, (_, at) => Number.parseInt(TABLE.slice(8 * at, 8 * at + 8).join(""), 2));

/** A random table tells each neighbour from the others, so a ghost in the wrong place shows. */
const RULES = [
  [`MAP${Buffer.from(BYTES).toString("base64").slice(0, 86)}`, 2, tableRule(TABLE)],
  ["1345/23/5", 5, generationsRule(countingRule({ birth: [2, 3], survival: [1, 3, 4, 5] }), 5)],
];

test.each([
  [1, 1],
  [2, 2],
  [1, 6],
  [7, 1],
  [3, 10],
  [16, 16],
  [33, 33],
  [46, 15],
  [14, 138],
])("every grid of %i × %i follows the naive stepper", (width, height) => {
  for (const suffix of finiteSuffixes(width, height)) {
    for (const [rule, states, naive] of RULES) {
      const rows = stateSoup(width, height, states, width + height);
      const life = new Life(rows, { rule: `${rule}:${suffix}` }).run(3);
      expect(life.toArray().join("/"), `${rule}:${suffix}`).toBe(runGrid(rows, suffix, 3, naive).join("/"));
    }
  }
});

test("a wide rule sees a wall of live cells, which reads do not", () => {
  const rows = stateSoup(37, 21, 3, 1);
  const weight = (x, y) => Number(x !== 0 || y !== 0);
  const naive = weightedRule({ radius: 3, weight, birth: [[14, 27]], survival: [[9, 30]], states: 3 });
  const life = new Life(rows, { rule: "R3,C3,M0,S9..30,B14..27,NM", boundary: "walled" }).run(2);
  expect(life.toArray()).toEqual(runGrid(rows, "W37,21", 2, naive));
  expect(life.toArray({ region: { x: -2, y: -2, width: 2, height: 3 } }).flat()).toEqual([0, 0, 0, 0, 0, 0]);
});

test.each([
  [2, 1100, 7],
  [2, 7, 1100],
  [17, 1100, 7],
  [17, 7, 1100],
])("a square of range %i joins its blocks on a field of %i × %i", (radius, width, height) => {
  const rows = soup(width, height, radius, 0.5);
  // Above the mean sum a cell is born, and below it one survives, so every row depends on its sums.
  const mean = 2 * radius * (radius + 1);
  const naive = weightedRule({ radius, weight: () => 1, birth: [[mean, 2 * mean]], survival: [[1, mean]] });
  const life = new Life(rows, { rule: `R${radius},C0,M1,S1..${mean},B${mean}..${2 * mean},NM` }).step();
  expect(life.toArray().join("/")).toBe(runGrid(rows, `T${width},${height}`, 1, naive).join("/"));
});

describe.each(["T45,38", "T45+7,38", "T45,38-11", "T40-3,2", "T3,41+5", "P45,38", "K45*,38", "W45,38"])(
  "%s",
  (suffix) => {
    const { letter, w, h, shiftX, shiftY } = gridOf(suffix);
    const rows = stateSoup(w, h, 6, 1).map((row, y) => row.map((state, x) => ((x * 7 + y * 3) % 23 ? 0 : state)));
    const made = () => fieldOf(`/2/6:${suffix}`, statesOf(rows));
    const locate = (x, y) =>
      letter === "T" ? [modulo(x + Math.floor(y / h) * shiftX, w), modulo(y + Math.floor(x / w) * shiftY, h)] : [x, y];
    const at = (cells, x, y) => {
      const [column, row] = locate(x, y);
      return cells[row]?.[column] ?? 0;
    };
    const grid = (width, height, cell) =>
      Array.from({ length: width * height }, (_, i) => cell(i % width, Math.floor(i / width)));
    const read = (field, x, y, width, height, shift = 0) => {
      const out = new Uint8Array(width * height);
      field.read({ x: BigInt(x), y: BigInt(y), width, height, shift }, out);
      return out.join("");
    };

    test("reads states past its edges, at any scale", () => {
      const field = made();
      const expected = grid(100, 90, (x, y) => at(rows, x - 50, y - 45)).join("");
      expect(read(field, -50, -45, 100, 90)).toBe(expected);
      expect(grid(100, 90, (x, y) => field.get(x - 50, BigInt(y - 45))).join("")).toBe(expected);
      const copy = fieldOf("/2/6:T100,90");
      copy.blend(field.shape({ x: -50n, y: -45n, width: 100n, height: 90n }), "or");
      expect(read(copy, -50, -45, 100, 90)).toBe(expected);
      for (const [shift, count] of [
        [1, 50],
        [2, 26],
        [3, 12],
        [6, 2],
      ]) {
        const side = 2 ** shift;
        const first = -count / 2;
        const isLive = (x, y) => grid(side, side, (dx, dy) => at(rows, x * side + dx, y * side + dy)).some(Boolean);
        const blocks = grid(count, count, (x, y) => Number(isLive(first + x, first + y)));
        expect(read(field, first, first, count, count, shift), `shrunk by ${side}`).toBe(blocks.join(""));
      }
    });

    test.each([
      ["or", (_, over) => over],
      ["xor", (under, over) => under ^ over],
      ["erase", () => 0],
    ])("blends across its corner with %s", (blend, combine) => {
      const stamp = statesOf(stateSoup(Math.min(w, 34), Math.min(h, 9), 4, 2)).map(([x, y, state]) => [
        x + w - 2,
        y + h - 1,
        state,
      ]);
      const expected = structuredClone(rows);
      for (const [x, y, state] of stamp) {
        const [column, row] = locate(x, y);
        if (column < w && row < h) expected[row][column] = combine(expected[row][column], state);
      }
      const field = made();
      field.blend(shapeOf(stamp), blend);
      expect(read(field, 0, 0, w, h)).toBe(expected.flat().join(""));
    });
  },
);

test("every plane counts toward the population, the bounds, the leaves and equality", () => {
  const cells = [
    [70, 3, 4],
    [33, 66, 2],
    [99, 40, 7],
  ];
  const field = fieldOf("/2/8:T100,70", cells);
  expect(field.population()).toBe(3n);
  expect(field.bounds()).toEqual({ x: 33n, y: 3n, width: 67n, height: 64n });
  expect(Array.from(field.leaves(), ({ x, y, bitmap }) => [x, y, bitmap.findLastIndex(Boolean)])).toEqual([
    [64n, 0n, 64 + 3],
    [96n, 32n, 64 + 8],
    [32n, 64n, 32 + 2],
  ]);
  const other = fieldOf("/2/8:P100,70", cells);
  expect(field.sameCells(other)).toBe(true);
  other.set(99, 40, 3);
  expect(field.sameCells(other)).toBe(false);
});

test("equal fields are equal whatever stepping has left in their margins", () => {
  const life = Life.random({ width: 45, height: 37, rule: "345/2/4", seed: 1 }).run(5);
  expect(life.equals(new Life(life.toArray(), { rule: "345/2/4" }))).toBe(true);
});

test("a field that is out of its workspace is read and edited where it is, apart from its clones", () => {
  const field = fieldOf("/2/8:T100,70", [[5, 69, 6]]);
  evictAll();
  field.set(-1, 8, 5);
  expect([field.get(5, 69), field.get(99, 8), field.saved === undefined]).toEqual([6, 5, false]);
  const copy = field.clone();
  field.set(5, 69, 1);
  copy.set(99, 8, 0);
  expect([field, copy].flatMap((one) => [one.get(5, 69), one.get(99, 8)])).toEqual([1, 5, 6, 0]);
});
