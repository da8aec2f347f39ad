// Resizing, clipping and combining boards, on every boundary.
import { describe, expect, test } from "vitest";
import { getGeneration, Life, LimitError, RuleError } from "../../src/index.js";
import { liveCellsOf, MOORE, modulo, picture, sorted, soup, weightedSum } from "../support/naive.js";
import { finiteSuffixes, gridOf, runEndless, runGrid, seenOn } from "../support/naive-grids.js";
import { GLIDER } from "./support.js";

const on = (suffix) => ({ rule: `B3/S23:${suffix}` });
const cellsOf = (life) => sorted(life.liveCells());

describe("a file that states its frame", () => {
  const drawing = ".....\n.#...\n.#...\n.#...\n.....";

  test.each([{}, { width: 5 }, { width: 5, height: 5 }])("keeps it, given %j", (size) => {
    const life = Life.parse(drawing, { boundary: "bounded", ...size });
    expect(life.toArray()).toEqual(picture("00000/01000/01000/01000/00000"));
    expect(life.step().population).toBe(3);
  });

  test("has its live cells centred in another size, and keeps its coordinates on the plane", () => {
    expect(Life.parse(drawing, { boundary: "bounded", width: 7, height: 5 }).bounds).toMatchObject({ x: 3, y: 1 });
    expect(Life.parse(drawing).bounds).toMatchObject({ x: 1, y: 1 });
  });

  test("may do so in an RLE header", () => {
    const life = Life.parse("x = 20, y = 20\n5$5b3o!", { boundary: "toroidal" });
    expect([life.grid, life.bounds]).toEqual(["T20,20", { x: 5, y: 5, width: 3, height: 1 }]);
  });

  test("so a field's plaintext reads back", () => {
    const life = Life.empty({ width: 9, height: 7 }).place(GLIDER, 1, 3);
    expect(Life.parse(life.toPlaintext(), { boundary: "toroidal" })).toEqual(life);
  });
});

describe("clip", () => {
  const rows = soup(40, 35, 1);
  const corner = rows.slice(0, 20).map((row) => row.slice(0, 33));

  test("resizes a board, whose error without it names it", () => {
    const life = new Life(rows);
    expect(life.clone({ width: 33, height: 20, clip: true }).toArray()).toEqual(corner);
    expect(Life.fromJSON(life.toJSON(), { width: 33, height: 20, clip: true }).toArray()).toEqual(corner);
    expect(() => life.clone({ width: 33, height: 20 })).toThrow("clip: true");
  });

  test("keeps the middle of a file", async () => {
    const options = { boundary: "bounded", width: 3, height: 1, clip: true };
    expect(Life.parse("2obob2o!", options).toArray()).toEqual([[0, 1, 0]]);
    expect((await Life.load("2obob2o!", options)).toArray()).toEqual([[0, 1, 0]]);
  });

  test("a run of a billion cells is refused or clipped without being expanded", () => {
    expect(() => Life.parse("x = 0, y = 0, rule = B3/S23:T8,8\n1000000000o!")).toThrow("do not fit");
    expect(Life.parse("1000000000o!", { boundary: "bounded", width: 8, height: 8, clip: true }).population).toBe(8);
    expect(() => Life.parse("1000000000o!", { algorithm: "tiles", maxMemory: 1e6 })).toThrow(LimitError);
    expect(Life.parse("1000000000o!", { maxMemory: 1e6 }).population).toBe(1e9);
  });
});

test("place and getGeneration take rows as strings", () => {
  expect(Life.empty().place([".#.", "..#", "###"], 0, 0).toArray()).toEqual(GLIDER);
  for (const generations of [4, 400]) expect(getGeneration(["010", "001", "111"], generations)).toEqual(GLIDER);
});

test("from asks nothing of a board with no width, however tall", () => {
  expect(Life.from({ width: 0, height: 2 ** 40, boundary: "unbounded" }, () => 1).population).toBe(0);
});

