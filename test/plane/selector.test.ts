// The selector and its trials, on traces that were recorded from real patterns. A row of a trace is a stretch of
// generations: how many, their work in microseconds on tiles and then in HashLife, and the leaves at its end.
import { expect, test } from "vitest";
import { EngineSelector } from "../../src/engines/plane/selector.js";
import { Trial } from "../../src/engines/plane/trial.js";

const BRICK_WORK = 270;
const TILE_WORK = 52;
const trace = (density, rows) => ({ density, rows: rows.split(",").map((row) => row.trim().split(" ").map(Number)) });

const SOUP = trace(
  1,
  `16 1263 13907 1514, 32 2516 8788 1512, 64 5008 16963 1525, 128 9978 33575 1576, 256 18239 62494 1626,
   512 28878 102116 1675, 1024 36017 127332 1745, 2048 33548 97491 1789, 4096 34224 36213 1806`,
);
const UNSTABLE_PUFFER = trace(
  0.52,
  `16 41 703 56, 32 79 371 55, 64 162 621 61, 128 380 1304 74, 256 758 2626 98, 512 1847 5719 146,
   1024 5380 14541 245, 2048 15856 39100 440, 4096 43955 68907 817`,
);
const TURING_MACHINE = trace(
  0.32,
  `16 753 9317 914, 32 1503 5148 917, 64 3007 9041 916, 128 6020 16452 919, 256 12031 12045 913,
   512 24051 4522 917, 1024 48179 2810 917, 2048 96301 6803 918, 4096 190892 16342 916`,
);
const TWIN_PRIMES = trace(
  0.37,
  `16 112 1617 139, 32 235 918 148, 64 485 1641 161, 128 1062 2996 179, 256 2434 4848 211, 512 6141 4893 283,
   1024 17391 4829 432, 2048 55184 6406 718, 4096 191929 10155 1291`,
);

/** Replays a trace on tiles, in a run of this length. Gives the first trial's budget in milliseconds, and its generation. */
function firstTrial({ density, rows }, total, selector = new EngineSelector()) {
  let generation = 0;
  for (const [generations, onTiles, , leaves] of rows) {
    const rate = (1000 * onTiles) / generations;
    const awake = rate / TILE_WORK;
    for (const end = Math.min(generation + generations, total); generation < end; ) {
      generation += 8;
      const left = total - generation;
      selector.record({ work: 8 * rate, completed: 8, left });
      if (selector.wantsSurvey) selector.recordSurvey({ awake, density, distinctShare: 1 });
      const budget = selector.takeBudget({ left, leaves, awake, brickWork: BRICK_WORK });
      if (budget) return { budget: budget / 1e6, generation };
    }
  }
}

/** Replays a trace in HashLife, with a budget in milliseconds. Gives the verdict, and whether the cells moved back. */
function outcome({ rows }, budget) {
  const [[generations, onTiles, , leaves]] = rows;
  const trial = new Trial(budget * 1e6, (1000 * onTiles) / generations, leaves);
  const isLost = rows.some(
    ([completed, , work, leaves]) =>
      trial.isSpent({ work: 1000 * work, completed, left: 1e6 }) && trial.isLost(leaves, true),
  );
  return [trial.verdict, isLost];
}

test("a soup gets no trial in a run that tiles can finish", () => {
  expect(firstTrial(SOUP, 6000)).toBeUndefined();
});

test("in a vast run, a soup's trial waits until it has calmed down", () => {
  expect(firstTrial(SOUP, 1e18).generation).toBeGreaterThan(1500);
});

test.each([
  ["a Turing machine", TURING_MACHINE, "regular"],
  ["a sieve for twin primes", TWIN_PRIMES, undefined],
])("%s soon gets a trial, and stays in it", (_, machine, verdict) => {
  const { budget, generation } = firstTrial(machine, 1e6);
  expect(generation).toBeLessThan(400);
  expect(outcome(machine, budget)).toEqual([verdict, false]);
});

test("a trial shows a puffer to be chaotic, though it grows", () => {
  expect(outcome(UNSTABLE_PUFFER, 4)).toEqual(["chaotic", true]);
});

test("a trial that is too short to tell has no verdict", () => {
  expect(outcome(TURING_MACHINE, 10)).toEqual([undefined, true]);
});

function chaoticSelector() {
  const selector = new EngineSelector();
  selector.recordTrial({ verdict: "chaotic" });
  return selector;
}

test("chaos puts trials off, and keeps them to a small share of the run", () => {
  const [before, after] = [undefined, chaoticSelector()].map((selector) =>
    firstTrial(TURING_MACHINE, 30_000, selector),
  );
  expect(after.generation).toBeGreaterThan(4 * before.generation);
  // On tiles, the run takes 1.4 s.
  expect(after.budget).toBeLessThan(1400 / 8);
});

test.each([
  ["ash with a beacon in it", (look) => 1000 + 2 * ((look >> 1) & 1), false],
  ["chaos", (look) => 1000 + ((look * look) % 17), true],
])("after the populations of %s, whether the pattern is still watched as chaotic", (_, populationAt, expected) => {
  const selector = chaoticSelector();
  for (let look = 0; look < 40; look++) selector.recordPopulation(populationAt(look));
  expect(selector.wantsPopulation({ completed: 100 })).toBe(expected);
});
