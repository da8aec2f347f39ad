// Golly runs the RLE of a board whose rule is a function.
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { range } from "../rules/arbitraries.js";
import { ANT, patchySoup, randomFunction, titleOf, WRITTEN_FORMS } from "../rules/function-samples.js";
import { statesOf } from "../support/naive-states.js";
import { expectAsInGolly } from "./support/golly-boards.js";

const BOARDS = [{ boundary: "toroidal" }, { algorithm: "tiles" }, { boundary: "bounded" }, { algorithm: "hashlife" }];

function soupUnder(rule, seed) {
  const options = { ...BOARDS[seed % BOARDS.length], rule };
  const rows = patchySoup(45, 38, Life.empty({ rule }).states, seed);
  return options.boundary ? new Life(rows, options) : Life.fromCells(statesOf(rows), options);
}

describe.each(Object.entries(WRITTEN_FORMS))("a function that is written with %s", (form, rules) => {
  test.each([...rules.keys()])("gives Golly's states, for sample %i", (at) => {
    for (const seed of [at, at + 1]) {
      const life = soupUnder(rules[at], seed);
      expect(life.toRLE()).toContain(`\n${form}\n`);
      expectAsInGolly(life, 7);
    }
  });
});

test.each(range(0, 23).map((seed) => [titleOf(seed), seed]))("a function of %s gives Golly's states", (_, seed) => {
  // With two states, only a name makes it a rule file.
  expectAsInGolly(soupUnder({ ...randomFunction(seed), name: "Sample" }, seed + (seed >> 2)), 2 + (seed % 5));
});

test.each(["Immigration", "QuadLife"])("%s gives Golly's states", (rule) => {
  for (const seed of range(0, 3)) expectAsInGolly(soupUnder(rule, seed), 30);
});

test("Langton's ant builds the same highway in Golly", () => {
  expectAsInGolly(Life.fromCells([[0, 0, 2]], { rule: ANT }), 11_000);
});
