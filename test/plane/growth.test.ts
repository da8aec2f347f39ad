import { expect, test } from "vitest";
import { Growth } from "../../src/engines/hashlife/growth.js";

const CAPACITY = 2 ** 20;

/** Fills a large store with steps, given the nodes that each makes and the generations that it covers. */
function isEarned(nodesOf, generationsOf = () => 1000) {
  const growth = new Growth(0, CAPACITY);
  for (let step = 0, used = nodesOf(0); used < CAPACITY; used += nodesOf(++step)) {
    growth.record(generationsOf(step), used);
  }
  return growth.isEarned;
}

test.each([
  ["steps get cheaper", true, (step) => 20_000 / Math.sqrt(step + 1)],
  ["steps get longer", true, () => 5000, (step) => 2 ** step],
  ["a few steps fill it", true, () => 100_000],
  ["many small steps are followed by a vast one", true, (step) => (step < 500 ? 100 : CAPACITY)],
  ["steps stay as costly as ever", false, () => 500],
  ["it holds only what edits have left behind", false, () => 50, () => 0],
])("whether a store grows when %s: %s", (_, expected, ...steps) => {
  expect(isEarned(...steps)).toBe(expected);
});
