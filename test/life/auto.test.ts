// Engines count their work and never read a clock, so the choices of "auto" can be tested without timing them.
import { expect, test } from "vitest";
import { boardOf, Life } from "../../src/life.js";
import { GUN, R_PENTOMINO } from "./support.js";

function workOf(life, runs) {
  let total = 0;
  for (const generations of runs) {
    for (const work of boardOf("life", life).engine.advance({ left: BigInt(generations), slice: 2 ** 30 })) {
      total += work;
    }
  }
  return total;
}

const soup = (algorithm) => Life.random({ width: 512, height: 512, seed: 1, boundary: "unbounded", algorithm });
const gun = (algorithm) => Life.parse(GUN, { algorithm });

test.each([
  ["a soup for 3,000 generations", soup, [3000], "tiles", 1.1],
  ["a soup for 10,000 generations", soup, [10_000], "tiles", 1.6],
  ["a soup in single steps", soup, Array(500).fill(1), "tiles", 1],
  ["a gun for a billion generations", gun, [1e9], "hashlife", 3],
  ["a gun in runs that double", gun, Array.from({ length: 30 }, (_, power) => 2 ** power), "hashlife", 5],
])("auto costs little more than the better algorithm on %s", (_, make, runs, better, most) => {
  expect(workOf(make("auto"), runs) / workOf(make(better), runs)).toBeLessThanOrEqual(most);
});

test("auto goes back to tiles when single steps follow a long run", () => {
  const stepsAfterLongRun = (algorithm) =>
    workOf(new Life(R_PENTOMINO, { boundary: "unbounded", algorithm }).run(1e9), Array(5000).fill(1));
  expect(stepsAfterLongRun("auto")).toBeLessThan(stepsAfterLongRun("hashlife") / 4);
});
