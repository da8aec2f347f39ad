// More than two states, and birth on 0, on each of the plane's algorithms.
import { expect, test } from "vitest";
import { Plane } from "../../src/engines/plane/plane.js";
import { backgroundOf } from "../../src/rules/rule.js";
import { ALGORITHMS } from "../life/support.js";
import { countingRule, LIFE, picture, runField, sorted, soup } from "../support/naive.js";
import {
  generationsRule,
  RINGS,
  runStatesOnPlane,
  stateSoup,
  statesOf,
  superRule,
  WIREWORLD,
} from "../support/naive-states.js";
import { shapeOf } from "../support/shapes.js";
import { evictAll, GIB, hashLifeOf, programsFor, runOf, textOf } from "./support.js";

const SEEDS = countingRule({ birth: [2], survival: [] });
const acrossOrigin = (rows) => statesOf(rows).map(([x, y, state]) => [x - 7, y - 5, state]);

test.each([
  ["/2/3", 3, generationsRule(SEEDS, 3)],
  ["23/3/20", 20, generationsRule(LIFE, 20)],
  ["23/3/256", 256, generationsRule(LIFE, 256)],
  ["WireWorld", 4, WIREWORLD],
  ["LifeSuper", 26, superRule(LIFE, RINGS.Moore)],
])("HashLife follows the naive stepper under %s, through collections, evictions and edits", (rule, states, naive) => {
  const programs = programsFor(rule);
  let cells = acrossOrigin(stateSoup(14, 14, states, 1));
  const hashLife = hashLifeOf(
    cells,
    programs.rule.kind === "tree" ? 35_000 : 11_000 + 2500 * programs.layers,
    programs,
  );
  for (const [turn, generations] of [1, 3, 16, 7].entries()) {
    for (const _ of hashLife.tryAdvance(runOf(generations)));
    evictAll();
    hashLife.trySet(50 * turn, 99, states - 1);
    cells = [...runStatesOnPlane(cells, generations, naive), [50 * turn, 99, states - 1]];
    expect(textOf(hashLife.clone())).toBe(sorted(cells).join(" "));
    expect([hashLife.population(), hashLife.get(50 * turn, 99)]).toEqual([BigInt(cells.length), states - 1]);
  }
  expect(hashLife.timesFull).toBeGreaterThan(0);
});

test.each([
  ["B03/S23", { birth: [0, 3], survival: [2, 3] }],
  ["B0134/S0124", { birth: [0, 1, 3, 4], survival: [0, 1, 2, 4] }],
  ["B0123478/S01234678", { birth: [0, 1, 2, 3, 4, 7, 8], survival: [0, 1, 2, 3, 4, 6, 7, 8] }],
])("under %s the plane holds what differs from the background of a large torus", (rule, spec) => {
  const programs = programsFor(rule);
  const start = soup(8, 8, 2);
  const background = backgroundOf(programs.rule, 0);
  const cellAt = (x, y) => (start[y - 26]?.[x - 26] ?? 0) ^ background;
  let rows = Array.from({ length: 60 }, (_, y) => Array.from({ length: 60 }, (_, x) => cellAt(x, y)));
  const differences = () => statesOf(rows.map((row) => row.map((cell) => cell ^ rows[0][0])));
  const planes = ALGORITHMS.map((algorithm) => new Plane(programs, algorithm, GIB));
  for (const plane of planes) plane.blend(shapeOf(differences()), "or");
  let generation = 0;
  for (const length of [1, 1, 3, 8, 2, 5, 4]) {
    generation += length;
    rows = runField(rows, "toroidal", length, countingRule(spec));
    for (const plane of planes) {
      for (const _ of plane.advance({ ...runOf(length), parity: generation % 2 }));
      expect(textOf(plane)).toBe(differences().join(" "));
    }
  }
});

test.each([0, 1])(
  "HashLife takes long steps over a run of odd length where space blinks, from generation %i",
  (first) => {
    // A lone cell comes back every other generation.
    const naive = countingRule({ birth: [0], survival: [] });
    const rowsAt = (generation) => runField(picture("00000/00000/00100/00000/00000"), "toroidal", generation, naive);
    const differencesAt = (generation) =>
      statesOf(rowsAt(generation).map((row) => row.map((cell) => cell ^ (generation % 2))));
    expect(differencesAt(2)).toEqual(differencesAt(0));
    const hashLife = hashLifeOf(differencesAt(first), GIB, programsFor("B0/S"));
    const run = { ...runOf(1e9 + 1), parity: 1 - first };
    let pauses = 0;
    for (const _ of hashLife.tryAdvance(run)) if (++pauses === 1000) break;
    expect([run.left, textOf(hashLife)]).toEqual([0n, differencesAt(1 - first).join(" ")]);
  },
);
