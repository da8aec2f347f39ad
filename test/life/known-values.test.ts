import { describe, expect, test } from "vitest";
import { getGeneration, Life } from "../../src/index.js";
import { picture, runField } from "../support/naive.js";
import { ALGORITHMS, GLIDER, R_PENTOMINO } from "./support.js";

describe("getGeneration", () => {
  test("grows, then crops", () => {
    expect(getGeneration(picture("101/011/010"), 2)).toEqual(picture("100/011/110"));
  });

  test("gives [[]] when nothing lives", () => {
    for (const rows of [[[1]], [[0, 0]], [[]], []]) expect(getGeneration(rows, 1)).toEqual([[]]);
  });

  test("crops after 0 generations too", () => {
    expect(getGeneration(picture("0000/0110/0000"), 0)).toEqual([[1, 1]]);
  });

  test("brings a glider back to its shape after any number of periods", () => {
    for (const generations of [4, 16, 4000, 4n * 10n ** 20n])
      expect(getGeneration(GLIDER, generations)).toEqual(GLIDER);
  });
});

test("a cell counts the neighbours around it, and not itself", () => {
  expect(new Life(picture("1010/1000/0000/0000"), { boundary: "bounded" }).neighborCounts()[1][1]).toBe(3);
});

describe.each(ALGORITHMS)("on the plane, under %s", (algorithm) => {
  const plane = (rows) => new Life(rows, { boundary: "unbounded", algorithm });

  test("the R-pentomino has 116 cells in a 501 × 525 box at generation 1103", () => {
    const life = plane(R_PENTOMINO).run(1103);
    expect([life.population, life.width, life.height]).toEqual([116, 501, 525]);
  });

  test("diehard dies at generation 130", () => {
    const life = plane(picture("00000010/11000000/01000111")).run(129);
    expect(life.population).toBeGreaterThan(0);
    expect(life.step().exact).toEqual({ generation: 130n, population: 0n, bounds: null });
  });

  test("the acorn has 633 cells at generation 5206", () => {
    expect(plane(picture("0100000/0001000/1100111")).run(5206).population).toBe(633);
  });

  test("two gliders a billion cells apart both fly", () => {
    const life = plane(GLIDER).place(GLIDER, 1e9, -1e9).run(4000);
    expect(
      life.equals(
        Life.empty()
          .place(GLIDER, 1000, 1000)
          .place(GLIDER, 1e9 + 1000, 1000 - 1e9),
      ),
    ).toBe(true);
  });
});

describe("on a bounded field", () => {
  const next = (text) => new Life(picture(text), { boundary: "bounded" }).step().toArray();

  test("nothing is born outside", () => {
    expect(next("111/000/000")).toEqual(picture("010/010/000"));
    expect(next("111/111/111")).toEqual(picture("101/000/101"));
  });

  test.each([3, 15, 16, 17, 32, 64])("the end of a row of %i never touches the start of the next", (width) => {
    const cells = [0, 1, 2].map((y) => [y === 1 ? 0 : width - 1, y]);
    const life = Life.fromCells(cells, { boundary: "bounded", width, height: 4 });
    expect(life.clone().step().toArray()).toEqual(runField(life.toArray(), "bounded", 1));
    expect(life.step().get(width - 1, 1)).toBe(0);
  });

  test("the R-pentomino follows the naive stepper on 25 × 25 cells", () => {
    const life = Life.empty({ boundary: "bounded", width: 25, height: 25 }).place(R_PENTOMINO, 11, 11);
    let rows = life.toArray();
    for (let generation = 0; generation < 200; generation++) {
      rows = runField(rows, "bounded", 1);
      expect(life.step().toArray()).toEqual(rows);
    }
  });
});

describe("on a torus", () => {
  test.each([5, 8, 16, 33])("a glider crosses the corner of a side of %i and returns", (side) => {
    const start = Life.empty({ width: side, height: side }).place(GLIDER, 0, 0);
    expect(
      start
        .clone()
        .run(2 * side)
        .equals(start),
    ).toBe(false);
    expect(
      start
        .clone()
        .run(4 * side)
        .equals(start),
    ).toBe(true);
  });

  test("a cell that is reached twice counts twice", () => {
    expect(new Life([[1]]).neighborCounts()).toEqual([[8]]);
    expect(new Life(picture("10/00")).neighborCounts()).toEqual(picture("02/24"));
  });

  test("a run of 10^18 generations skips whole periods", () => {
    const start = Life.empty({ width: 13, height: 17 }).place(GLIDER, 0, 0);
    const generations = 10n ** 18n + 3n;
    const life = start.clone().run(generations);
    expect(life.toArray()).toEqual(runField(start.toArray(), "toroidal", Number(generations % BigInt(4 * 13 * 17))));
    expect(life.exact.generation).toBe(generations);
  });
});
