import { expect, test } from "vitest";
import { Tiles } from "../../src/engines/tiles/tiles.js";
import { Life, LimitError } from "../../src/index.js";
import { spyOn } from "../plane/support.js";
import { sorted } from "../support/naive.js";

const GLIDER = "bo$2bo$3o!";
const SPACESHIP = "o2bo$4bo$o3bo$b4o!";
const PULSAR = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
/** B3/S23 as a rule of range 2, in which a far cell counts for too little to matter. */
const WIDE_LIFE = "R2,C2,S4-7,B6-7,NW1000002220020200222000000";

const boardOf = (rule, ...placed) =>
  placed.reduce((life, [pattern, x, y]) => life.place(Life.parse(pattern), x, y), Life.empty({ rule }));
const cellsOf = (life) => sorted(life.liveCells());

/** Fails, instead of running for ever, once tiles have been called this often or for a million generations. */
function limitCalls(most) {
  const { tryAdvance } = Tiles.prototype;
  spyOn(Tiles.prototype, "tryAdvance").mockImplementation(function* (run, until = 0n) {
    if (--most < 0 || run.left - until > 10 ** 6) throw new Error("No period was skipped.");
    return yield* tryAdvance.call(this, run, until);
  });
}

test.each(["B3/S23:T40,0", "B3/S23:P0,40", WIDE_LIFE])("oscillators under %s keep their phases for 10^18", (rule) => {
  const made = () => boardOf(rule, [PULSAR, 20, 20], ["3o!", 3, 3]);
  limitCalls(500);
  for (let extra = 0; extra < 6; extra++) {
    expect(cellsOf(made().run(6n * 10n ** 17n + BigInt(extra)))).toEqual(cellsOf(made().run(extra)));
  }
});

test.each([
  ["B3/S23:T45,0", GLIDER, 1, 1],
  ["B3/S23:T0,70", GLIDER, 1, 1],
  ["B3/S23:P0,20", SPACESHIP, 2, 0],
  ["B3/S23:T100,0", SPACESHIP, 2, 0],
  [WIDE_LIFE, GLIDER, 1, 1],
])("a spaceship under %s flies for 10^15 generations", (rule, ship, dx, dy) => {
  const periods = 25e13 + 77;
  limitCalls(500);
  const flown = boardOf(rule, [ship, 5, 8]).run(4 * periods + 1);
  expect(cellsOf(flown)).toEqual(cellsOf(boardOf(rule, [ship, 5 + dx * periods, 8 + dy * periods]).step()));
});

test("a spaceship that leaves an oscillator behind is not taken for a cycle", () => {
  const rule = "B3/S23:T64,0";
  const life = boardOf(rule, [PULSAR, 20, -40], [GLIDER, 0, 0]).run(120_000);
  expect(cellsOf(life)).toEqual(cellsOf(boardOf(rule, [PULSAR, 20, -40], [GLIDER, 30_000, 30_000])));
});

test("a spaceship that would fly out of the tiles' reach is refused, at a whole generation", () => {
  const life = boardOf("B3/S23:T32,0", [GLIDER, 0, 0]);
  limitCalls(500);
  expect(() => life.run(10n ** 18n)).toThrow(LimitError);
  expect(life.equals(boardOf("B3/S23:T32,0", [GLIDER, 0, 0]).run(life.generation))).toBe(true);
});
