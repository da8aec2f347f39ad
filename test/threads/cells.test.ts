import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { chooseSplit } from "../../src/threads/split.js";
import { SAMPLES } from "../rules/samples.js";
import { crowdOut } from "../support/crowd.js";
import { countingRule, LIFE, runField, soup, tableRule } from "../support/naive.js";
import { runGrid } from "../support/naive-grids.js";
import { runStates } from "../support/naive-states.js";
import { forceSplit, inflateWork, leaveAllToWorkers, waitForAnyWorkers, watchWorkers } from "./support.js";

const counting = (spec) => ({ rule: spec, naive: countingRule(spec) });

/** A torus of copies of a small one evolves as that does, so the naive stepper can check it at any size. */
const repeated = (rows, across, down) =>
  Array(down)
    .fill(rows.map((row) => Array(across).fill(row).flat()))
    .flat();

/** Lopsided weights, with the corners set so that the whole radius counts. Any change of the sum by 1 shows. */
function wide(side) {
  const kernel = soup(side, side, side, 0.15).map((row, y) => row.map((cell, x) => cell * ((x + y) % 3 ? 1 : -3)));
  kernel[0][0] = kernel[side - 1][side - 1] = 1;
  const odd = Array.from({ length: 30 }, (_, index) => 2 * index + 1);
  return counting({ birth: odd, survival: [0, ...odd], kernel });
}

function map() {
  const [table] = soup(512, 1, 9, 0.5);
  const bytes = Array.from({ length: 64 }, (_, at) => Number.parseInt(table.slice(8 * at, 8 * at + 8).join(""), 2));
  return { rule: `MAP${Buffer.from(bytes).toString("base64").slice(0, 86)}`, naive: tableRule(table) };
}

const RULES = {
  "B3/S23": { rule: "B3/S23", naive: LIFE },
  "a rule that spreads at full speed": counting({ birth: [1, 3, 5, 7], survival: [1, 3, 5, 7] }),
  "birth on 0": counting({ birth: [0, 1, 3, 6], survival: [1, 2, 5] }),
  "a MAP rule": map(),
  "a 5 × 5 kernel": wide(5),
  "a 15 × 15 kernel": wide(15),
};

describe.each(["toroidal", "bounded"])("workers on a %s field", (boundary) => {
  describe.each(Object.entries(RULES))("under %s", (_, { rule, naive }) => {
    test.each([
      ["columns", 149, 13],
      ["lines", 2, 1157],
    ])("match the naive stepper when cut by %s", async (_, width, height) => {
      const workers = watchWorkers();
      forceSplit({ count: 3, halo: 8, checkpointInterval: 11 });
      leaveAllToWorkers();
      const rows = soup(width, height, 5);
      const life = await new Life(rows, { boundary, rule }).runAsync(25, { threads: 3 });
      expect(life.toArray()).toEqual(runField(rows, boundary, 25, naive));
      expect(life.generation).toBe(25);
      expect(workers).toHaveLength(3);
    });
  });
});

test("any split of any field gives the cells of one thread", async () => {
  watchWorkers();
  leaveAllToWorkers();
  const cases = fc.record({
    count: fc.integer({ min: 2, max: 7 }),
    halo: fc.constantFrom(8, 16, 32),
    checkpointInterval: fc.integer({ min: 5, max: 70 }),
    generations: fc.integer({ min: 1, max: 100 }),
    excess: fc.nat(300),
    across: fc.integer({ min: 1, max: 70 }),
    isTall: fc.boolean(),
    boundary: fc.constantFrom("toroidal", "bounded", "walled"),
    kind: fc.constantFrom(...Object.keys(RULES)),
  });
  const property = fc.asyncProperty(
    cases,
    async ({ generations, excess, across, isTall, boundary, kind, ...split }) => {
      forceSplit(split);
      const along = 6 * split.halo * split.count;
      const [width, height] = isTall ? [across, 8 * along + excess] : [along + excess, across];
      const life = Life.random({ width, height, boundary, rule: RULES[kind].rule, seed: excess });
      const expected = life.clone().run(generations + 1);
      await life.runAsync(generations, { threads: split.count });
      return life.step().equals(expected);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 50 });
});

test.each([
  { threads: 2, width: 4099, height: 2051, generations: 1001, boundary: "toroidal" },
  { threads: 3, width: 40, height: 200_003, generations: 1000, boundary: "bounded" },
  { threads: 2, width: 1_000_003, height: 1, generations: 1000, boundary: "toroidal", rule: "B36/S0123" },
  { threads: 16, width: 16_411, height: 509, generations: 7000, boundary: "bounded" },
])("$threads threads share a field of $width × $height unprompted", async ({ threads, generations, ...options }) => {
  const workers = watchWorkers();
  leaveAllToWorkers();
  const life = Life.random({ ...options, seed: 1 });
  const expected = life.clone().run(generations);
  await life.runAsync(generations, { threads });
  expect(Buffer.compare(life.toUint8Array(), expected.toUint8Array())).toBe(0);
  expect(workers).toHaveLength(threads);
});