test("with no position, a board is placed at its own coordinates", () => {
  const line = (x) => Life.empty().place([[1, 1, 1]], x, -9);
  const columns = (options) => cellsOf(line(5).place(line(7), options)).map(([x, y]) => (y === -9 ? x : NaN));
  expect(columns()).toEqual([5, 6, 7, 8, 9]);
  expect(columns({ mode: "and" })).toEqual([7]);
  expect(columns({ mode: "xor" })).toEqual([5, 6, 8, 9]);
  expect(() => columns({ transform: "flipX" })).toThrow("transform");
  expect(() => line(0).place(GLIDER)).toThrow("x is undefined");
  expect(() => line(0).place(line(0), 1)).toThrow("y is undefined");
});

describe.each(finiteSuffixes(6, 6))("on :%s", (suffix) => {
  const rows = soup(6, 6, 3, 0.5);
  const { letter, shiftX, shiftY } = gridOf(suffix);
  const wrapped = (x, y) => [modulo(x + shiftX * Math.floor(y / 6), 6), modulo(y + shiftY * Math.floor(x / 6), 6)];

  test("a board and its copies keep the grid, and step by it", () => {
    const life = new Life(rows, on(suffix));
    const moved = new Life(rows).clone(on(suffix));
    for (const copy of [life.clone(), moved, Life.fromJSON(life.toJSON()), life.clone({ boundary: life.boundary })]) {
      expect([copy.grid, copy.run(3).toArray()]).toEqual([suffix, runGrid(rows, suffix, 3)]);
    }
    expect(life.clone({ width: 8, height: 8 }).grid).toBe(suffix.replaceAll("6", "8"));
  });

  test("neighborCounts follows the joins", () => {
    const seen = seenOn(rows, suffix);
    const expected = rows.map((row, y) => row.map((_, x) => weightedSum(MOORE, (dx, dy) => seen(x + dx, y + dy))));
    const life = new Life(rows, on(suffix));
    expect(life.neighborCounts()).toEqual(expected);
    const wider = life.neighborCounts({ region: { x: -3, y: 0, width: 9, height: 6 } });
    expect(wider.map((row) => row.slice(3))).toEqual(expected);
    if (letter !== "T") expect(wider.flatMap((row) => row.slice(0, 2))).toEqual(Array(12).fill(0));
  });

  test("a stamp that is taller than the board wraps on a torus, and otherwise must be clipped", () => {
    const stamp = soup(2, 15, 4);
    const life = new Life(rows, on(suffix));
    const expected = structuredClone(rows);
    for (const state of [0, 1]) {
      for (const [dx, dy] of liveCellsOf(stamp.map((row) => row.map((cell) => cell || !state)))) {
        const [x, y] = letter === "T" ? wrapped(5 + dx, dy - 2) : [5 + dx, dy - 2];
        if (x < 6 && expected[y]) expected[y][x] = state;
      }
    }
    if (letter !== "T") expect(() => life.place(stamp, 5, -2, { mode: "copy" })).toThrow("clip: true");
    expect(life.place(stamp, 5, -2, { mode: "copy", clip: true }).toArray()).toEqual(expected);
  });
});

describe.each(["T9+2,7", "T9-4,7", "T9,7+3", "T9,7-1"])("a stamp that goes round the shifted torus :%s", (suffix) => {
  const rows = soup(9, 7, 3, 0.7);
  const { shiftX, shiftY } = gridOf(suffix);
  const wrapped = (x, y) => [modulo(x + shiftX * Math.floor(y / 7), 9), modulo(y + shiftY * Math.floor(x / 9), 7)];
  /** Whether any live cell of a stamp at (left, top) falls on a cell. */
  const coverOf = (stamp, left, top) => {
    const covered = new Set(liveCellsOf(stamp).map(([x, y]) => String(wrapped(left + x, top + y))));
    return (x, y) => Number(covered.has(String([x, y])));
  };

  test.each([
    [40, 30, -23, -16, 0.03],
    [25, 1, 4, 12, 0.5],
    [1, 20, -10, 3, 0.5],
  ])('keeps only the cells under it with "and", at a size of %i × %i', (width, height, left, top, density) => {
    const stamp = soup(width, height, 5, density);
    const isUnder = coverOf(stamp, left, top);
    const life = new Life(rows, on(suffix)).place(stamp, left, top, { mode: "and" });
    expect(life.toArray()).toEqual(rows.map((row, y) => row.map((cell, x) => cell & isUnder(x, y))));
  });

  test.each([
    [25, 1],
    [1, 20],
  ])('replaces the cells of every lap with "copy", at a size of %i × %i', (width, height) => {
    const stamp = soup(width, height, 5);
    const [isLive, isFramed] = [stamp, soup(width, height, 5, 1)].map((cells) => coverOf(cells, -3, 2));
    const life = new Life(rows, on(suffix)).place(stamp, -3, 2, { mode: "copy" });
    expect(life.toArray()).toEqual(rows.map((row, y) => row.map((cell, x) => (isFramed(x, y) ? isLive(x, y) : cell))));
  });
});

