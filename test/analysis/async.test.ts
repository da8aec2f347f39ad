import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { analyze, analyzeAsync, Life } from "../../src/index.js";
import { Tenant } from "../../src/wasm/tenant.js";
import { GLIDER, GOSPER_GUN } from "../census/support.js";
import { liveCellsOf, soup } from "../support/naive.js";
import { atEveryPause } from "../support/turns.js";
import { analyzeField, analyzePlane } from "./support.js";

const LEVELS = Array.from({ length: 12 }, (_, node) => `${node + 4}${` ${node + 1}`.repeat(4)}`);
/** One in every 8 × 8, over 2^15 × 2^15. */
const LONE_CELLS = ["[M2]", "*$", ...LEVELS].join("\n");

/** Enough boards to take every workspace of the pool. */
function evictAll() {
  for (let board = 0; board < 20; board++) Life.parse(GLIDER, { rule: "HighLife" }).step();
}

test.each([1, 2, 3])("it agrees with the naive analysis though other boards run at its pauses: %d", async (seed) => {
  const turns = atEveryPause((turn) => turn % 3 || evictAll());
  const rows = soup(6, 6, seed);
  expect(await analyzeAsync(new Life(rows), { maxGenerations: 200 })).toEqual(
    analyzeField(rows, "toroidal", undefined, 200),
  );
  expect(await analyzeAsync(new Life(rows, { boundary: "unbounded" }), { maxGenerations: 200 })).toMatchObject(
    analyzePlane(liveCellsOf(rows), undefined, 200),
  );
  expect(turns.count).toBeGreaterThan(20);
});

test("it takes every option of analyze", async () => {
  const options = {
    region: { x: 0, y: 0, width: 36, height: 9 },
    maxGenerations: 200,
    stats: true,
    maxPopulation: 999,
  };
  const result = await analyzeAsync(Life.parse(GOSPER_GUN), options);
  expect(result).toMatchObject({ kind: "oscillator", period: 30, stats: expect.anything() });
  expect(result).toEqual(analyze(Life.parse(GOSPER_GUN), options));
});

test("it judges the board as it was at the call, and leaves it free to change", async () => {
  const life = Life.parse(GLIDER).run(50);
  const result = analyzeAsync(life);
  life.clear().set(0, 0, 1);
  expect(await result).toEqual({ kind: "spaceship", start: 0, period: 4, dx: 1, dy: 1, apgcode: "xq4_153" });
});

test.each([
  ["a search", () => Life.random({ width: 200, height: 200, rule: "B34/S34", seed: 1 }), { maxGenerations: 1e10 }],
  [
    "a region of cells that have died on HashLife",
    () => Life.parse(LONE_CELLS),
    { maxGenerations: 2 ** 24, region: { x: 0, y: 0, width: 1, height: 1 } },
  ],
])("a timer aborts %s, whose board gives back its memory", async (_, make, options) => {
  const life = make();
  const controller = new AbortController();
  const result = analyzeAsync(life, { ...options, signal: controller.signal });
  await new Promise((resolve) => setTimeout(resolve, 20));
  const discard = vi.spyOn(Tenant.prototype, "discard");
  controller.abort("enough");
  await expect(result).rejects.toBe("enough");
  expect(discard).toHaveBeenCalled();
  discard.mockRestore();
});

test("it can be aborted while it moves a small file's vast cells to their corner", async () => {
  // Each level has 40 nodes, in which a move by an odd distance finds millions of distinct windows.
  const picks = fc.sample(fc.nat(39), { seed: 1, numRuns: 4200, unbiased: true });
  const rowOf = (bits) => [0, 1, 2].map((bit) => ".*"[(bits >> bit) & 1]).join("");
  const leaves = Array.from({ length: 40 }, (_, leaf) => `$$$...*${rowOf(leaf)}$....${rowOf(leaf >> 3)}$`);
  const branch = (level) => [level, ...[0, 1, 2, 3].map(() => 1 + 40 * (level - 4) + picks.pop())].join(" ");
  const branches = Array.from({ length: 40 * 26 + 1 }, (_, index) => branch(4 + Math.floor(index / 40)));
  const life = Life.parse(["[M2]", ...leaves, ...branches].join("\n"));
  const controller = new AbortController();
  atEveryPause((turn) => turn === 5 && controller.abort("enough"));
  const discard = vi.spyOn(Tenant.prototype, "discard");
  await expect(analyzeAsync(life, { signal: controller.signal })).rejects.toBe("enough");
  // The search had not yet made a board of its own.
  expect(discard).not.toHaveBeenCalled();
  discard.mockRestore();
});

test("bad arguments reject, and only the async call takes a signal", async () => {
  const life = Life.parse(GLIDER);
  await expect(analyzeAsync([[1]])).rejects.toThrow("life is an array, expected a Life.");
  await expect(analyzeAsync(life, { signal: 1 })).rejects.toThrow("signal is 1, expected an AbortSignal.");
  await expect(analyzeAsync(life, { maxGenerations: -1 })).rejects.toThrow(RangeError);
  await expect(analyzeAsync(life, { signal: AbortSignal.abort("early") })).rejects.toBe("early");
  expect(() => analyze(life, { signal: AbortSignal.abort() })).toThrow('Unknown key "signal"');
});
