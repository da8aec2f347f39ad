// Each operation on trees of several layers, against the same on a plain list of [x, y, state].
import fc from "fast-check";
import { expect, test } from "vitest";
import { toRect } from "../../src/geometry.js";
import { combine } from "../../src/quadtree/combine.js";
import { sameCells } from "../../src/quadtree/compare.js";
import { extract } from "../../src/quadtree/extract.js";
import { boundsOf, highestState, populationOf } from "../../src/quadtree/measure.js";
import { orient } from "../../src/quadtree/orient.js";
import { paintQuadtree } from "../../src/quadtree/paint.js";
import { RunBuilder } from "../../src/quadtree/runs.js";
import { translate } from "../../src/quadtree/translate.js";
import { cellAt } from "../../src/quadtree/walk.js";
import { moved, statesIn } from "../formats/support.js";
import { shapeOf } from "../support/shapes.js";

const inOrder = (cells) => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
const within = (reach) => fc.integer({ min: -reach, max: reach });
const states = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 255 }));
const cellLists = (reach) =>
  fc
    .uniqueArray(fc.tuple(within(reach), within(reach), states), {
      minLength: 1,
      maxLength: 30,
      selector: ([x, y]) => `${x},${y}`,
    })
    .map(inOrder);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 40 });

test("a shape moves, turns and is cut with its states", () => {
  check(cellLists(70), within(99), within(99), fc.boolean(), (cells, dx, dy, isUnshared) => {
    const shape = { ...shapeOf(cells), isUnshared };
    expect(statesIn(translate(shape, BigInt(dx), BigInt(dy)))).toEqual(moved(cells, dx, dy));
    expect(statesIn(orient(shape, "rotate90"))).toEqual(inOrder(cells.map(([x, y, state]) => [-1 - y, x, state])));
    expect(statesIn(orient(shape, "flipY"))).toEqual(inOrder(cells.map(([x, y, state]) => [x, -1 - y, state])));
    const inside = cells.filter(([x, y]) => x >= -45 && x < 37 && y >= -7 && y < 50);
    expect(statesIn(extract(shape, toRect(-45, -7, 82, 57)))).toEqual(inside);
  });
});

test("a cell of any state is live in every figure and read", () => {
  check(cellLists(40), (cells) => {
    const shape = shapeOf(cells);
    const [xs, ys, all] = [0, 1, 2].map((part) => cells.map((cell) => cell[part]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    expect(boundsOf(shape)).toEqual(toRect(x, y, Math.max(...xs) - x + 1, Math.max(...ys) - y + 1));
    expect([populationOf(shape), highestState(shape)]).toEqual([BigInt(cells.length), Math.max(...all)]);
    const out = new Uint8Array(81 * 81);
    paintQuadtree(shape, { x: -40n, y: -40n, width: 81, height: 81, shift: 0 }, out);
    expect([...out.filter(Boolean)]).toEqual(all);
    expect(cells.map(([x, y]) => cellAt(shape, x, y))).toEqual(all);
  });
});

test("or overwrites, erase kills, and xor finds any difference", () => {
  check(cellLists(3), cellLists(3), (under, over) => {
    const kept = under.filter(([x, y]) => !over.some((cell) => cell[0] === x && cell[1] === y));
    expect(statesIn(combine(shapeOf(under), shapeOf(over), "or"))).toEqual(inOrder([...kept, ...over]));
    expect(statesIn(combine(shapeOf(under), shapeOf(over), "erase"))).toEqual(kept);
    const changed = under.map(([x, y, state], index) => [x, y, index ? state : state ^ 128]);
    expect([under, changed].map((cells) => sameCells(shapeOf(under), shapeOf(cells)))).toEqual([true, false]);
  });
});

test("long runs hold the cells that they would one by one", () => {
  const runs = fc.array(fc.tuple(fc.nat(70), fc.integer({ min: 1, max: 900 }), states, fc.constantFrom(0, 0, 1, 30)), {
    maxLength: 12,
  });
  check(runs, within(2000), within(100), (list, left, top) => {
    const builder = new RunBuilder();
    const cells = [];
    let [x, y] = [left, top];
    for (const [gap, length, state, down] of list) {
      [x, y] = [(down ? left : x) + gap, y + down];
      builder.addRun(x, y, length, state);
      for (let count = 0; count < length; count++) cells.push([x++, y, state]);
    }
    expect(statesIn(builder.build()).join(" ")).toBe(cells.join(" "));
  });
});
