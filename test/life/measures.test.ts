// The population and the bounds are kept up from what changes. Here they are compared with the cells themselves.
import { expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { evictAll } from "../plane/support.js";
import { soup } from "../support/naive.js";
import { randomIntegers } from "../support/naive-states.js";
import { GLIDER } from "./support.js";

function measuresOf(cells) {
  let [population, left, top, right, bottom] = [0, Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    population++;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const bounds = population ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 } : null;
  return { population, bounds };
}

/** A field lists its live cells within its bounds, so there they are read as bytes. */
function liveCellsIn(life, { width, height }) {
  if (!height) return life.liveCells();
  const bytes = Buffer.from(life.toUint8Array().buffer);
  const cells = [];
  for (let state = 1; state < life.states; state++) {
    for (let at = bytes.indexOf(state); at >= 0; at = bytes.indexOf(state, at + 1)) {
      cells.push([at % width, Math.floor(at / width)]);
    }
  }
  return cells;
}

test.each([
  ["the plane", { algorithm: "tiles" }],
  ["the plane, with more states", { algorithm: "tiles", rule: "23/3/5" }],
  ["the plane, under a wide rule", { rule: "R2,C0,S6-9,B7-8" }],
  ["a tube", { boundary: "tube", width: 200 }],
  ["a wide field", { boundary: "bounded", width: 2101, height: 203 }],
  ["a wide torus", { width: 2101, height: 203 }],
  ["a narrow torus", { width: 130, height: 2999 }],
  ["a Klein bottle, with more states", { boundary: "kleinBottle", width: 1030, height: 250, rule: "23/3/5" }],
])("after any edit or run, they are those of the cells of %s", (name, options) => {
  const random = randomIntegers(name.length);
  const [width, height] = [options.width ?? 300, options.height ?? 300];
  let life = Life.empty(options);
  for (let turn = 0; turn < 250; turn++) {
    const [x, y] = [
      [0, width - 8, 1020 % (width - 8), random(width - 7)][random(4)],
      [0, random(height - 7)][random(2)],
    ];
    const live = [...liveCellsIn(life, options)];
    const { bounds } = measuresOf(live);
    const edits = [
      // A lap further on, leaves do not line up with the field's districts.
      () => life.place(soup(8, 8, turn), life.boundary === "toroidal" ? x + width : x, y),
      () => life.place(GLIDER, x, y, { transform: random(2) ? "rotate180" : "identity" }),
      () => life.set(x + 7, y, 1),
      // The box shrinks when the cells at its edge go.
      () =>
        live
          .filter(([u, v]) => u === bounds.x || v === bounds.y + bounds.height - 1)
          .map(([u, v]) => life.set(u, v, 0)),
      () => life.run(1 + random(70)),
      evictAll,
    ];
    if (random(2)) life.step();
    else edits[random(turn % 10 ? 5 : 6)]();
    if (!random(40)) life = life.clone();
    const expected = measuresOf(liveCellsIn(life, options));
    if (random(4)) expect(life.population, `turn ${turn}`).toBe(expected.population);
    if (random(4)) expect(life.bounds, `turn ${turn}`).toEqual(expected.bounds);
  }
});

test("a field that is awake follows edits that cross its districts", () => {
  const life = Life.empty({ width: 2101, height: 800 });
  const block = soup(40, 40, 1, 1);
  for (let count = 1; count <= 12; count++) {
    life.place(block, 2101 + 1000, 41 * count);
    expect([life.population, life.bounds.height]).toEqual([1600 * count, 41 * count - 1]);
  }
});