describe("tubes and strips", () => {
  test.each(["T7,0", "T0,7", "P7,0", "P0,7"])(":%s grows along its endless axis", (suffix) => {
    const rows = soup(7, 7, 2);
    const life = new Life(rows, on(suffix)).run(20);
    const expected = runEndless(liveCellsOf(rows), suffix, 20);
    expect(expected).not.toEqual([]);
    for (const copy of [life, life.clone(), life.clone({ maxMemory: 1e6 }), Life.fromJSON(life.toJSON())]) {
      expect([copy.grid, sorted(copy.liveCells({ states: true }))]).toEqual([suffix, expected]);
    }
  });

  test("the default read is the whole width, and crops the endless axis", () => {
    const tube = Life.empty({ boundary: "tube", width: 4 });
    expect([tube.width, tube.height, tube.toArray()]).toEqual([4, 0, [[]]]);
    tube.set(-1, -100, 1).set(4, -99, 1);
    expect([tube.height, tube.toArray()]).toEqual([2, picture("0001/1000")]);
    expect(tube.neighborCounts()).toEqual(picture("2111/1112"));
  });

  test("cells are centred only along an axis that stops being endless", () => {
    const plane = Life.empty().place(GLIDER, 100, -50);
    const strip = plane.clone({ boundary: "strip", width: 9 });
    expect(strip.bounds).toMatchObject({ x: 3, y: -50 });
    expect(strip.clone({ boundary: "bounded", height: 7 }).bounds).toMatchObject({ x: 3, y: 2 });
    expect(strip.clone({ region: { x: 4, y: -49, width: 2, height: 2 } }).bounds).toMatchObject({ x: 0, y: -49 });
    expect(() => strip.set(9, 0, 1)).toThrow(RangeError);
  });
});

test("a wide rule counts the live cells all round a walled field, and is refused where edges twist", () => {
  const rule = "R2,C2,S5-9,B6-7";
  expect(Life.empty({ boundary: "walled", width: 2, height: 1, rule }).neighborCounts()).toEqual([[23, 23]]);
  expect(() => Life.empty({ boundary: "kleinBottle", width: 9, height: 9, rule })).toThrow(RuleError);
  expect(() => Life.empty({ width: 9, height: 9, rule }).clone({ boundary: "sphere" })).toThrow(RuleError);
  expect(() => Life.empty({ boundary: "sphere", width: 9, height: 8 })).toThrow("square");
});

test("neighborCounts joins its blocks, and refuses a row that no list could hold", () => {
  const life = Life.empty().set(1023, 0, 1).set(1024, 1024, 1);
  expect(life.neighborCounts({ region: { x: 0, y: 0, width: 1030, height: 1 } })[0].slice(1021, 1026)).toEqual([
    0, 1, 0, 1, 0,
  ]);
  expect(
    life
      .neighborCounts({ region: { x: 1024, y: 0, width: 1, height: 1026 } })
      .flat()
      .slice(1022),
  ).toEqual([0, 1, 0, 1]);
  expect(() => life.neighborCounts({ region: { x: 0, y: 0, width: 120e6, height: 1 } })).toThrow(LimitError);
  const farSighted = Life.empty({ rule: "R100,C2,S9,B9" });
  expect(() => farSighted.neighborCounts({ region: { x: 0, y: 0, width: 1e7, height: 1 } })).toThrow(LimitError);
});
