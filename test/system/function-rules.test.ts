// Functions and circuits that are too many, or too slow to build, for `npm test`.
import { deepStrictEqual } from "node:assert";
import { afterEach, describe, expect, test, vi } from "vitest";
import { circuitsOf } from "../../src/compiler/circuits.js";
import { Life } from "../../src/index.js";
import { compileAtOnce } from "../compiler/support.js";
import { range } from "../rules/arbitraries.js";
import { checkField, checkPlane, onGrid } from "../rules/boards.js";
import { calling, cyclic, patchySoup, randomFunction, titleOf } from "../rules/function-samples.js";
import { SAMPLES } from "../rules/samples.js";
import { asNaive, ruleOf } from "../rules/support.js";
import { finiteSuffixes, runGrid } from "../support/naive-grids.js";

afterEach(() => vi.restoreAllMocks());

const GRIDS = finiteSuffixes(36, 36);

/** The first generation is interpreted, and the others are compiled if the rule has a circuit. */
function checkEverywhere(rule, naive, seed) {
  const rows = patchySoup(36, 36, naive.states, seed);
  const suffix = GRIDS[seed % GRIDS.length];
  const compiled = compileAtOnce();
  checkField(rule, naive, rows, suffix, 4);
  if (!ruleOf(rule).birthOnZero) checkPlane(rule, naive, rows.slice(20), 4);

  const life = onGrid(rule, suffix, rows);
  const copy = Life.parse(life.toRLE());
  deepStrictEqual(copy, life);
  expect(copy.step().step().toArray().join("\n")).toBe(runGrid(rows, suffix, 2, naive).join("\n"));
  return compiled();
}

test.each(range(0, 47).map((seed) => [seed, titleOf(seed)]))("function %i, of %s, runs and is restored", (seed) => {
  const rule = randomFunction(seed, { isBornFromNothing: seed % 5 === 4 });
  checkEverywhere(rule, calling(rule), seed);
});

test("a function of 256 states runs and is restored", () => {
  const rule = { states: 256, next: (cell, near) => (near.count() > 4 ? 255 - cell : cell) };
  checkEverywhere(rule, calling(rule), 1);
});

test.each([3, 4, 5, 8, 16, 20, 24])("a cyclic rule of %i states is compiled", (states) => {
  const rule = cyclic(states, states < 6 ? 3 : 1);
  expect(checkEverywhere(rule, calling(rule), states)).toBeGreaterThan(0);
});

describe.each(["History", "Super", "Investigator"])("%s", (word) => {
  test.each(["B3/S23", "B36/S125", "B2-a/S12", "B3-cnqy/S23-a4it", "B2/S34H", "B2o/S2m34H", "B2/S013V"])(
    "on %s is compiled",
    (base) => {
      const rule = ruleOf(base + word);
      const [, , shortcut] = [...circuitsOf(rule)].findLast(Boolean) ?? [];
      expect(checkEverywhere(base + word, asNaive(rule), base.length)).toBeGreaterThan(0);
      if (word !== "History") expect(shortcut).toBeDefined();
    },
  );

  test.each(range(0, 5))("on random base %i follows Golly's description, compiled or not", (seed) => {
    const { text, naive } = SAMPLES[word](seed);
    checkEverywhere(text, naive, seed);
  });
});

test("a function that is too large for Golly's forms is saved in its own order", () => {
  const next = (cell, near) => (near.count((cell + 1) % 17) > near.count((cell + 16) % 17) ? near.at(0, -1) : cell);
  const rule = { states: 17, next };
  const text = Life.empty({ rule }).toJSON().rule;
  expect(text).toContain("\ncells=4,1,");
  checkField(text, calling(rule), patchySoup(40, 40, 17, 1), "T40,40", 3);
});

test("a function that is too large for any file runs, and refuses to be saved", () => {
  const rule = { states: 64, next: (cell, near) => (near.count(cell) < 3 ? near.at(0, -1) : cell) };
  const life = new Life([[9], [0]], { rule, boundary: "bounded" }).step();
  const refusal = { name: "LimitError", message: expect.stringContaining("cannot be saved") };
  expect(() => life.toRLE()).toThrow(expect.objectContaining(refusal));
  expect(life.toArray()).toEqual([[0], [0]]);
});

test("a function that needs just 2^24 calls is built", () => {
  const places = [-1, 0, 1].flatMap((dx) => [-1, 1].map((dy) => [dx, dy])).slice(1);
  const rule = { states: 16, next: (cell, near) => places.reduce((sum, place) => sum + near.at(...place), cell) % 16 };
  checkField(rule, calling(rule), patchySoup(20, 20, 16, 1), "T20,20", 2);
});
