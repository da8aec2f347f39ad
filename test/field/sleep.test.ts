// A clone's first generation steps every cell, which grids.test.ts checks. So a chain of clones is the reference here.
import { describe, expect, test } from "vitest";
import { GUN } from "../life/support.js";
import { SAMPLES } from "../rules/samples.js";
import { soup } from "../support/naive.js";
import { finiteSuffixes, runGrid } from "../support/naive-grids.js";
import { randomIntegers, runStates, statesOf, weightedRule } from "../support/naive-states.js";
import { shapeOf } from "../support/shapes.js";
import { bytesOf, cellsAt, evictAll, fieldOf, GLIDER, slicesOf, soupOf, workOf } from "./support.js";

function awake(field, generations) {
  for (; generations > 0; generations--) {
    const before = field;
    field = before.clone();
    before.discard();
    slicesOf(field, 1);
    if (field.computedGenerations !== 1) throw new Error("The reference slept.");
  }
  return field;
}

/** Runs, edits, reads and abandoned runs at random, most of them at an edge or where two bands meet. */
function compareWithAwake(rule, suffix, width, height, seed) {
  const random = randomIntegers(seed);
  const lines = Math.ceil(height / 8);
  const near = (size, seam) => [0, size - 1, seam, random(size)][random(4)] + random(9) - 4;
  const place = () => [near(width, 16 * random(width >> 4)), near(height, lines * random(8))];
  const field = fieldOf(`${rule}:${suffix}`);
  let reference = field.clone();
  let generations = 0;
  for (let turn = 0; turn < 60; turn++) {
    const [x, y] = place();
    const patch = shapeOf(statesOf(soup(7, 7, 100 * seed + turn)).map(([dx, dy]) => [x + dx - 3, y + dy - 3]));
    const edit = [(one) => one.blend(patch, "or"), (one) => one.set(x, y, 1 - Math.sign(one.get(x, y)))][random(4)];
    if (edit) for (const one of [field, reference]) edit(one);
    const total = 1 + random(7);
    const run = { left: BigInt(total), slice: [2 ** 30, 50][random(2)] };
    const pauses = random(2) ? Infinity : 1 + random(9);
    let paused = 0;
    for (const _ of field.advance(run)) {
      if (!random(8)) field.population();
      if (++paused === pauses) break;
    }
    generations += total - Number(run.left);
    reference = awake(reference, total - Number(run.left));
    if (!random(3)) expect(field.sameCells(reference), `turn ${turn}`).toBe(true);
  }
  expect(Buffer.compare(bytesOf(field, width, height), bytesOf(reference, width, height))).toBe(0);
  expect(field.computedGenerations).toBeLessThan(generations / 2);
}

describe("a sleeping field has the cells of one that steps them all", () => {
  test.each(finiteSuffixes(610, 610))("on %s", (suffix) => {
    // Under B3/S23, a wall keeps every block beside it busy.
    compareWithAwake(suffix[0] === "W" ? "B4/S1234" : "B3/S23", suffix, 610, 610, suffix.length + suffix.charCodeAt(0));
  });

  test.each([
    ["B3/S23", "T16000,13", 16_000, 13],
    ["B3/S23", "C16000,100", 16_000, 100],
    ["B3/S23", "K16,40001*", 16, 40_001],
    ["B3/S23", "T31,20007", 31, 20_007],
    ["B3/S2-i34q", "T1024,512", 1024, 512],
    ["B0123478/S01234678", "T700,701", 700, 701],
    ["B0123478/S34678", "T700,701", 700, 701],
    ["23/3/5", "T700,701", 700, 701],
    ["235/3/3", "S700", 700, 700],
    ["1234/4/3", "W700,701", 700, 701],
  ])("under %s on %s", (rule, suffix, width, height) => {
    compareWithAwake(rule, suffix, width, height, 1);
  });

  test.each(finiteSuffixes(400, 400).filter((suffix) => suffix[0] !== "W"))(
    "as gliders cross the edges of %s",
    (suffix) => {
      const gliders = [
        [390, 140],
        [240, 388],
        [389, 390],
      ].flatMap(([x, y]) => cellsAt(GLIDER, x, y));
      const field = fieldOf(`B3/S23:${suffix}`, [...gliders, ...gliders.map(([x, y]) => [399 - x, 399 - y].reverse())]);
      const reference = awake(field.clone(), 90);
      slicesOf(field, 90);
      expect(field.sameCells(reference)).toBe(true);
      expect(field.computedGenerations).toBe(1);
    },
  );

  test("when a seed grows to fill it, and when it is pushed out of its workspace", () => {
    const field = fieldOf("B2/S:T400,400", cellsAt("2o$2bo$o!", 200, 200));
    const reference = awake(field.clone(), 301);
    let pauses = 0;
    for (const _ of field.advance({ left: 301n, slice: 3000 })) if (++pauses === 5) evictAll();
    expect(field.sameCells(reference)).toBe(true);
    expect(field.computedGenerations).toBeGreaterThan(100);
    expect(field.computedGenerations).toBeLessThan(290);
  });
});