test.each([
  ["345/2/4", "toroidal", 400, 50, 16],
  ["345/2/4", "walled", 20, 3203, 16],
  ["R2,C5,M0,S5..9,B6..8,NM", "walled", 400, 50, 16],
  ["R20,C0,M1,S841..1681,B841..1681,NM", "toroidal", 401, 50, 32],
])("workers carry every plane under %s on a %s field of %i × %i", async (rule, boundary, width, height, halo) => {
  const workers = watchWorkers();
  forceSplit({ count: 2, halo, checkpointInterval: 8 });
  leaveAllToWorkers();
  const life = Life.random({ width, height, boundary, rule, seed: 1 });
  const expected = life.clone().run(12);
  expect((await life.runAsync(12, { threads: 2 })).equals(expected)).toBe(true);
  expect(expected.population).toBeGreaterThan(100);
  expect(workers).toHaveLength(2);
});

test("a halo is at least as deep as the rule sees", () => {
  const programs = { rule: { kind: "wide", radius: 200 }, layers: 1 };
  const field = { grid: { hasPlainEdges: true, width: 8000 }, lines: 1000, programs, generationWork: 1e10 };
  expect(chooseSplit(field, 100, 4)).toMatchObject({ count: 4, halo: 208 });
});

test("a very long run still skips whole periods", async () => {
  watchWorkers();
  forceSplit({ count: 2, halo: 32, checkpointInterval: 96 });
  leaveAllToWorkers();
  const glider = Life.parse("bo$2bo$3o!");
  const life = Life.empty({ width: 384, height: 8 }).place(glider, 0, 0);
  const expected = life.clone().run((10n ** 30n + 1n) % (4n * 384n));
  await life.runAsync(10n ** 30n + 1n, { threads: 2 });
  expect(life.toArray()).toEqual(expected.toArray());
  expect(life.exact.generation).toBe(10n ** 30n + 1n);
});

test("several boards run at once, each under its own rule", async () => {
  const workers = watchWorkers();
  forceSplit({ count: 2, halo: 8, checkpointInterval: 9 });
  leaveAllToWorkers();
  const boards = Object.values(RULES).map(({ rule }, seed) => Life.random({ width: 200, height: 50, rule, seed }));
  const expected = boards.map((life) => life.clone().run(40).toArray());
  await Promise.all(boards.map((life) => life.runAsync(40, { threads: 2 })));
  expect(boards.map((life) => life.toArray())).toEqual(expected);
  expect(new Set(workers).size).toBe(2 * boards.length);
});

test.each([
  ["in one piece", 4, 1],
  ["in several pieces", 40, 20],
])("a field that is evicted at every pause keeps its cells, when they travel %s", async (_, across, down) => {
  watchWorkers();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 3 });
  leaveAllToWorkers();
  const tile = soup(51, 23, 1);
  const life = new Life(repeated(tile, across, down));
  await life.runAsync(6, { threads: 2, onProgress: crowdOut });
  expect(life.equals(new Life(repeated(runField(tile, "toroidal", 6), across, down)))).toBe(true);
});

test("a triangular rule keeps its odd and even cells apart, however many threads are offered", async () => {
  const { text, naive } = SAMPLES.triangular(0);
  const tile = soup(14, 6, 1);
  const expected = runStates(tile, "toroidal", 8, naive);
  expect(expected.flat()).toContain(1);
  watchWorkers();
  inflateWork();
  waitForAnyWorkers();
  // Two threads would cut this width at odd columns.
  const life = await new Life(repeated(tile, 30, 2), { rule: text }).runAsync(8, { threads: 2 });
  expect(life.toArray()).toEqual(repeated(expected, 30, 2));
});

test.each([
  ["T420,12", 2],
  ["T420+5,12", 0],
  ["K420*,12", 0],
  ["C420,12", 0],
])("a long run on :%s follows the joins, with %i workers", async (suffix, count) => {
  const workers = watchWorkers();
  inflateWork();
  waitForAnyWorkers();
  const rows = soup(420, 12, 1);
  const life = await new Life(rows, { rule: `B3/S23:${suffix}` }).runAsync(8, { threads: 2 });
  expect(life.toArray()).toEqual(runGrid(rows, suffix, 8));
  expect(workers).toHaveLength(count);
});
