import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getGeneration, Life, LimitError } from "../../src/index.js";
import { watchEngines, watchMemory } from "../plane/support.js";
import { FAMILIES } from "../rules/arbitraries.js";
import { countingRule, liveCellsOf, runPlane, sorted, soup } from "../support/naive.js";
import { ALGORITHMS, countingSpecs, GLIDER, GUN, R_PENTOMINO } from "./support.js";

const textOf = (life) => sorted(life.liveCells()).join(" ");
const plane = (rows, options) => new Life(rows, { boundary: "unbounded", ...options });

test.each(ALGORITHMS)("%s follows the naive stepper across the edges of tiles and leaves", (algorithm) => {
  const corner = fc.constantFrom(-(2 ** 40), -64, -32, -16, 0, 16, 32, 2 ** 31, 2 ** 32, 2 ** 52);
  const agrees = (rule, left, top, seed, generations) => {
    const cells = liveCellsOf(soup(10, 10, seed)).map(([x, y]) => [left + x - 5, top + y - 5]);
    const life = Life.fromCells(cells, { rule, algorithm }).run(generations);
    expect(textOf(life)).toBe(runPlane(cells, generations, countingRule(rule)).join(" "));
  };
  fc.assert(fc.property(countingSpecs(1), corner, corner, fc.nat(), fc.nat(19), agrees), { seed: 3, numRuns: 40 });
});

test("getGeneration equals a board, on both sides of the size that needs none", () => {
  const agrees = (width, height, seed, generations) => {
    const rows = soup(width, height, seed);
    const expected = Life.fromCells(runPlane(liveCellsOf(rows), generations)).toArray();
    expect(getGeneration(rows, generations)).toEqual(expected);
  };
  const side = fc.integer({ min: 1, max: 34 });
  fc.assert(fc.property(side, side, fc.nat(), fc.nat(16), agrees), { seed: 4, numRuns: 80 });
});

test("the algorithms agree under random rules, run lengths and edits, however often memory is collected", () => {
  const rules = fc.oneof(fc.constantFrom("B3/S23", "B36/S23", "B38/S238"), ...Object.values(FAMILIES));
  const offset = fc.integer({ min: -60, max: 60 });
  const edits = fc.array(fc.tuple(fc.nat(30), offset, offset, fc.nat()), { minLength: 1, maxLength: 4 });
  const agrees = (rule, seed, edits) => {
    const boards = [
      ...ALGORITHMS.map((algorithm) => ({ algorithm })),
      { algorithm: "hashlife", maxMemory: 70_000 },
      { algorithm: "auto", maxMemory: 70_000 },
    ].map((options) => plane(soup(24, 24, seed), { rule, ...options }));
    for (const [generations, x, y, stamp] of edits) {
      for (const life of boards) life.run(generations).place(soup(6, 6, stamp), x, y, { mode: "xor" });
    }
    const [expected, ...others] = boards.map((life) => life.run(3).toRLE());
    for (const other of others) expect(other).toBe(expected);
  };
  fc.assert(fc.property(rules, fc.nat(), edits, agrees), { seed: 5, numRuns: 60 });
});

describe("far past 64 bits", () => {
  const far = 10n ** 30n;
  const flown = () => plane(GLIDER).run(4n * far);

  test("a glider has moved 10^30 cells after 4 × 10^30 generations", () => {
    const bounds = { x: far, y: far, width: 3n, height: 3n };
    expect(flown().exact).toEqual({ generation: 4n * far, population: 5n, bounds });
  });

  test("a run may be 2^499 generations long, and not 2^500", () => {
    const life = plane(GLIDER).run(2n ** 499n);
    expect(life.exact.bounds.x).toBe(2n ** 497n);
    expect(() => life.run(2n ** 499n)).toThrow(LimitError);
    expect(life.exact.generation).toBe(2n ** 499n);
  });

  test("cells are read and edited where they are", () => {
    const life = flown();
    expect(life.toArray()).toEqual(GLIDER);
    expect([life.get(far + 1n, far), life.get(far, far), life.get(1, 0)]).toEqual([1, 0, 0]);
    expect(life.equals(Life.empty().place(GLIDER, far, far))).toBe(true);
    const edited = life.clone().set(far, far, 1).place(GLIDER, -far, 5);
    expect([edited.population, life.population]).toEqual([11, 5]);
    expect(edited.toArray({ region: { x: -far, y: 5, width: 3, height: 3 } })).toEqual(GLIDER);
    expect(() => life.liveCells()).toThrow(RangeError);
  });

  test("a gun has made one glider for every 30 generations, and is drawn as a diagonal", () => {
    const life = Life.parse(GUN).run(30n * far);
    expect(life.exact.population).toBe(36n + 5n * far);
    const rows = life.toArray({ shrink: 2n ** 99n });
    expect(rows.map((row, y) => row[y])).toEqual(Array(12).fill(1));
    expect(rows.at(-1)[0]).toBe(0);
    expect(() => life.toArray()).toThrow(LimitError);
    expect(Life.parse(life.toMacrocell()).equals(life)).toBe(true);
  });
});