test.each(["T2048,2048", "P2048,2048", "K2048,2048*", "S2048"])("a gun on %s costs by its gliders", (suffix) => {
  const field = fieldOf(`B3/S23:${suffix}`, cellsAt(GUN, 1000, 1000));
  const whole = workOf(field, 1);
  slicesOf(field, 1);
  expect(workOf(field, 600)).toBeLessThan((600 * whole) / 50);
  expect(field.population()).toBe(36n + 20n * 5n + 7n);
});

test("blinkers and a background that blinks cost nothing", () => {
  const blinkers = Array.from({ length: 2500 }, (_, i) =>
    [0, 1, 2].map((dx) => [10 * (i % 50) + dx, 10 * Math.floor(i / 50)]),
  );
  for (const field of [fieldOf("B3/S23:T500,500", blinkers.flat()), fieldOf("B0/S:T500,500")]) {
    const first = field.clone();
    const whole = workOf(first, 1);
    slicesOf(field, 100);
    expect(workOf(field, 901)).toBeLessThan(whole / 10);
    expect(field.sameCells(first)).toBe(true);
  }
});

test("a busy soup computes every cell", () => {
  const field = soupOf("B3/S23:T512,512");
  slicesOf(field, 400);
  expect(field.computedGenerations).toBe(400);
});

test.each(["T60,50", "P60,50"])(
  "a wide rule on %s steps only around its live cells, until they reach an edge",
  (suffix) => {
    const weight = (x, y) => Number(x !== 0 || y !== 0);
    const naive = weightedRule({ radius: 2, weight, birth: [[1, 3]], survival: [[2, 9]], states: 3 });
    const rows = Array.from({ length: 50 }, (_, y) =>
      Array.from({ length: 60 }, (_, x) => Number(x === 9 && y === 42)),
    );
    const field = fieldOf(`R2,C3,M0,S2..9,B1..3,NM:${suffix}`, statesOf(rows));
    // Leftovers in the other buffer must not show.
    field.set(40, 5, 1);
    slicesOf(field, 2);
    field.blend(field.shape(), "erase");
    field.set(9, 42, 1);
    slicesOf(field, 7, 30_000);
    expect([...bytesOf(field, 60, 50)]).toEqual(runGrid(rows, suffix, 7, naive).flat());
    expect(field.computedGenerations).toBeLessThan(5);
  },
);

test("a wide rule with birth on 0 steps the empty space far from its live cells too", () => {
  const weight = (x, y) => Number(x !== 0 || y !== 0);
  const naive = weightedRule({ radius: 2, weight, birth: [[0, 1]], survival: [[2, 9]] });
  const rows = Array.from({ length: 50 }, (_, y) =>
    Array.from({ length: 60 }, (_, x) => Number(y === 20 && x >> 1 === 9)),
  );
  const field = fieldOf("R2,C2,M0,S2..9,B0..1,NM:T60,50", statesOf(rows));
  slicesOf(field, 1);
  expect([...bytesOf(field, 60, 50)]).toEqual(runGrid(rows, "T60,50", 1, naive).flat());
});

test.each([
  [10, 10],
  [11, 10],
  [10, 11],
])("a triangular rule keeps its odd and even cells apart, around live cells at (%i, %i)", (left, top) => {
  const { text, naive } = SAMPLES.triangular(0);
  const cells = statesOf(soup(8, 8, 1)).map(([x, y]) => [x + left, y + top]);
  const field = fieldOf(`${text}:T32,32`, cells);
  const bytes = [...bytesOf(field, 32, 32)];
  const rows = Array.from({ length: 32 }, (_, y) => bytes.slice(32 * y, 32 * y + 32));
  slicesOf(field, 2);
  expect([...bytesOf(field, 32, 32)]).toEqual(runStates(rows, "toroidal", 2, naive).flat());
});
