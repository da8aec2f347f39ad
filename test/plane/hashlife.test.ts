import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HashLife } from "../../src/engines/hashlife/hashlife.js";
import { Life, LimitError } from "../../src/index.js";
import { sameCells } from "../../src/quadtree/compare.js";
import { Workspace } from "../../src/wasm/workspace.js";
import { GLIDER, GUN, R_PENTOMINO } from "../life/support.js";
import { liveCellsOf, runPlane, sorted, soup } from "../support/naive.js";
import { cellsOfRLE, evictAll, GIB, hashLifeOf, planeOf, runOf, spyOn, textOf, watchMemory } from "./support.js";

const onHashLife = (rows, options) => new Life(rows, { boundary: "unbounded", algorithm: "hashlife", ...options });

function afterTiles(cells, generations) {
  const plane = planeOf(cells, "tiles");
  for (const _ of plane.advance(runOf(generations)));
  return textOf(plane);
}

describe("pauses", () => {
  const cells = liveCellsOf(R_PENTOMINO);

  test("a board that is evicted at every pause needs no more work", () => {
    const workWith = (between, most) => {
      const plane = planeOf(cells, "hashlife", 40_000);
      let total = 0;
      for (const work of plane.advance(runOf(1024, 30_000))) {
        between();
        total += work;
        if (total > most) break;
      }
      return { total, cells: textOf(plane) };
    };
    const { total } = workWith(() => {}, 1e9);
    expect(workWith(evictAll, 1.01 * total).cells).toBe(afterTiles(cells, 1024));
  });

  test("a collection pauses, and the board can be read or cloned at any point of it", () => {
    const hashLife = hashLifeOf(cells, 30_000);
    const reference = planeOf(cells, "tiles");
    const run = runOf(300, 1500);
    let left = run.left;
    let pauses = 0;
    let longest = 0;
    for (const work of hashLife.tryAdvance(run)) {
      longest = Math.max(longest, work);
      for (const _ of reference.advance(runOf(left - run.left)));
      left = run.left;
      if (++pauses % 7 === 0) expect(sameCells(hashLife.shape(), reference.shape())).toBe(true);
      if (pauses % 97 === 0) expect(textOf(hashLife.clone())).toBe(textOf(reference));
    }
    expect(hashLife.timesFull).toBeGreaterThan(2);
    expect(longest).toBeLessThan(15_000);
    expect(textOf(hashLife)).toBe(afterTiles(cells, 300));
  });

  test("a board may be evicted at any stage of a collection", () => {
    const start = runPlane(cells, 100);
    const expected = runPlane(start, 64).map((cell) => [...cell, 1]);
    // An eviction ends the collection, so each count lets the first one go a little further.
    for (let count = 1; count < 32; count += 3) {
      const hashLife = hashLifeOf(start, 30_000);
      let pauses = 0;
      for (const _ of hashLife.tryAdvance(runOf(64, 1500))) if (hashLife.timesFull && ++pauses === count) evictAll();
      expect(pauses).toBeGreaterThan(count);
      expect(textOf(hashLife)).toBe(expected.join(" "));
    }
  });

  test("a move between engines pauses, and may be left halfway", () => {
    const blinkers = Array.from({ length: 3 * 5000 }, (_, index) => [32 * Math.floor(index / 3) + 5 + (index % 3), 9]);
    const plane = planeOf(blinkers, "hashlife");
    const run = runOf(1);
    const slices = plane.advance(run);
    slices.next();
    slices.next();
    slices.return();
    expect([run.left, plane.population()]).toEqual([1n, 15_000n]);
    plane.set(5, 9, 0);
    for (const _ of plane.advance(run));
    expect(plane.population()).toBe(14_997n);
  });
});

describe("memory", () => {
  test("does not grow with a glider's flight", () => {
    const memory = watchMemory();
    const life = onHashLife(GLIDER);
    for (let count = 0; count < 1200; count++) life.run(1_000_003);
    expect(life.bounds.x).toBe((1200 * 1_000_003) / 4);
    expect(memory()).toBeLessThan(12e6);
  });

  test("of a clone follows its cells, and not what the original has learnt", () => {
    const life = onHashLife(R_PENTOMINO).run(2000);
    const memory = watchMemory();
    expect(life.clone().run(4).population).toBe(116);
    expect(memory()).toBeLessThan(200_000);
  });

  test("that the host refuses to a clone is an error, and not an empty board", () => {
    const life = onHashLife(R_PENTOMINO).run(2000);
    spyOn(HashLife.prototype, "tryReserve").mockReturnValue(false);
    expect(() => life.clone()).toThrow(LimitError);
    expect(life.population).toBe(116);
  });

  test("that the host refuses is made up for by collecting", () => {
    const { reserve } = Workspace.prototype;
    const asked = spyOn(Workspace.prototype, "reserve").mockImplementation(function (end) {
      if (end > 400_000) throw new LimitError("The host refused.");
      reserve.call(this, end);
    });
    expect(onHashLife(R_PENTOMINO).run(2000).population).toBe(116);
    expect(asked.mock.results.map(({ type }) => type)).toContain("throw");
  });
});

