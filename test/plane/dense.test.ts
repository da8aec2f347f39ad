// The plane on a field. Small patterns are made to look dense, so that they move often and the naive stepper can follow.
import { beforeEach, describe, expect, test } from "vitest";
import { Field } from "../../src/engines/field/field.js";
import { DenseField, fieldsOf } from "../../src/engines/plane/dense.js";
import { Plane } from "../../src/engines/plane/plane.js";
import { EngineSelector } from "../../src/engines/plane/selector.js";
import { Trial } from "../../src/engines/plane/trial.js";
import { Tiles } from "../../src/engines/tiles/tiles.js";
import { Life } from "../../src/index.js";
import { cellsIn, leavesOf } from "../../src/quadtree/walk.js";
import { countingRule, LIFE, liveCellsOf, runField, sorted, soup } from "../support/naive.js";
import { generationsRule, randomIntegers, runStatesOnPlane, stateSoup, statesOf } from "../support/naive-states.js";
import { shapeOf } from "../support/shapes.js";
import { enginesOf, evictAll, GIB, programsFor, runOf, spyOn, textOf, watchEngines } from "./support.js";

function seemDense() {
  spyOn(Tiles.prototype, "awake", "get").mockReturnValue(1e6);
  spyOn(Tiles.prototype, "tileWork", "get").mockReturnValue(0.01);
}

const moved = (cells, dx, dy) => cells.map(([x, y, state = 1]) => [x + dx, y + dy, state]);

function boxOf(cells) {
  if (!cells.length) return null;
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const box = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
  return Object.fromEntries(Object.entries(box).map(([key, value]) => [key, BigInt(value)]));
}

function expectCells(plane, cells, [x, y], shift) {
  expect(textOf(plane)).toBe(cells.join(" "));
  expect([plane.population(), plane.bounds()]).toEqual([BigInt(cells.length), boxOf(cells)]);
  for (const [column, row, state] of cells.slice(0, 3)) {
    expect(plane.get(column, row)).toBe(state);
    expect(plane.bitmapAt(BigInt(column & -32), BigInt(row & -32)).some(Boolean)).toBe(true);
  }
  expect([plane.get(2n ** 70n, y), plane.bitmapAt(2n ** 32n + BigInt(x & -32), 0n).some(Boolean)]).toEqual([0, false]);

  const isInRegion = (cell) => cell[0] >= x && cell[0] < x + 300 && cell[1] >= y && cell[1] < y + 9;
  const part = plane.shape({ x: BigInt(x), y: BigInt(y), width: 300n, height: 9n });
  expect(sorted(cellsIn(leavesOf(part), true))).toEqual(cells.filter(isInRegion));

  const [left, top] = [(x >> shift) - 4, (y >> shift) - 4];
  const [blocks, expected] = [new Uint8Array(81), new Uint8Array(81)];
  for (const [column, row] of cells) {
    const [across, down] = [(column >> shift) - left, (row >> shift) - top];
    if (across >= 0 && across < 9 && down >= 0 && down < 9) expected[9 * down + across] = 1;
  }
  plane.read({ x: BigInt(left), y: BigInt(top), width: 9, height: 9, shift }, blocks);
  expect(blocks.map(Math.sign)).toEqual(expected);
}

const RULES = [
  ["B3/S23", 2, LIFE],
  ["B36/S23", 2, countingRule({ birth: [3, 6], survival: [2, 3] })],
  ["23/3/4", 4, generationsRule(LIFE, 4)],
];

