// Soups that are large enough to move to a field unprompted, against the same on tiles.
import { expect, test } from "vitest";
import { EngineSelector } from "../../src/engines/plane/selector.js";
import { Life } from "../../src/index.js";
import { Workspace } from "../../src/wasm/workspace.js";
import { forceSplit, leaveAllToWorkers, watchWorkers } from "../threads/support.js";
import { enginesOf, spyOn, watchEngines, watchMemory } from "./support.js";

const SOUP = { width: 1100, height: 1100, seed: 1, density: 0.37, boundary: "unbounded" };
const onTiles = (generations) => Life.random({ ...SOUP, algorithm: "tiles" }).run(generations);

test("spends its youth on a field, and its old age on tiles", () => {
  const expected = onTiles(2500);
  const stays = watchEngines();
  expect(Life.random(SOUP).run(2500).equals(expected)).toBe(true);
  expect(enginesOf(stays)).toEqual(["tiles", "field", "tiles"]);
  expect(stays[0].generations).toBeLessThan(30);
  expect(stays[1].generations).toBeGreaterThan(300);
  expect(stays[2].generations).toBeGreaterThan(1000);
});

test("stays on tiles if a field would not fit in maxMemory", () => {
  const expected = onTiles(300);
  const [stays, memory] = [watchEngines(), watchMemory()];
  expect(
    Life.random({ ...SOUP, maxMemory: 1.2e6 })
      .run(300)
      .equals(expected),
  ).toBe(true);
  expect([enginesOf(stays), memory() <= 1.2e6]).toEqual([["tiles"], true]);
});

test("stays on tiles if the host refuses a field its memory", () => {
  const expected = onTiles(300);
  const { reserve } = Workspace.prototype;
  const refusals = [];
  spyOn(Workspace.prototype, "reserve").mockImplementation(function (end) {
    return reserve.call(this, "fieldInit" in this.wasm && refusals.push(end) ? 2 ** 33 : end);
  });
  expect(Life.random(SOUP).run(300).equals(expected)).toBe(true);
  expect(refusals).not.toEqual([]);
});

test("is stepped by workers, from one field to the next", async () => {
  const options = { ...SOUP, rule: "B2/S" };
  const expected = Life.random({ ...options, algorithm: "tiles" }).run(400);
  spyOn(EngineSelector.prototype, "takeBudget").mockReturnValue(0);
  const jobs = watchWorkers();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 50 });
  leaveAllToWorkers();
  const life = await Life.random(options).runAsync(400, { threads: 2 });
  expect(life.equals(expected)).toBe(true);
  expect(jobs.length).toBeGreaterThanOrEqual(4);
  expect(new Set(jobs).size).toBe(2);
});