describe("single edits", () => {
  test("are laid over the tree together", () => {
    const life = Life.parse(GUN).run(3e12);
    const blends = spyOn(HashLife.prototype, "tryBlend");
    for (let index = 0; index < 10_000; index++) life.set(index % 100, -1000 - Math.floor(index / 100), 1);
    expect(life.population).toBe(36 + 5e11 + 10_000);
    expect(blends.mock.calls.length).toBeLessThan(20);
  });

  test("that are still waiting do not outlive clear", () => {
    const life = onHashLife(R_PENTOMINO).step();
    for (const x of [100, 101, 102]) life.set(x, 0, 1);
    life.clear().place(GLIDER, 0, 0).step();
    expect(sorted(life.liveCells())).toEqual(runPlane(liveCellsOf(GLIDER), 1));
  });

  test("are kept or refused one by one, wherever they fall and however little memory there is", () => {
    const corner = fc.constantFrom(0, -32, 2 ** 32, -(2 ** 52), 2 ** 53 - 100);
    const coordinate = fc.tuple(corner, fc.nat(70)).map(([start, offset]) => start + offset);
    const edits = fc.array(fc.tuple(coordinate, coordinate, fc.constantFrom(0, 1, 1)), { maxLength: 40, size: "max" });
    const agrees = (edits, limit) => {
      const hashLife = hashLifeOf([], limit);
      const expected = new Map();
      for (const [x, y, state] of [...edits, ...edits.slice(0, 9).map(([x, y]) => [x, y, 0])]) {
        if (hashLife.trySet(x, y, state)) expected.set(`${x} ${y}`, [x, y, state]);
        else expect(limit).toBeLessThan(GIB);
        expect(hashLife.get(x, y)).toBe(expected.get(`${x} ${y}`)?.[2] ?? 0);
      }
      expect(textOf(hashLife)).toBe(sorted([...expected.values()].filter(([, , state]) => state)).join(" "));
    };
    fc.assert(fc.property(edits, fc.constantFrom(8000, 30_000, GIB), agrees), { seed: 1, numRuns: 8 });
  });
});

test("planes are compared on any two engines, with no shape built of HashLife's cells", () => {
  const cells = [...cellsOfRLE(GUN), ...liveCellsOf(soup(40, 40, 1)).map(([x, y]) => [x - 70, y - 90])];
  const boards = () =>
    ["tiles", "hashlife"].map((algorithm) => Life.fromCells(cells, { algorithm }).run(30).set(100, 100, 1));
  const [ones, others] = [boards(), boards()];
  const shapes = spyOn(HashLife.prototype, "shape");
  const verdicts = () => ones.flatMap((one) => others.flatMap((other) => [one.equals(other), other.equals(one)]));
  expect(verdicts()).toEqual(Array(8).fill(true));
  for (const other of others) other.set(101, 100, 1);
  expect(verdicts()).toEqual(Array(8).fill(false));
  for (const other of others) other.set(100, 100, 0);
  expect(verdicts()).toEqual(Array(8).fill(false));
  expect(shapes).not.toHaveBeenCalled();
});

test("boards of any two kinds are equal only if they have the same cells, whatever their trees have held", () => {
  const lists = [[[5, 5]], [[6, 5]], [[37, 5]], [[69, 5]], [[133, 5]]];
  const kinds = [
    (cells) => Life.fromCells(cells, { algorithm: "hashlife" }).run(0),
    (cells) =>
      Life.fromCells(cells, { algorithm: "hashlife" })
        .run(0)
        .place([[1]], 1e6, 0)
        .set(1e6, 0, 0),
    (cells) => Life.fromCells(cells, { algorithm: "tiles" }),
    (cells) => Life.empty({ width: 140, height: 9 }).place(Life.fromCells(cells)),
  ];
  const boards = lists.flatMap((cells) => kinds.map((make) => ({ cells, life: make(cells) })));
  const table = (isSame) => boards.map((one) => boards.map((other) => Number(isSame(one, other))).join(""));
  expect(table((one, other) => one.life.equals(other.life))).toEqual(table((one, other) => one.cells === other.cells));
});
