import fc from "fast-check";
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { sorted, soup } from "../support/naive.js";
import { Model, TRANSFORMS } from "./model.js";
import { ALGORITHMS, countingSpecs, FINITE } from "./support.js";

const soups = (max) =>
  fc.tuple(fc.integer({ min: 1, max }), fc.integer({ min: 1, max }), fc.nat()).map((args) => soup(...args));
const coordinate = fc.oneof(fc.integer({ min: -2, max: 12 }), fc.integer({ min: -70, max: 70 }));
const region = fc.record({ x: coordinate, y: coordinate, width: fc.nat(45), height: fc.nat(45) });
const view = fc.oneof(fc.constant({}), fc.constant({ crop: true }), fc.record({ region }));
const placement = fc.record({
  transform: fc.constantFrom(...Object.keys(TRANSFORMS)),
  mode: fc.constantFrom("or", "xor", "copy", "erase", "and"),
  clip: fc.boolean(),
});

/** Each call, with the arguments that it takes, and what it does to a board and its model. */
const CALLS = {
  run: [
    [fc.nat(5)],
    ({ life, model }, generations) => {
      life.run(generations);
      model.run(generations);
    },
  ],
  set: [
    [coordinate, coordinate, fc.boolean()],
    ({ life, model }, x, y, alive) => {
      if (alive && model.isOutside(x, y)) return expect(() => life.set(x, y, alive)).toThrow(RangeError);
      model.set(x, y, alive);
      expect(life.set(x, BigInt(y), alive).get(BigInt(x), y)).toBe(model.get(x, y));
    },
  ],
  place: [
    [soups(9), coordinate, coordinate, placement, fc.boolean()],
    ({ life, model }, rows, x, y, options, asBoard) => {
      const place = () => life.place(asBoard ? new Life(rows) : rows, x, y, options);
      if (model.place(rows, x, y, options)) place();
      else expect(place).toThrow(RangeError);
    },
  ],
  read: [
    [view, fc.constantFrom(1, 1, 2, 8, 32, 64)],
    ({ life, model }, view, shrink) => {
      const rows = model.toArray({ ...view, shrink });
      expect(life.toArray({ ...view, shrink })).toEqual(rows);
      expect([...life.toUint8Array({ ...view, shrink })]).toEqual(rows.flat());
    },
  ],
  count: [[view], ({ life, model }, view) => expect(life.neighborCounts(view)).toEqual(model.neighborCounts(view))],
  clone: [
    [],
    (pair) => {
      const original = pair.life;
      pair.life = original.clone();
      expect(pair.life.equals(original)).toBe(true);
      original.step().clear();
    },
  ],
  save: [
    [],
    (pair) => {
      const restored = Life.fromJSON(structuredClone(pair.life));
      expect(restored).toStrictEqual(pair.life);
      expect(sorted(restored.liveCells())).toEqual(pair.model.cells);
    },
  ],
  crowd: [
    [],
    () => {
      // More boards than the library keeps resident, so that every other board is saved and restored.
      for (let index = 0; index < 49; index++) Life.random({ width: 40, height: 40, rule: "B2/S" }).step();
    },
  ],
  clear: [
    [],
    ({ life, model }) => {
      life.clear();
      model.clear();
    },
  ],
};

const WEIGHTS = { run: 8, set: 4, place: 4, read: 3, crowd: 2 };
const call = fc.oneof(
  ...Object.entries(CALLS).map(([name, [args]]) => ({
    arbitrary: fc.tuple(fc.nat(2), fc.constant(name), ...args),
    weight: WEIGHTS[name] ?? 1,
  })),
);

test.each([
  ...FINITE.map((boundary) => ({ boundary })),
  ...ALGORITHMS.map((algorithm) => ({ boundary: "unbounded", algorithm })),
])("interleaved runs, edits and reads on %j follow the naive model", (options) => {
  const board = fc.tuple(soups(20), countingSpecs(options.boundary === "unbounded" ? 2 : 0));
  const follows = (boards, calls) => {
    const pairs = boards.map(([rows, rule]) => ({
      life: new Life(rows, { ...options, rule }),
      model: new Model(rows, { ...options, rule }),
    }));
    for (const [index, name, ...args] of calls) {
      CALLS[name][1](pairs[index], ...args);
      const { life, model } = pairs[index];
      expect(sorted(life.liveCells()).join(" ")).toBe(model.cells.join(" "));
      expect([life.generation, life.population, life.bounds]).toEqual([
        model.generation,
        model.cells.length,
        model.bounds,
      ]);
    }
  };
  const calls = fc.array(call, { minLength: 20, maxLength: 40 });
  fc.assert(fc.property(fc.tuple(board, board, board), calls, follows), { seed: 2, numRuns: 20 });
});
