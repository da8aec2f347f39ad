import { describe, expect, test } from "vitest";
import { Life, LimitError } from "../../src/index.js";
import { components } from "../../src/inspect/index.js";
import { sorted } from "../support/naive.js";
import { AROUND, boardOn, gridsOf, SIDES, sourcesOn, tiled } from "./boards.js";

/** A flood fill, from each cell in reading order. */
function naiveComponents(life, { state, neighbors }) {
  const cells =
    state === 0
      ? life.toArray().flatMap((row, y) => row.flatMap((cell, x) => (cell ? [] : [[x, y]])))
      : sorted(life.liveCells()).filter((cell) => state === undefined || life.get(...cell) === state);
  const left = new Set(cells.map(String));
  const sourceAt = sourcesOn(life);
  const groups = [];
  for (const first of cells) {
    if (!left.delete(`${first}`)) continue;
    const group = [first];
    for (const [x, y] of group) {
      for (const [dx, dy] of neighbors === 4 ? SIDES : AROUND) {
        const next = sourceAt(x + dx, y + dy);
        if (left.delete(`${next}`)) group.push(next);
      }
    }
    const { bounds, population } = Life.fromCells(group);
    groups.push({ population, bounds, cells: sorted(group).join(" ") });
  }
  return groups.sort((one, other) => other.population - one.population);
}

const listed = (found) =>
  found.map(({ population, bounds, cells }) => ({ population, bounds, cells: [...cells()].join(" ") }));

describe.each([4, 8])("with %d neighbours", (neighbors) => {
  test.each([
    ["B3/S23", 36, 6],
    ["23/3/4", 6, 6],
    ["23/3/4", 4, 35],
    ["B3/S23", 1, 2],
  ])("the groups are those of a flood fill, under %s on every grid of %d × %d", (rule, w, h) => {
    for (const [seed, grid] of gridsOf(w, h).entries()) {
      const life = boardOn(grid, w, h, { rule, seed, percent: neighbors === 4 ? 60 : 40 });
      const isField = life.grid && !/[A-Z,]0/.test(life.grid);
      for (const state of [undefined, ...(isField ? [0] : []), ...(life.states > 2 ? [1, 3] : [])]) {
        const options = { state, neighbors };
        expect(listed(components(life, options)), `${grid} ${state}`).toEqual(naiveComponents(life, options));
      }
    }
  });
});

test("a maze of many leaves has the groups of a flood fill, which stay as they were", () => {
  const life = boardOn("", 100, 70, { seed: 1, percent: 42 });
  const expected = naiveComponents(life, {});
  const found = components(life);
  life.clear();
  expect(found[0].bounds.width).toBeGreaterThan(64);
  expect(listed(found)).toEqual(expected);
});

test("cells that are far apart cost no more than near ones", () => {
  const far = Number.MAX_SAFE_INTEGER;
  const cells = [
    [-far, -far],
    [far - 1, far - 1],
    [far, far],
  ];
  const found = components(Life.fromCells(cells));
  expect(found.map((component) => [...component.cells()])).toEqual([cells.slice(1), [cells[0]]]);
  expect(found[0].bounds).toEqual({ x: far - 1, y: far - 1, width: 2, height: 2 });
  expect(() => components(Life.fromCells([[2n ** 53n, 0]]))).toThrow(/past 2\^53/);
});

test("the dead cells of a field take in its blank rows", () => {
  const life = Life.empty({ width: 2, height: 140, boundary: "bounded" }).place(["##"], 0, 33).place(["##"], 0, 100);
  expect(listed(components(life, { state: 0 }))).toEqual(naiveComponents(life, { state: 0 }));
});

test("an empty board has none, and a full field has no dead ones", () => {
  expect(components(Life.empty())).toEqual([]);
  expect(components(new Life(["##"]), { state: false })).toEqual([]);
});

test("too many cells are refused, by their distinct blocks", () => {
  expect(() => components(tiled(70))).toThrow(LimitError);
  expect(() => components(tiled(16))).toThrow(/2\^25 runs/);
});

test("bad options are refused by name", () => {
  const life = Life.parse("3o!");
  expect(() => components(life, { state: 0 })).toThrow(/state is 0, expected a live state/);
  expect(() => components(life, { state: 2 })).toThrow(RangeError);
  expect(() => components(life, { neighbors: 6 })).toThrow(/neighbors is 6, expected 4 or 8/);
  expect(() => components(life, { neighbours: 4 })).toThrow(/Unknown key "neighbours"/);
  expect(() => components([[1]])).toThrow(/life is an array, expected a Life/);
});
