import { expect, test } from "vitest";
import { advanceSkippingCycles } from "../../src/engines/cycles.js";
import { Life } from "../../src/index.js";
import { soup } from "../support/naive.js";
import { statesOf } from "../support/naive-states.js";
import { cellsAt, evictAll, fieldOf, GLIDER, slicesOf, soupOf } from "./support.js";

/** A counter that enters a cycle, run for `total` steps. It records what the search spends on it. */
function runCounter(
  start,
  period,
  total,
  { hashOf = (value) => value, stateOf = (value) => Int32Array.of(value) } = {},
) {
  const counter = { value: 0, steps: 0, hashes: 0 };
  const run = { left: total };
  const system = {
    *advanceUntil(left) {
      const steps = Number(run.left - left);
      const value = counter.value + steps;
      counter.value = value < start ? value : start + ((value - start) % period);
      counter.steps += steps;
      run.left = left;
      yield steps;
    },
    state: () => stateOf(counter.value),
    hash: () => hashOf(counter.value, counter.hashes++),
    leastStride: () => 0,
    leastSkip: () => 0,
  };
  for (const _ of advanceSkippingCycles(system, run));
  expect(counter.value).toBe(total < start ? Number(total) : start + Number((total - BigInt(start)) % BigInt(period)));
  return counter;
}

test.each([
  [0, 1],
  [5, 97],
  [1_000_000, 2],
  [0, 41_612],
  [12_345, 1_000_003],
])("a cycle from step %i of period %i is skipped soon, with few hashes", (start, period) => {
  const { steps, hashes } = runCounter(start, period, 10n ** 18n + 7n);
  expect(steps).toBeLessThan(10_000 + start + 10 * period);
  expect(hashes).toBeLessThan(5 + steps / 40);
});

test.each([0, 600_000, 1_199_999])("equal hashes skip nothing, if states differ in word %i alone", (word) => {
  const words = new Int32Array(1_200_000);
  const stateOf = (value) => words.fill(value, word, word + 1);
  expect(runCounter(0, 1_000_003, 30_000n, { hashOf: (value) => value % 7, stateOf }).steps).toBe(30_000);
});

test("a hash that leaves out a blinker still finds the cycle soon", () => {
  const period = 2 * 5003;
  const { steps } = runCounter(0, period, 10n ** 18n + 7n, { hashOf: (value) => value % 5003 });
  expect(steps).toBeLessThan(4 * period);
});

test.each([
  [101, 103],
  [400, 384],
])("a glider on a torus of %i × %i passes generation 10^18", (width, height) => {
  const generations = 10n ** 18n + 400n;
  const diagonal = generations / 4n;
  const at = (x, y) => Life.empty({ width, height }).place(Life.parse(GLIDER), x, y);
  expect([...at(0, 0).run(generations).liveCells()].sort()).toEqual([...at(diagonal, diagonal).liveCells()].sort());
});

test("a sleeping blinker keeps its phase beside an oscillator of odd period", () => {
  const pulsar = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
  const made = () => fieldOf("B3/S23:P600,600", [...cellsAt(pulsar, 20, 20), ...cellsAt("3o!", 300, 300)]);
  for (let extra = 0; extra < 6; extra++) {
    const [long, short] = [made(), made()];
    slicesOf(long, 6n * 10n ** 17n + BigInt(extra));
    slicesOf(short, extra);
    expect(long.sameCells(short)).toBe(true);
  }
});

test("an empty field is stepped for only a few strides", () => {
  const field = fieldOf("B3/S23:T100,100");
  slicesOf(field, 2 ** 24);
  expect(field.computedGenerations).toBeLessThan(2000);
});

test("a long run of a large field pauses in its steps, its hashes and its proof", () => {
  const field = fieldOf("B3/S23:T16384,4096", cellsAt("3o!", 5, 5));
  const slices = slicesOf(field, 10n ** 18n + 1n, 100_000);
  // One generation of every cell is over a million.
  expect(Math.max(...slices)).toBeLessThan(600_000);
  expect(field.bounds()).toEqual({ x: 6n, y: 4n, width: 1n, height: 3n });
});

test.each(["B3/S23:T200,200", "B3/S23:C200,200", "R2,C3,M0,S5..9,B6..8,NM:T200,200"])(
  "%s starts a half-made generation again when it is pushed out of its workspace, or edited",
  (rule) => {
    const field = soupOf(rule);
    const expected = field.clone();
    let pauses = 0;
    for (const _ of field.advance({ left: 2n, slice: 100 })) if (++pauses === 2) evictAll();
    field.advance({ left: 1n, slice: 100 }).next();
    slicesOf(expected, 2);
    for (const one of [field, expected]) {
      one.blend(fieldOf(rule, statesOf(soup(200, 9, 2))).shape(), "or");
      slicesOf(one, 1);
    }
    expect(pauses).toBeGreaterThan(4);
    expect(field.sameCells(expected)).toBe(true);
  },
);

test("fields that take turns in the workspaces do not take up each other's half-made generations", () => {
  const fields = Array.from({ length: 20 }, (_, index) => soupOf(`B3/S23:T${200 + index},200`));
  const expected = fields.map((field) => field.clone());
  for (const field of fields) field.advance({ left: 1n, slice: 100 }).next();
  for (const field of [...fields, ...expected]) slicesOf(field, 1);
  for (const [index, field] of fields.entries()) expect(field.sameCells(expected[index])).toBe(true);
});
