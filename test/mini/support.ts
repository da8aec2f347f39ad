import fc from "fast-check";
import { FINITE } from "../life/support.js";
import { soup } from "../support/naive.js";

export const SEEDED = { seed: 1, numRuns: 400 };

/** All that the two classes must agree on. */
export const stateOf = (life) => ({
  cells: life.toArray().map((row) => row.join("")),
  population: life.population,
  boundary: life.boundary,
  rule: life.rule,
  generation: life.generation,
});

/** The state of the board that a call returns, or the kind of its error. */
export function outcomeOf(call) {
  try {
    return stateOf(call());
  } catch (error) {
    return { error: error.name };
  }
}

const sides = fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 70 }));
export const boundaries = fc.constantFrom(...FINITE);
export const rules = fc.constantFrom("B3/S23", "B36/S23", "B2/S");

/** Soup within a dead margin, so that a frame and the box of its cells may differ. */
export const pictures = fc
  .tuple(sides, sides, fc.nat(1000), fc.nat(2), fc.nat(2))
  .map(([width, height, seed, left, below]) =>
    soup(width, height, seed).map((row, y) => row.map((cell, x) => (x < left || y >= height - below ? 0 : cell))),
  );

/** The options of `parse` and `clone`. */
export const changes = fc.record(
  { width: sides, height: sides, boundary: boundaries, rule: rules, clip: fc.boolean() },
  { requiredKeys: [] },
);
