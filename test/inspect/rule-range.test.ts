import { expect, test } from "vitest";
import { Life, LimitError, RuleError } from "../../src/index.js";
import { ruleRange } from "../../src/inspect/index.js";
import { parseRule } from "../../src/rules/parse.js";
import { boardOn, gridsOf, sourcesOn, tiled } from "./boards.js";

const GLIDER_RANGE = { min: "B3aijn/S2ae3jnr", max: "B2ikn34-r5-n678/S0234-k5678" };
const NINE = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
const TURNS = [1, -1].flatMap((a) => [1, -1].flatMap((b) => [(x, y) => [a * x, b * y], (x, y) => [a * y, b * x]]));

/** The two tables, from the neighbourhoods of every cell in and near the board, each turned every way. */
function naiveRange(start, generations) {
  const life = start.clone();
  const sourceAt = sourcesOn(life);
  const { table } = parseRule(life.rule).rule;
  const [min, max] = [0, 1].map((free) => [0, ...Array(511).fill(free)]);
  const stateAt = (source) => (Array.isArray(source) ? life.get(...source) : source);
  for (; generations > 0; generations--, life.step()) {
    for (let y = -12; y < 12; y++) {
      for (let x = -24; x < 40; x++) {
        if (`${sourceAt(x, y)}` !== `${x},${y}`) continue;
        const near = NINE.map(([dx, dy]) => stateAt(sourceAt(x + dx, y + dy)));
        for (const turn of near.includes(1) ? TURNS : []) {
          const index = NINE.map((cell) => turn(...cell)).reduce((sum, [u, v]) => 2 * sum + near[4 + u + 3 * v], 0);
          min[index] = max[index] = table[index];
        }
      }
    }
  }
  return [min.join(""), max.join("")];
}

test.each([
  [34, 4, 7, "B3/S23"],
  [4, 4, 25, "B2e3-a/S1c23"],
  [2, 1, 60, "B3/S012"],
])("the range is that of the neighbourhoods that occur, on every grid of %d × %d", (w, h, percent, rule) => {
  for (const [seed, grid] of gridsOf(w, h).entries()) {
    const life = boardOn(grid, w, h, { rule, seed, percent });
    const generations = 1 + (seed % 2);
    const { min, max } = ruleRange(life, generations);
    expect(life.generation).toBe(0);
    expect(
      [min, max].map((name) => parseRule(name).rule.table.join("")),
      grid,
    ).toEqual(naiveRange(life, generations));
    for (const end of [min, max]) {
      expect(life.clone({ rule: end }).rule).toBe(end);
      expect(life.clone({ rule: end }).run(generations).equals(life.clone().run(generations))).toBe(true);
    }
  }
});

test("the glider has its published range, wherever it is and however long it runs", () => {
  for (let at = -34; at < 2; at++) {
    expect(ruleRange(Life.empty().place([".#.", "..#", "###"], at, at), 4)).toEqual(GLIDER_RANGE);
  }
  expect(ruleRange(Life.parse("bo$2bo$3o!").run(10n ** 30n), 10n ** 40n)).toEqual(GLIDER_RANGE);
  expect(ruleRange(Life.parse("bo$2bo$3o!", { rule: "LifeHistory" }).run(9), 4)).toEqual(GLIDER_RANGE);
});

test("the dead cells just past a leaf's side are looked at", () => {
  for (const transform of ["identity", "rotate90", "rotate180", "rotate270"]) {
    const at = (corner) => ruleRange(Life.empty().place([".#.", ".#.", "###"], corner, corner, { transform }), 1);
    expect([at(0), at(29)]).toEqual([at(10), at(10)]);
  }
});

test("a cycle ends the search only once the board has been through it", () => {
  const diehard = Life.parse("6bo$2o$bo3b3o!");
  expect(ruleRange(diehard, 1e9)).toEqual(ruleRange(diehard, 131));
  expect(ruleRange(diehard, 1e9)).not.toEqual(ruleRange(diehard, 10));
  const escaping = Life.parse("bo$2bo$3o!").place(["##", "##"], -9, 9);
  expect(() => ruleRange(escaping, 2 ** 20 + 1)).toThrow(LimitError);
});

test("no generations, or no cells, leave every rule", () => {
  const all = { min: "B/S", max: "B12345678/S012345678" };
  expect(ruleRange(Life.parse("3o!"), 0)).toEqual(all);
  expect(ruleRange(Life.empty(), 1e6)).toEqual(all);
});

test("a vast pattern is read by its distinct blocks", () => {
  expect(ruleRange(tiled(70), 2)).toEqual(ruleRange(Life.parse("2o$2o!"), 2));
});

test("other rules, and bad counts, are refused", () => {
  for (const rule of ["B03/S23", "B2/S34H", "Brian's Brain", "Bosco"]) {
    expect(() => ruleRange(Life.parse("3o!", { rule }), 1)).toThrow(RuleError);
  }
  expect(() => ruleRange(new Life([[6]], { rule: "LifeHistory" }), 1)).toThrow(/A rule range needs .* state 6/);
  expect(() => ruleRange(Life.parse("3o!"))).toThrow(/generations is undefined/);
  expect(() => ruleRange(Life.parse("3o!"), -1)).toThrow(RangeError);
});
