import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Catalog } from "../../src/census/catalog.js";
import { census, searchSoups, soup } from "../../src/census/index.js";
import { lifespanOfSoup } from "../../src/census/lifespan.js";
import { PlaneWorld } from "../../src/census/plane-world.js";
import { DEFAULT_LIMITS, settle } from "../../src/census/settle.js";
import { finish } from "../../src/pausing.js";
import { programsOf } from "../../src/programs/source.js";
import { conwayRule } from "../../src/rules/index.js";
import { countingRule, runPlane, sorted } from "../support/naive.js";
import { cellsOf, GLIDER, scene, sumOfCensuses } from "./support.js";

test("a soup is Catagolue's", () => {
  const life = soup("one_", 0);
  expect(life.toRLE()).toContain("\n4b4o2b2obo$");
  expect(census(life).counts).toEqual({ xp2_7: 3, xs5_253: 1, xs4_33: 1, xq4_153: 1 });
  const bits = [...createHash("sha256").update("sème 12").digest()].map((byte) => byte.toString(2).padStart(8, "0"));
  const region = { x: 0, y: 0, width: 16, height: 16 };
  expect(soup("sème ", 12).toUint8Array({ region }).join("")).toBe(bits.join(""));
});

// Each moves a cell within a box whose last column and row are given.
const flipX = ([x, y], right) => [right - x, y];
const flipY = ([x, y], _, bottom) => [x, bottom - y];
const diagonal = ([x, y]) => [y, x];
const halfTurn = ([x, y], right, bottom) => [right - x, bottom - y];
const quarterTurn = ([x, y], right) => [right - y, x];

// The last column begins the SHA-256 of apgsearch's soup 1 of the seed "one_", taken as a byte for each cell.
test.each([
  ["C1", 16, 16, [], "cce9330084b3"],
  ["C2_1", 31, 31, [halfTurn], "2a33db17b435"],
  ["C2_2", 32, 31, [halfTurn], "62384beb173a"],
  ["C2_4", 32, 32, [halfTurn], "b34e790eb0e9"],
  ["C4_1", 31, 31, [quarterTurn], "1d00e50a328f"],
  ["C4_4", 32, 32, [quarterTurn], "ec399392447d"],
  ["D2_+1", 16, 31, [flipY], "0e1ea4e6244c"],
  ["D2_+2", 16, 32, [flipY], "4a98d0476883"],
  ["D2_x", 16, 16, [diagonal], "81316a464ef2"],
  ["D4_+1", 31, 31, [flipX, flipY], "68d498abe816"],
  ["D4_+2", 32, 31, [flipX, flipY], "f3c050753c8e"],
  ["D4_+4", 32, 32, [flipX, flipY], "6c3724228fcf"],
  ["D4_x1", 31, 31, [diagonal, halfTurn], "a94aa23ba8ac"],
  ["D4_x4", 32, 32, [diagonal, halfTurn], "6409fbfd90f2"],
  ["D8_1", 31, 31, [diagonal, flipX], "24e4274efbbc"],
  ["D8_4", 32, 32, [diagonal, flipX], "87ce46ab3c39"],
])("a soup of %s is apgsearch's, is %i × %i, and has its symmetry", (symmetry, width, height, moves, hash) => {
  const region = { x: 0, y: 0, width, height };
  const life = soup("one_", 1, { symmetry });
  expect(life.bounds).toEqual(region);
  expect(createHash("sha256").update(life.toUint8Array({ region })).digest("hex").slice(0, 12)).toBe(hash);
  for (const [index, move] of moves.entries()) {
    const cells = cellsOf(soup(symmetry, index, { symmetry }));
    expect(sorted(cells.map((cell) => move(cell, width - 1, height - 1)))).toEqual(cells);
  }
});

test.each([
  ["B3/S23", "D8_1", 0, 40],
  ["B3/S23", "D2_x", 2 ** 53 - 16, 16],
  // Most lives are short here, so many are equal.
  ["B3/S2", "C1", 7, 80],
  ["B/S0", "C2_2", 0, 14],
])("a search under %s of %s soups from %d adds up the census of each", async (rule, symmetry, start, count) => {
  const expected = sumOfCensuses("sum", count, rule, { start, symmetry });
  expect(await searchSoups({ seed: "sum", rule, symmetry, start, count })).toEqual(expected);
});

test("the longest life ends where the naive stepper's population becomes periodic", async () => {
  const options = { seed: "naive", rule: "B3/S2", count: 20 };
  const [{ index, lifespan }] = (await searchSoups(options)).longest;
  const rule = countingRule({ birth: [3], survival: [2] });
  const populations = [];
  for (let cells = cellsOf(soup("naive", index)); populations.length < 200; cells = runPlane(cells, 1, rule)) {
    populations.push(cells.length);
  }
  const lastOutOfStep = populations
    .slice(0, -12)
    .findLastIndex((population, at) => population !== populations[at + 12]);
  expect([lifespan, lifespan > 10]).toEqual([lastOutOfStep + 1, true]);
});

test("a life does not end before a collision that leaves the population as it was", () => {
  // A glider and a snake become a tub and a loaf.
  const life = scene([GLIDER, 0, 0], ["2obo$ob2o!", 27, 30]);
  const rule = conwayRule();
  const [world, sandbox] = [1, 2].map(() => new PlaneWorld(programsOf(rule)));
  world.load(cellsOf(life));
  const ash = finish(settle(world, new Catalog(rule.table, sandbox), DEFAULT_LIMITS));
  const { lifespan, ash: left } = census(life);
  expect([left.population, lifespan > 80]).toEqual([life.population, true]);
  // A short collision can fall between two samples.
  expect(finish(lifespanOfSoup(world, cellsOf(life), { ...ash, samples: [] }, rule.table, 0))).toBe(lifespan);
});

test("a result names its rule by a notation, whatever the rule was called", async () => {
  const named = (next) => ({ name: "Mine", states: 2, next });
  const table = (transition) =>
    `@RULE Mine\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:rotate4reflect\n${transition}\n`;
  for (const [given, rule] of [
    ["LifeHistory", "B3/S23"],
    ["HighLife", "B36/S23"],
    [named((cell, near) => near.count() === 3 || (cell && near.count() === 2)), "B3/S23"],
    [named((cell, near) => cell && near.count() === 4), "B/S4"],
    [table("1,1,0,0,0,0,0,0,0,0"), "B/S01c2345678"],
  ]) {
    expect(await searchSoups({ seed: "", count: 1, rule: given })).toEqual(sumOfCensuses("", 1, rule));
  }
});
