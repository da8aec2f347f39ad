// What is particular to wasm-life/mini. test/life/making.test.ts runs on both classes.
import { expect, test } from "vitest";
import { Life as FullLife, RuleError } from "../../src/index.js";
import { Life } from "../../src/mini.js";
import { toSVG } from "../../src/render/index.js";
import { Model } from "../life/model.js";
import { FINITE, GLIDER } from "../life/support.js";
import { soup } from "../support/naive.js";

test.each(FINITE)("runs, edits and reads on a %s board follow the naive model", (boundary) => {
  for (const [seed, rule] of [
    [1, { birth: [3], survival: [2, 3] }],
    [2, { birth: [0, 3, 6], survival: [1, 8] }],
  ]) {
    const rows = soup(35, 19, seed);
    const model = new Model(rows, { boundary, rule });
    let life = new Life(rows, { boundary, rule });
    for (const generations of [1, 0, 4]) {
      for (const side of [life, model]) side.set(34, generations, 1);
      for (const side of [life, model]) side.run(generations);
      const original = life;
      life = original.clone();
      expect(original.clear().population).toBe(0);
      expect([life.generation, life.population, life.bounds]).toEqual([
        model.generation,
        model.cells.length,
        model.bounds,
      ]);
      for (const view of [{}, { crop: true }, { region: { x: -3, y: 15, width: 40, height: 9 } }]) {
        expect(String(life.toArray(view))).toBe(String(model.toArray(view)));
      }
      expect(life.get(-1, generations)).toBe(model.get(-1, generations));
    }
  }
});

test("every member is one of the full class", () => {
  const life = new Life(GLIDER);
  for (let holder = life; holder; holder = Object.getPrototypeOf(holder)) {
    for (const key of Reflect.ownKeys(holder)) expect(key in new FullLife(GLIDER), String(key)).toBe(true);
  }
  expect(Object.getOwnPropertyNames(Life).filter((key) => !(key in FullLife))).toEqual([]);
});

test.each([
  ["the plane", () => new Life(GLIDER, { boundary: "unbounded" }), RangeError],
  ["no size", () => Life.empty(), RangeError],
  ["a Klein bottle", () => new Life(GLIDER, { boundary: "kleinBottle" }), RangeError],
  ["an algorithm", () => new Life(GLIDER, { algorithm: "tiles" }), TypeError],
  ["maxMemory", () => Life.random({ width: 2, height: 2, maxMemory: 1e6 }), TypeError],
  ["rule files", () => Life.from({ width: 2, height: 2, rules: () => "" }, () => 0), TypeError],
  ["a rule with letters", () => new Life(GLIDER, { rule: "B2-a/S12" }), RuleError],
  ["a hexagonal rule", () => new Life(GLIDER, { rule: "B2/S34H" }), RuleError],
  ["a von Neumann rule", () => new Life(GLIDER, { rule: "B2/S013V" }), RuleError],
  ["a rule's name", () => new Life(GLIDER, { rule: "HighLife" }), RuleError],
  ["a kernel", () => new Life(GLIDER, { rule: { birth: [], survival: [], kernel: [[1]] } }), RuleError],
  ["a function", () => new Life(GLIDER, { rule: { next: (cell) => cell } }), TypeError],
  ["a copy of a region", () => new Life(GLIDER).clone({ region: { x: 0, y: 0, width: 2, height: 2 } }), TypeError],
  ["a copy on the plane", () => new Life(GLIDER).clone({ boundary: "unbounded" }), RangeError],
  ["a file in symbols", () => Life.parse("ab", { symbols: "ab" }), TypeError],
  ["a board placed where it is", () => new Life(GLIDER).place(new Life(GLIDER)), TypeError],
  ["placed symbols", () => new Life(GLIDER).place(["ab"], 0, 0, { symbols: "ab" }), TypeError],
  ["shrunken rows", () => new Life(GLIDER).toArray({ shrink: 2 }), TypeError],
  ["shrunken bytes", () => new Life(GLIDER).toUint8Array({ shrink: 2 }), TypeError],
])("asking for %s is an error that names the full package", (_, call, type) => {
  expect(call).toThrow(type);
  expect(call).toThrow('"wasm-life"');
});

test("its boards are values, and the full package reads and draws them", () => {
  const options = { width: 70, height: 33, seed: 1, boundary: "bounded", rule: "B36/S23" };
  const [life, full] = [Life, FullLife].map((Class) => Class.random(options).run(2));
  expect(life).toEqual(life.clone());
  expect(life).not.toEqual(life.clone().set(69, 32, 1 - life.get(69, 32)));
  expect(structuredClone(life)).toEqual(structuredClone(full));
  expect(FullLife.fromJSON(JSON.parse(JSON.stringify(life)))).toEqual(full);
  expect(full.equals(life)).toBe(true);
  expect(toSVG(life, { crop: true })).toBe(toSVG(full, { crop: true }));
});
