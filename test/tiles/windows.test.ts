// Small ships are stepped in windows of six rows, and handed from tile to tile.
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { runPlane, sorted } from "../support/naive.js";
import { runEndless } from "../support/naive-grids.js";
import { randomIntegers } from "../support/naive-states.js";

const OBJECTS = ["bo$2bo$3o!", "bo$2bo$3o!", "o2bo$4bo$o3bo$b4o!", "2o$2o!", "3o!"];
const TRANSFORMS = ["identity", "rotate90", "rotate180", "rotate270"];

function scatter(life, random, count, side) {
  for (let index = 0; index < count; index++) {
    const object = Life.parse(OBJECTS[random(OBJECTS.length)]).run(random(4));
    life.place(object, random(side), random(side), { transform: TRANSFORMS[random(4)] });
  }
}

test.each([1, 2, 3])(
  "ships that cross tiles, and meet edits and each other, follow the naive stepper (seed %i)",
  (seed) => {
    const random = randomIntegers(seed);
    const life = Life.empty({ algorithm: "tiles" });
    scatter(life, random, 25, 250);
    for (let turn = 0; turn < 5; turn++) {
      scatter(life, random, 2, 250);
      const generations = 20 + random(30);
      const expected = runPlane([...life.liveCells()], generations);
      expect(sorted(life.run(generations).liveCells())).toEqual(expected);
    }
  },
);

test.each(TRANSFORMS)("a glider turned by %s crosses the corner of four tiles on every lane", (transform) => {
  const life = Life.empty({ algorithm: "tiles" });
  const { x: dx, y: dy } = Life.empty().place(Life.parse(OBJECTS[0]), 0, 0, { transform }).run(4).bounds;
  for (let lane = -5; lane <= 5; lane++) {
    life.place(Life.parse(OBJECTS[0]), 128 * lane + lane - 10 * dx, -10 * dy, { transform });
  }
  const expected = sorted([...life.liveCells()].map(([x, y]) => [x + 20 * dx, y + 20 * dy]));
  expect(sorted(life.run(80).liveCells())).toEqual(expected);
});

test.each(["T100,0", "P0,100"])("they come to the edges of %s as they would cell by cell", (suffix) => {
  const life = Life.empty({ rule: `B3/S23:${suffix}` });
  scatter(life, randomIntegers(4), 10, 94);
  const expected = runEndless(
    [...life.liveCells()].map(([x, y]) => [x, y, 1]),
    suffix,
    150,
  );
  expect(sorted(life.run(150).liveCells())).toEqual(expected.map(([x, y]) => [x, y]));
});

test("gliders that fly abreast keep both sides of a tile busy", () => {
  const life = Life.empty({ algorithm: "tiles" });
  for (const [row, spacing] of [27, 29, 31, 33].entries()) {
    for (const index of [0, 1, 2]) life.place(Life.parse(OBJECTS[0]), index * spacing, 100 * row);
  }
  const expected = sorted([...life.liveCells()].map(([x, y]) => [x + 50, y + 50]));
  expect(sorted(life.run(200).liveCells())).toEqual(expected);
});

test("a glider goes round a tube whose last tile is partly used", () => {
  const life = Life.empty({ rule: "B3/S23:T100,0" }).place(Life.parse(OBJECTS[0]), 40, 0);
  const expected = sorted([...life.liveCells()].map(([x, y]) => [x, y + 100]));
  expect(sorted(life.run(400).liveCells())).toEqual(expected);
});
