// The choice between the device and the processor, for paces like those of real cards.
import { expect, test } from "vitest";
import { conwayCircuits } from "../../src/compiler/table-circuits.js";
import { Field } from "../../src/engines/field/field.js";
import { batchOperationsOf, Estimate } from "../../src/gpu/pace.js";
import { shaderOf } from "../../src/gpu/shader.js";
import { leastStrideOf } from "../../src/gpu/stops.js";
import { programsOf } from "../../src/programs/source.js";
import { parseRule } from "../../src/rules/index.js";
import { torus } from "../../src/topology/index.js";

const PACES = {
  large: { latency: 1e6, operation: 1e-4 },
  "built-in": { latency: 3e6, operation: 3e-3 },
  weak: { latency: 3e6, operation: 2e-2 },
};
const programs = programsOf(parseRule("B3/S23").rule);
const shader = shaderOf(conwayCircuits());

test.each([
  ["large", 4096, 1000, 1, true],
  ["large", 16384, 100, 1, true],
  ["large", 16384, 20, 1, false],
  ["large", 256, 1e9, 1, false],
  ["large", 4096, 1e9, 0.001, false],
  ["built-in", 4096, 1000, 1, true],
  ["built-in", 4096, 1000, 1 / 8, false],
  ["weak", 16384, 1e9, 1, false],
])(
  "a %s card, on a side of %d for %d generations, against %f of a thread's work: %s",
  (card, side, count, share, wins) => {
    const field = new Field(torus(side, side), programs).share();
    expect(new Estimate(field, shader, PACES[card]).beats(share * field.generationWork, count, false)).toBe(wins);
  },
);

test("a batch stays far below a watchdog's two seconds, however slow the host is to answer", () => {
  expect(batchOperationsOf({ latency: 5e9, operation: 1 })).toBeLessThanOrEqual(0.25e9);
});

test("a vast run gives the search for a cycle whole rounds, and yet spends most of its time stepping", () => {
  const estimate = new Estimate(new Field(torus(4096, 4096), programs).share(), shader, PACES.large);
  const strides = Array.from({ length: 4096 }, (_, stops) => leastStrideOf(estimate, stops, 1e18));
  expect([...strides.slice(0, 192), ...strides.slice(1024, 3000)].filter(Boolean)).toEqual([]);
  const stepping = strides.reduce((sum, stride) => sum + stride * estimate.generation, 0);
  expect(stepping).toBeGreaterThan(3 * strides.length * estimate.move);
});
