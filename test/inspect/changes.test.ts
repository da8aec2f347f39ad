import { describe, expect, test } from "vitest";
import { Life, LimitError } from "../../src/index.js";
import { changes } from "../../src/inspect/index.js";
import { Life as MiniLife } from "../../src/mini.js";
import { crowdOut } from "../support/crowd.js";
import { sorted } from "../support/naive.js";
import { boardOn, gridsOf, tiled } from "./boards.js";

function statesOf(life) {
  const { x: left, y: top } = life.bounds ?? {};
  const cells = life.toArray({ crop: true }).flatMap((row, y) => row.map((state, x) => [left + x, top + y, state]));
  return new Map(cells.filter((cell) => cell[2]).map(([x, y, state]) => [`${x},${y}`, state]));
}

function naiveChanges(before, after) {
  const [old, now] = [statesOf(before), statesOf(after)];
  const differing = [...new Set([...old.keys(), ...now.keys()])].filter((key) => old.get(key) !== now.get(key));
  return sorted(differing.map((key) => [...key.split(",").map(Number), now.get(key) ?? 0]));
}

function expectChanges(before, after) {
  const found = sorted(changes(before, after));
  expect(found.join(" ")).toBe(naiveChanges(before, after).join(" "));
  return found;
}

describe.each(["B3/S23", "23/3/5", "23/3/256"])("under %s", (rule) => {
  test("the cells that a step changed are listed, on every grid", () => {
    for (const [w, h] of [
      [37, 11],
      [6, 6],
      [3, 1],
    ]) {
      for (const [seed, grid] of gridsOf(w, h).entries()) {
        const life = boardOn(grid, w, h, { rule, seed, percent: 40 }).step();
        const before = life.clone();
        expectChanges(before, life.step());
        expect([...changes(life, life.clone())]).toEqual([]);
      }
    }
  });
});

test("boards of any two kinds, sizes and rules are compared by their coordinates", () => {
  const boards = [
    boardOn("T40,35", 40, 35, { seed: 1, percent: 10 }).step(),
    boardOn("K40*,35", 40, 35, { rule: "23/3/4", seed: 2, percent: 10 }),
    boardOn("P35,40", 35, 40, { seed: 3, percent: 10 }),
    boardOn("T9,0", 9, 70, { seed: 4, percent: 10 }),
    boardOn("hashlife", 70, 20, { rule: "23/3/4", seed: 5, percent: 10 }).step(),
    Life.fromCells([[150, -130]]),
    Life.empty(),
    MiniLife.random({ width: 40, height: 35, seed: 6, density: 0.2 }).step(),
    MiniLife.random({ width: 67, height: 33, seed: 7, density: 0.1 }),
  ];
  for (const before of boards) for (const after of boards) expectChanges(before, after);
});

test("a field is read rightly while it sleeps, out of its workspace, and before its first use", () => {
  const life = Life.parse("bo$2bo$3o!", { boundary: "bounded", width: 600, height: 203 }).run(100);
  const before = life.clone();
  expect(expectChanges(before, life.step())).toHaveLength(4);
  crowdOut();
  expect(expectChanges(before, life)).toHaveLength(4);
  const fresh = Life.random({ width: 9, height: 9, seed: 1 });
  expect(expectChanges(fresh, fresh.clone().clear())).toHaveLength(fresh.population);
});

test.each(["T50,50", "", "hashlife"])("the changes can be applied to either board as they come, on '%s'", (grid) => {
  const [one, other] = [1, 2].map((seed) => boardOn(grid, 50, 50, { rule: "23/3/3", seed, percent: 30 }));
  const target = other.clone();
  for (const [x, y, state] of changes(one, other)) {
    one.set(x, y, state);
    other.clear();
  }
  expect(one.equals(target)).toBe(true);
});

test("vast patterns are compared by their distinct blocks, and too many changes are refused", () => {
  const blocks = tiled(70);
  const edited = tiled(70).set(2 ** 52, 4, 1);
  expect([...changes(blocks, edited)]).toEqual([[2 ** 52, 4, 1]]);
  expect(() => changes(blocks, edited.set(4, 2n ** 53n, 1))).toThrow(/past 2\^53/);
  expect(() => changes(Life.empty(), tiled(16))).toThrow(LimitError);
});

test("anything but a board is refused", () => {
  expect(() => changes([[1]], Life.empty())).toThrow(/^before is an array, expected a Life/);
  expect(() => changes(Life.empty(), undefined)).toThrow(/^after is undefined, expected a Life/);
  class Later extends Life {
    static version = "9.0.0";
  }
  expect(() => changes(new Later([[1]]), Life.empty())).toThrow(/expected a Life of version \d/);
});
