import { expect, test } from "vitest";
import { analyze, Life } from "../../src/index.js";
import { picture } from "../support/naive.js";

const GLIDER = picture("010/001/111");
const BLINKER = picture("111");
const R_PENTOMINO = picture("011/110/010");
const DIEHARD = picture("00000010/11000000/01000111");
const PULSAR = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";

const plane = (rows, options) => new Life(rows, { boundary: "unbounded", ...options });
const cycle = (kind, start, period, dx, dy, apgcode) => ({ kind, start, period, dx, dy, ...(apgcode && { apgcode }) });

test.each([
  ["an empty board", [[]], cycle("extinct", 0, 1, 0, 0, "xs0_0")],
  ["diehard", DIEHARD, cycle("extinct", 130, 1, 0, 0, "xs0_0")],
  ["a pre-block", picture("11/10"), cycle("stillLife", 1, 1, 0, 0, "xs4_33")],
  ["a row of four", picture("1111"), cycle("stillLife", 2, 1, 0, 0, "xs6_696")],
  ["eater 1", picture("1100/1010/0010/0011"), cycle("stillLife", 0, 1, 0, 0, "xs7_178c")],
  ["a blinker", BLINKER, cycle("oscillator", 0, 2, 0, 0, "xp2_7")],
  ["a pentadecathlon", picture("0010000100/1101111011/0010000100"), cycle("oscillator", 0, 15, 0, 0, "xp15_4r4z4r4")],
  ["a pulsar", Life.parse(PULSAR).run(1).toArray(), cycle("oscillator", 0, 3, 0, 0, PULSAR)],
  ["a glider", GLIDER, cycle("spaceship", 0, 4, 1, 1, "xq4_153")],
  ["a lightweight spaceship", picture("01001/10000/10001/11110"), cycle("spaceship", 0, 4, -2, 0, "xq4_6frc")],
  ["the R-pentomino, whose gliders leave its ash behind,", R_PENTOMINO, { kind: "unsettled" }],
])("%s has its published fate on every algorithm", (_, rows, expected) => {
  for (const algorithm of ["auto", "tiles", "hashlife"]) {
    expect(analyze(plane(rows, { algorithm }))).toStrictEqual(expected);
  }
});

test.each([
  [8, 8, 32],
  [61, 61, 244],
  [2500, 20, 10_000],
])("a glider on a %i × %i torus is an oscillator of period %i", (width, height, period) => {
  const life = Life.empty({ width, height }).place(GLIDER, 0, 0);
  expect(analyze(life)).toStrictEqual(cycle("oscillator", 0, period, 0, 0));
});

test("the default bound is 10,000", () => {
  const life = Life.empty({ width: 2501, height: 41 }).place(GLIDER, 0, 0);
  expect(analyze(life)).toEqual({ kind: "unsettled" });
  expect(analyze(life, { maxGenerations: 10_004n }).period).toBe(10_004);
});

test("a torus soup repeats from exactly its start", () => {
  const life = Life.random({ width: 256, height: 256, seed: 1 });
  const { start, period } = analyze(life, { maxGenerations: 100_000 });
  const recursAt = (generation) =>
    life
      .clone()
      .run(generation)
      .equals(life.clone().run(generation + period));
  expect([recursAt(start - 1), recursAt(start)]).toEqual([false, true]);
});

test("start counts from now, and the board is left as it was", () => {
  const life = plane(DIEHARD).run(30);
  const before = life.toRLE();
  expect(analyze(life).start).toBe(100);
  expect(life.toRLE()).toBe(before);
  expect(life.run(99).population).toBeGreaterThan(0);
});

test("a board can be analysed in the middle of runAsync", async () => {
  const life = plane(GLIDER);
  const kinds = [];
  await life.runAsync(10n ** 20n, { onProgress: () => kinds.push(analyze(life).kind) });
  expect([...new Set(kinds)]).toEqual(["spaceship"]);
});

test("a pattern far from the origin moves by exactly its own step", () => {
  expect(analyze(plane(GLIDER).run(10n ** 100n))).toEqual(cycle("spaceship", 0, 4, 1, 1, "xq4_153"));
});

test("parts that are far apart are one pattern, too wide for an apgcode", () => {
  const far = 10n ** 30n;
  expect(analyze(plane(GLIDER).place(GLIDER, far, -far))).toStrictEqual(cycle("spaceship", 0, 4, 1, 1));
  expect(analyze(plane(DIEHARD).place(BLINKER, far, 0))).toStrictEqual(cycle("oscillator", 130, 2, 0, 0, "xp2_7"));
  expect(analyze(plane(GLIDER).place(BLINKER, far, 0))).toEqual({ kind: "unsettled" });
});

test("a collision a million generations away is waited for", () => {
  const meeting = (distance) => plane(GLIDER).place(GLIDER, distance, distance, { transform: "rotate180" });
  const near = analyze(meeting(10));
  expect(near.start).toBeGreaterThan(0);
  // The gliders close by one cell in two generations.
  const later = { ...near, start: near.start + 1_000_000 };
  expect(analyze(meeting(500_010), { maxGenerations: Number.MAX_SAFE_INTEGER })).toEqual(later);
});

test("only a rule with all eight symmetries has apgcodes", () => {
  expect(analyze(plane([[1]], { rule: "B/S0V" })).apgcode).toBe("xs1_1");
  expect(analyze(plane([[1]], { rule: "B/S0H" }))).toStrictEqual(cycle("stillLife", 0, 1, 0, 0));
  const rule = { birth: [1], survival: [], kernel: picture("000/000/010") };
  expect(analyze(plane([[1]], { rule }))).toStrictEqual(cycle("spaceship", 0, 1, 0, -1));
});

test("an empty field that flashes under birth on 0 is not extinct", () => {
  expect(analyze(Life.empty({ width: 3, height: 3, rule: "B0/S" }))).toEqual(cycle("oscillator", 0, 2, 0, 0));
});

test.each([
  [GLIDER, undefined, TypeError, "life is an array, expected a Life"],
  [plane(GLIDER), 100, TypeError, "options is 100"],
  [plane(GLIDER), { generations: 1 }, TypeError, 'Unknown key "generations"'],
  [plane(GLIDER), { maxGenerations: "1" }, TypeError, 'maxGenerations is "1"'],
  [plane(GLIDER), { maxGenerations: -1 }, RangeError, "maxGenerations is -1"],
  [plane(GLIDER), { maxGenerations: Infinity }, RangeError, "maxGenerations is Infinity"],
])("bad arguments %# are refused", (life, options, kind, message) => {
  expect(() => analyze(life, options)).toThrow(kind);
  expect(() => analyze(life, options)).toThrow(message);
});
