// A figure in cell updates must count only those that were computed, and fields skip what has settled. Work is counted
// and never timed, so a run on the source does just what the built library does, and its field can be asked.
import assert from "node:assert";
import type { Field as FieldEngine } from "../../src/engines/field/field.js";
import { boardOf, Life } from "../../src/life.js";
import type { Field } from "../peers/stepper.js";
import { DENSITY, SEED } from "./soup.js";

/** Fails unless the benchmark's soup has every cell computed, in each of some runs of this length. */
export function assertAwake(field: Field, generations: number, runs = 1): void {
  const life = Life.random({ ...field, density: DENSITY, seed: SEED });
  for (let run = 0; run < runs; run++) life.run(generations);
  const { computedGenerations } = boardOf("life", life).engine as FieldEngine;
  assert.equal(computedGenerations, generations * runs, `Part of a soup sleeps on ${JSON.stringify(field)}.`);
  life.clear();
}
