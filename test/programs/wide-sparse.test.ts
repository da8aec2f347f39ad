// A patch with few live cells is summed by another method than a busy one (assembly/programs/wide-sums.ts).
import { describe, expect, test } from "vitest";
import { Life } from "../../src/index.js";
import { fieldOf, slicesOf } from "../field/support.js";
import { square } from "../rules/arbitraries.js";
import { sorted } from "../support/naive.js";
import { randomIntegers, runStates, runStatesOnPlane, statesOf, weightedRule } from "../support/naive-states.js";

const KINDS = {
  "weights of 0 and 1": { radius: 8, least: 0, most: 1 },
  "negative weights": { radius: 8 },
  "fading states": { states: 4 },
  "weights for states": { stateWeights: [0, 3, 1, 15] },
  "a weight for dead cells": { stateWeights: [2, 5, 0] },
  triangles: { flips: true },
  "totals past 16 bits": { radius: 5, least: -90, most: 127, stateWeights: [0, 15, 1], flips: true },
};

/** Random weights, under which a cell lives if its total is in every other one of many short ranges. */
function ruleOf(kind, birthOnZero = false) {
  const { radius = 4, least = -3, most = 7, stateWeights, states = stateWeights?.length ?? 2, flips } = kind;
  const random = randomIntegers(radius + most);
  const rows = square(2 * radius + 1, () => least + random(most - least + 1));
  const all = rows.flat().reduce((sum, weight) => sum + weight);
  const empty = all * (stateWeights?.[0] ?? 0);
  const step = Math.floor(all / 100) || 1;
  const [odd, even] = [1, 0].map((first) =>
    Array.from({ length: 40 }, (_, at) => [0, step - 1].map((end) => empty + (2 * at + first) * step + end)),
  );
  const [birth, survival] = birthOnZero ? [even, odd] : [odd, even];
  const hex = (weight) => (weight < 0 ? 128 - weight : weight).toString(16).padStart(2, "0");
  const list = (ranges) => ranges.map((ends) => ends.join("-"));
  const counts = stateWeights ? `,${stateWeights.map((count) => count.toString(16)).join("")}` : "";
  const afterN = `W${rows.flat().map(hex).join("")}${counts}${flips ? "L" : ""}`;
  const weight = (x, y) => rows[y + radius][x + radius];
  return {
    text: `R${radius},C${states},S${list(survival)},B${list(birth)},N${afterN}`,
    naive: weightedRule({ radius, weight, birth, survival, states, stateWeights, flips }),
  };
}

function scattered(width, height, count, states, background = 0) {
  const random = randomIntegers(count);
  const rows = Array.from({ length: height }, () => new Array(width).fill(background));
  for (let done = 0; done < count; done++) rows[random(height)][random(width)] = background ^ (1 + random(states - 1));
  return rows;
}

/** From far fewer than any of these rules has taps, to far more. */
const COUNTS = [2, 30, 150, 1200];

describe.each(Object.entries(KINDS))("under %s", (_, kind) => {
  const { text, naive } = ruleOf(kind);

  test.each(["toroidal", "bounded", "walled"])("a %s field is right with any number of live cells", (boundary) => {
    for (const count of COUNTS) {
      // Wider than a sector.
      const rows = scattered(270, 18, count, naive.states);
      const life = new Life(rows, { rule: text, boundary }).step();
      expect(life.toArray().join("/")).toBe(runStates(rows, boundary, 1, naive).join("/"));
    }
  });

  test("the plane is right as a few cells grow into many", () => {
    const cells = statesOf(scattered(24, 24, 6, naive.states)).map(([x, y, state]) => [x - 12, y - 12, state]);
    const life = Life.fromCells(cells, { rule: text }).run(3);
    expect(life.population).toBeGreaterThan(50);
    expect(sorted(life.liveCells({ states: true }))).toEqual(runStatesOnPlane(cells, 3, naive));
  });
});

describe("under birth on 0", () => {
  const { text, naive } = ruleOf({ radius: 8 }, true);

  test.each([0, 1])("a torus is right with any number of cells that are not %i", (background) => {
    for (const count of COUNTS) {
      const rows = scattered(70, 20, count, 2, background);
      expect(new Life(rows, { rule: text }).step().toArray()).toEqual(runStates(rows, "toroidal", 1, naive));
    }
  });

  test("the plane is right where a few cells differ from a live background", () => {
    const life = Life.empty({ rule: text }).step().set(30, 33, 1).set(34, 31, 1);
    const region = { x: 0, y: 0, width: 64, height: 64 };
    const states = () => life.toArray({ region }).map((row) => row.map((cell) => cell ^ life.background));
    const rows = states();
    expect(life.background).toBe(1);
    life.step();
    expect(states()).toEqual(runStates(rows, "toroidal", 1, naive));
  });
});

test("counts of neighbours stay exact as cells are added one by one", () => {
  const random = randomIntegers(1);
  const kernel = square(5, () => random(19) - 9);
  const life = Life.empty({ width: 20, height: 20, rule: { birth: [1], survival: [], kernel } });
  const expected = scattered(20, 20, 0, 2);
  for (let at = 0; at < 80; at++) {
    const [x, y] = [(at * 7) % 20, Math.floor((at * 7) / 20) % 20];
    for (const [row, weights] of kernel.entries()) {
      for (const [column, weight] of weights.entries()) expected[(y + 22 - row) % 20][(x + 22 - column) % 20] += weight;
    }
    expect(life.set(x, y, 1).neighborCounts()).toEqual(expected);
  }
});

test("a field pauses less often in a generation when few of its cells are live", () => {
  const { text } = ruleOf({ radius: 30 });
  const [few, many] = [3, 5000].map(
    (count) => slicesOf(fieldOf(`${text}:T200,200`, statesOf(scattered(200, 200, count, 2))), 1, 2e5).length,
  );
  expect(few).toBeLessThan(many / 5);
});
