import fc from "fast-check";
import { expect, test } from "vitest";
import { apgcodeOf as bestSoFar } from "../../src/formats/apgcode/write.js";
import { readPattern } from "../../src/formats/index.js";
import { liveCellsOf, picture, runPlane, sorted } from "../support/naive.js";
import { shapeOf } from "../support/shapes.js";
import { errorOf, moved, readCells } from "./support.js";

const apgcodeOf = (kind, period, phases) =>
  [...phases].reduce((code, phase) => bestSoFar(kind, period, phase, code), "");

function* phasesOf(cells, period) {
  for (let generation = 0; generation < period; generation++) yield shapeOf(runPlane(cells, generation));
}

function orientationsOf(cells) {
  const swapped = cells.map(([x, y]) => [y, x]);
  return [cells, swapped].flatMap((list) =>
    [0, 1, 2, 3].map((flips) => list.map(([x, y]) => [flips & 1 ? -x : x, flips & 2 ? -y : y])),
  );
}

const cropped = (cells) => sorted(moved(cells, ...[0, 1].map((axis) => -Math.min(...cells.map((cell) => cell[axis])))));

// The codes are Catagolue's.
test.each([
  ["xs4_33", "stillLife", 1, "2o$2o!"],
  ["xs6_696", "stillLife", 1, "b2o$o2bo$b2o!"],
  ["xs7_178c", "stillLife", 1, "2o$obo$2bo$2b2o!"],
  ["xp2_7", "oscillator", 2, "3o!"],
  ["xp15_4r4z4r4", "oscillator", 15, "2bo4bo$2ob4ob2o$2bo4bo!"],
  ["xq4_153", "spaceship", 4, "bo$2bo$3o!"],
  ["xq4_6frc", "spaceship", 4, "bo2bo$o$o3bo$4o!"],
  ["xq4_27deee6", "spaceship", 4, "3b2o$bo4bo$o$o5bo$6o!"],
  [
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
    "oscillator",
    3,
    `2b3o3b3o2$${"o4bobo4bo$".repeat(3)}2b3o3b3o2$2b3o3b3o$${"o4bobo4bo$".repeat(3)}$2b3o3b3o!`,
  ],
])("%s is the code of its object from every side, and of what it reads as", (code, kind, period, rle) => {
  for (const cells of [...orientationsOf(moved(readCells(rle), 30, -2)), readCells(code)]) {
    expect(apgcodeOf(kind, period, phasesOf(cells, period))).toBe(code);
  }
});

test("a code is drawn from (0, 0), with the low bit on top", () => {
  expect(readCells(" xq4_153 \n")).toEqual(liveCellsOf(picture("111/001/010")));
});

test.each([
  [1, "0"],
  [2, "w"],
  [3, "x"],
  [4, "y0"],
  [39, "yz"],
  [40, "yz0"],
  [83, "yzyzy1"],
])("a gap of %i columns is %s", (gap, text) => {
  const bar = liveCellsOf(picture("1/1/1/1/1"));
  const cells = sorted([...bar, ...moved(bar, gap + 1, 0)]);
  expect(readCells(`xs10_v${text}v`)).toEqual(cells);
  expect(apgcodeOf("stillLife", 1, [shapeOf(cells)])).toBe(`xs10_v${text}v`);
});

test("any cells have one code, which reads back as one of their orientations", () => {
  const coordinate = fc.integer({ min: -60, max: 60 });
  const cellLists = fc.uniqueArray(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 25, selector: String });
  const property = fc.property(cellLists, (cells) => {
    const orientations = orientationsOf(cells);
    const codes = new Set(orientations.map((list) => apgcodeOf("stillLife", 1, [shapeOf(list)])));
    expect(codes.size).toBe(1);
    expect(orientations.map(cropped)).toContainEqual(readCells([...codes][0]));
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test("an object has a code up to 32,768 cells a side, and none past it", () => {
  const pair = (distance) => [shapeOf([0, distance].map((at) => [at, at]))];
  expect(cropped(readCells(apgcodeOf("stillLife", 1, pair(32_767)))).flat()).toContain(32_767);
  expect(apgcodeOf("stillLife", 1, pair(32_768))).toBeUndefined();
});

test.each(["xs4_3", "xp2_7y", "xp2_", "xq4_15_3", "xs4_33\nxs4_33", "yl144_1_16_afb5f3db"])("%j is refused", (text) => {
  expect(errorOf(() => readPattern(text)).name).toBe("PatternError");
});
