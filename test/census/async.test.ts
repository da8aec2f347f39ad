import { expect, test } from "vitest";
import { census, censusAsync } from "../../src/census/index.js";
import { Life, RuleError } from "../../src/index.js";
import { atEveryPause } from "../support/turns.js";
import { BLOCK, GLIDER, scene } from "./support.js";

const R_PENTOMINO = "b2o$2o$bo!";
const QUEEN_BEE_SHUTTLE = "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!";

test("the R-pentomino leaves its published ash, though other boards run at the pauses", async () => {
  const turns = atEveryPause(() => {
    for (let board = 0; board < 20; board++) Life.parse(GLIDER, { rule: "HighLife" }).step();
  });
  const result = await censusAsync(Life.parse(R_PENTOMINO));
  const counts = { xs4_33: 8, xq4_153: 6, xp2_7: 4, xs6_696: 4, xs5_253: 1, xs6_356: 1, xs7_2596: 1 };
  expect(result).toMatchObject({ kind: "settled", lifespan: 1103, counts });
  expect(turns.count).toBeGreaterThan(100);
  expect(result).toEqual(census(Life.parse(R_PENTOMINO)));
});

test("it pauses in each generation of a watch, and for each ship whose way it follows", async () => {
  const turns = atEveryPause();
  const turnsFor = async (life) => {
    turns.count = 0;
    expect((await censusAsync(life)).kind).toBe("settled");
    return turns.count;
  };
  const fleet = (length) => scene(...Array.from({ length }, (_, index) => [GLIDER, 10 * index, 0]));
  expect((await turnsFor(fleet(101))) - (await turnsFor(fleet(1)))).toBeGreaterThanOrEqual(100);
  expect(await turnsFor(Life.parse(QUEEN_BEE_SHUTTLE))).toBeGreaterThan(100);
});

test.each(["B3/S23", "LifeHistory"])("it counts a board of %s as it was at the call", async (rule) => {
  const life = Life.fromCells(Life.parse(R_PENTOMINO).liveCells(), { rule });
  const result = censusAsync(life);
  life.clear().place(Life.parse(BLOCK));
  expect(await result).toMatchObject({ lifespan: 1103, ash: { rule: "B3/S23" } });
  expect(life.population).toBe(4);
});

test("a timer aborts it", async () => {
  const life = Life.random({ width: 60, height: 60, boundary: "unbounded", rule: "B34/S34", seed: 1 });
  const options = { maxGenerations: 1e12, maxPopulation: 1e12, signal: AbortSignal.timeout(20) };
  await expect(censusAsync(life, options)).rejects.toMatchObject({ name: "TimeoutError" });
});

test("bad arguments reject, and only the async call takes a signal", async () => {
  const life = Life.parse(GLIDER);
  await expect(censusAsync("bo!")).rejects.toThrow(TypeError);
  await expect(censusAsync(life, { signal: 1 })).rejects.toThrow("signal is 1, expected an AbortSignal.");
  await expect(censusAsync(life.clone({ rule: "B2/S1H" }))).rejects.toThrow(RuleError);
  await expect(censusAsync(life, { signal: AbortSignal.abort("early") })).rejects.toBe("early");
  expect(() => census(life, { signal: AbortSignal.abort() })).toThrow('Unknown key "signal"');
});
