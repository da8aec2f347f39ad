// Random rules of every family through the Life class, on each engine, against the naive stepper.
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { sorted } from "../support/naive.js";
import { runStates, runStatesOnPlane, stateSoup, statesOf } from "../support/naive-states.js";
import { SAMPLES } from "./samples.js";

describe.each(Object.entries(SAMPLES))("%s", (_, sample) => {
  test.each([
    ["toroidal", 0],
    ["bounded", 1],
    ["walled", 2],
  ])("on a %s field", (boundary, seed) => {
    const { text, naive } = sample(seed);
    const rows = stateSoup(35, 11, naive.states, seed);
    const life = new Life(rows, { rule: text, boundary });
    expect(life.run(3).toArray().join("\n"), text).toBe(runStates(rows, boundary, 3, naive).join("\n"));
  });

  test.each([
    ["tiles", 1],
    ["hashlife", 4],
  ])("on the plane with %s", (algorithm, seed) => {
    const { text, naive } = sample(seed);
    const cells = statesOf(stateSoup(10, 9, naive.states, seed)).map(([x, y, state]) => [x - 5, y - 4, state]);
    const life = Life.fromCells(cells, { rule: text, algorithm });
    expect(sorted(life.run(3).liveCells({ states: true })).join(" "), text).toBe(
      runStatesOnPlane(cells, 3, naive).join(" "),
    );
  });
});