describe("maxMemory", () => {
  test("is kept to by collecting in the middle of a long step", () => {
    const expected = textOf(plane(R_PENTOMINO, { algorithm: "tiles" }).run(100_000));
    const memory = watchMemory();
    expect(textOf(plane(R_PENTOMINO, { algorithm: "hashlife", maxMemory: 100_000 }).run(100_000))).toBe(expected);
    expect(memory()).toBeLessThanOrEqual(100_000);
    plane(R_PENTOMINO, { algorithm: "hashlife" }).run(100_000);
    expect(memory()).toBeGreaterThan(500_000);
  });

  test.each(ALGORITHMS)("stops a run under %s at a whole generation", (algorithm) => {
    const start = plane(soup(16, 16, 7), { rule: "B2/S" });
    const life = start.clone({ algorithm, maxMemory: 60_000 });
    const memory = watchMemory();
    expect(() => life.run(5000)).toThrow(/maxMemory/);
    expect(memory()).toBeLessThanOrEqual(60_000);
    expect(life.generation).toBeGreaterThan(0);
    expect(life.equals(start.run(life.generation))).toBe(true);
  });

  test.each(ALGORITHMS)("refuses a whole edit under %s", (algorithm) => {
    const life = plane(GLIDER, { algorithm, maxMemory: 40_000 }).run(4);
    expect(() => life.place(Life.random({ width: 800, height: 800, seed: 1 }), 0, 0)).toThrow(LimitError);
    expect(life.run(4).equals(Life.empty().place(GLIDER, 2, 2))).toBe(true);
  });

  test.each(ALGORITHMS)("keeps the cells under a copy that it refuses under %s", (algorithm) => {
    const life = plane(GLIDER, { algorithm, maxMemory: 40_000 }).run(4);
    const stamp = Life.random({ width: 800, height: 800, seed: 1 });
    expect(() => life.place(stamp, 0, 0, { mode: "copy" })).toThrow(LimitError);
    expect(sorted(life.liveCells())).toEqual(runPlane(liveCellsOf(GLIDER), 4));
  });

  test("leaves a board on tiles when an edit too far out for them does not fit HashLife", () => {
    const life = plane(GLIDER, { algorithm: "tiles", maxMemory: 8000 });
    expect(() => life.set(2n ** 400n, 0, 1)).toThrow(LimitError);
    expect(life.run(1000).bounds).toEqual({ x: 250, y: 250, width: 3, height: 3 });
  });

  test("ends a vast run that it keeps from speeding up, at a whole generation", () => {
    const life = plane(GLIDER, { maxMemory: 20_000 });
    expect(() => life.run(10n ** 18n)).toThrow(/would take weeks.*maxMemory/);
    expect(life.equals(plane(GLIDER).run(life.generation))).toBe(true);
  });

  test("binds a vast repetitive pattern by its distinct parts", () => {
    const memory = watchMemory();
    expect(Life.parse("100000000o!", { maxMemory: 1e6 }).step().population).toBe(3 * (1e8 - 2));
    expect(memory()).toBeLessThanOrEqual(1e6);
    expect(() => Life.parse("100000000o!", { maxMemory: 1e6, algorithm: "tiles" })).toThrow(/maxMemory/);
  });

  test("charges for a tile once, however many rows of the input fall on it", () => {
    expect(plane([[1], [1]], { maxMemory: 500 }).population).toBe(2);
  });
});

describe.each([
  ["a wide rule", "R2,C0,S6-9,B7-8", {}],
  ['"tiles"', "B3/S23", { algorithm: "tiles" }],
  ["a strip", "B3/S23:P0,10", {}],
  ["a tube", "B3/S23:T0,10", {}],
])("a vast repetitive pattern that only tiles may step, under %s", (_, rule, options) => {
  const line = (length) => Life.parse(`x = 0, y = 0, rule = ${rule}\n2$${length}o!`, options);

  test("takes little memory until it runs", () => {
    const memory = watchMemory();
    const life = line(99_999_999).set(7, 4, 1).clone();
    expect([life.population, life.bounds.width, life.get(7, 4), life.run(0).get(99, 2)]).toEqual([1e8, 1e8 - 1, 1, 1]);
    expect(memory()).toBeLessThan(1e6);
  });

  // Under "tiles" alone, cells that are too far out go on in HashLife.
  if (!options.algorithm)
    test("takes no edit that tiles could not", () => {
      const life = Life.parse(`x = 0, y = 0, rule = ${rule}\n200000o!`, { ...options, maxMemory: 3e6 });
      expect(() => life.set(2n ** 57n, 1, 1)).toThrow(/2\^56/);
      expect(() => life.place(life.clone(), 1e6, 0)).toThrow(/maxMemory/);
      expect(life.population).toBe(200_000);
    });

  test("runs as a short one does", () => {
    const region = { x: -10, y: 0, width: 50, height: 10 };
    const stays = watchEngines();
    expect(line(140_000).run(3).toArray({ region })).toEqual(line(100).run(3).toArray({ region }));
    expect(stays.map(({ engine }) => engine)).toEqual(["tiles"]);
  });
});