test.each(RULES)(
  "under %s, cells follow the naive stepper through moves, edits, clones and aborts",
  (rule, states, naive) => {
    const random = randomIntegers(states + rule.length);
    seemDense();
    spyOn(EngineSelector.prototype, "takeBudget").mockImplementation(() => Number(!random(12)));
    spyOn(Trial.prototype, "isSpent").mockImplementation(() => !random(2));
    spyOn(Trial.prototype, "isLost").mockReturnValue(true);
    const stays = watchEngines();
    let plane = new Plane(programsFor(rule), "auto", GIB, { fieldFor: fieldsOf(programsFor(rule)) });
    let cells = [];
    for (let turn = 0; turn < 70; turn++) {
      // Some edits fall in a field's margin, and some past it.
      const reach = [20, 20, 20, 150][random(4)];
      const [x, y] = [random(2 * reach) - reach - 700, random(2 * reach) - reach + 45];
      const patch = moved(statesOf(stateSoup(6, 6, states, turn)), x, y);
      const without = (others) => cells.filter((cell) => !others.some(([u, v]) => u === cell[0] && v === cell[1]));
      const edit = cells.length > 150 ? 0 : random(5);
      if (edit === 0) {
        const erased = cells.filter(() => random(4));
        plane.blend(shapeOf(erased), "erase");
        cells = without(erased);
      } else if (edit === 1) {
        plane.set(x, y, 1);
        cells = sorted([...without([[x, y]]), [x, y, 1]]);
      } else if (edit < 4) {
        plane.blend(shapeOf(patch), "or");
        cells = sorted([...without(patch), ...patch]);
      }
      if (!random(6)) plane = plane.clone();

      const total = [1, 3, 17, 40][random(4)];
      const run = runOf(total, [2 ** 30, 300][random(2)]);
      let pauses = random(3) ? Infinity : 1 + random(9);
      for (const _ of plane.advance(run)) {
        if (!random(100)) evictAll();
        if (!--pauses) break;
      }
      cells = runStatesOnPlane(cells, total - Number(run.left), naive);
      expectCells(plane, cells, cells[0] ?? [x, y], random(9));
    }
    for (const engine of ["tiles", "field", "hashlife"]) {
      expect(enginesOf(stays).filter((name) => name === engine).length, engine).toBeGreaterThan(3);
    }
  },
);

describe("a ship at the speed of light", () => {
  const SEEDS = countingRule({ birth: [2], survival: [] });
  const UPWARD = moved(
    liveCellsOf([
      [0, 1, 1, 0],
      [1, 0, 0, 1],
    ]),
    0,
    0,
  );
  const HEADINGS = {
    north: UPWARD,
    south: UPWARD.map(([x, y]) => [x, -y, 1]),
    west: UPWARD.map(([x, y]) => [y, x, 1]),
    east: UPWARD.map(([x, y]) => [-y, x, 1]),
  };

  beforeEach(() => {
    seemDense();
    // It stays dense, whatever its samples say.
    const { bounds } = Field.prototype;
    const dense = spyOn(DenseField.prototype, "tryAdvance");
    spyOn(Field.prototype, "bounds").mockImplementation(function () {
      for (const field of dense.mock.contexts) field.awake = 1e6;
      return bounds.call(this);
    });
  });

  test.each(Object.entries(HEADINGS))("is never cut by a field's edge to the %s", (_, cells) => {
    const fields = spyOn(DenseField.prototype, "discard");
    for (const runs of [[300], Array(300).fill(1)]) {
      const life = Life.fromCells(cells, { rule: "B2/S" });
      for (const generations of runs) life.run(generations);
      expect(sorted(life.liveCells()).join(" ")).toBe(
        runStatesOnPlane(cells, 300, SEEDS)
          .map(([x, y]) => [x, y])
          .join(" "),
      );
    }
    expect(fields.mock.calls.length).toBeGreaterThan(4);
  });

  test.each([
    ["set", (life, cells) => cells.map(([x, y]) => life.set(x, y, 1))],
    [
      "place",
      (life, cells) =>
        life.place(Life.fromCells(cells), ...[0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])))),
    ],
  ])("nor when `%s` puts it in the field's margin", (_, put) => {
    const life = Life.fromCells(UPWARD, { rule: "B2/S" });
    while (!DenseField.prototype.tryAdvance.mock.calls.length) life.step();
    const ship = moved(HEADINGS.east, 40, life.bounds.y + 20);
    put(life, ship);
    const expected = runStatesOnPlane(moved([...life.liveCells()], 0, 0), 100, SEEDS);
    expect(sorted(life.run(100).liveCells())).toEqual(expected.map(([x, y]) => [x, y]));
  });
});

test("birth on 0 stays on tiles, which know the background", () => {
  seemDense();
  const stays = watchEngines();
  const rows = soup(8, 8, 1);
  const life = new Life(rows, { boundary: "unbounded", rule: "B013/S125" });
  for (let step = 0; step < 20; step++) life.step();
  const padded = Array.from({ length: 50 }, (_, y) =>
    Array.from({ length: 50 }, (_, x) => rows[y - 21]?.[x - 21] ?? 0),
  );
  const expected = runField(padded, "toroidal", 20, countingRule({ birth: [0, 1, 3], survival: [1, 2, 5] }));
  expect(life.toArray({ region: { x: -21, y: -21, width: 50, height: 50 } })).toEqual(expected);
  expect(enginesOf(stays)).toEqual(["tiles"]);
});
