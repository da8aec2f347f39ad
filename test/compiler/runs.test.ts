// Whole runs that move from interpreted to compiled programs part of the way through.
import { Worker } from "node:worker_threads";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Life } from "../../src/index.js";
import { randomTableRule } from "../programs/support.js";
import { HEXAGONAL } from "../rules/arbitraries.js";
import { checkField, checkPlane } from "../rules/boards.js";
import { asNaive, ruleOf } from "../rules/support.js";
import { countingRule, LIFE, sorted } from "../support/naive.js";
import { finiteSuffixes, runGrid } from "../support/naive-grids.js";
import {
  historyRule,
  investigatorRule,
  RINGS,
  randomIntegers,
  runStatesOnPlane,
  stateSoup,
  statesOf,
  superRule,
} from "../support/naive-states.js";
import { forceSplit, leaveAllToWorkers, watchWorkers } from "../threads/support.js";
import { compileAtOnce, refuseToCompile, watchCompiled } from "./support.js";

afterEach(() => vi.restoreAllMocks());

function randomRule(seed) {
  const below = randomIntegers(seed);
  const digits = (first) =>
    [..."012345678"]
      .slice(first)
      .filter(() => below(3) === 0)
      .join("");
  const { table } = randomTableRule(seed, 2);
  const bytes = Uint8Array.from({ length: 64 }, (_, at) =>
    Number.parseInt(table.subarray(8 * at, 8 * at + 8).join(""), 2),
  );
  return [
    `B${digits(0)}/S${digits(0)}`,
    `${digits(0)}/2${digits(3)}/${3 + below(9)}`,
    `B2${"cekain"[below(6)]}3/S23-${"cekainyqjr"[below(10)]}4${"tyqjrwz"[below(7)]}`,
    seed % 8 === 3 ? "WireWorld" : `MAP${Buffer.from(bytes).toString("base64")}`,
  ][seed % 4];
}

describe("a run that is compiled after its first generation agrees with the naive stepper", () => {
  it.each([0, 1, 2, 3, 4, 5, 6, 7])("on a random grid, for seed %i", (seed) => {
    const below = randomIntegers(seed + 100);
    const [width, height] = [1 + below(40), 1 + below(seed % 3 ? 40 : 150)];
    const suffixes = finiteSuffixes(width, height);
    const suffix = suffixes[(seed * 3) % suffixes.length];
    const rule = ruleOf(randomRule(seed));
    const rows = stateSoup(width, height, rule.states, seed);
    const compiled = compileAtOnce();
    const life = new Life(rows, { rule: `${rule.name}:${suffix}` }).step().run(2);
    expect(compiled()).toBeGreaterThan(0);
    expect(life.toArray().join("\n"), life.rule).toBe(runGrid(rows, suffix, 3, asNaive(rule)).join("\n"));
  });

  it("on workers, which are sent the compiled module", async () => {
    const rule = ruleOf("345/2/4");
    const rows = stateSoup(149, 13, rule.states, 1);
    const workers = watchWorkers();
    forceSplit({ count: 2, halo: 8, checkpointInterval: 11 });
    leaveAllToWorkers();
    compileAtOnce();
    const life = await new Life(rows, { rule: "345/2/4:T149,13" }).runAsync(12, { threads: 2 });
    expect(workers).toHaveLength(2);
    const { calls } = vi.mocked(Worker.prototype.postMessage).mock;
    expect(calls.map(([job]) => job.program.data.length)).toEqual([0, 0]);
    expect(life.toArray().join("\n")).toBe(runGrid(rows, "T149,13", 12, asNaive(rule)).join("\n"));
  });

  it.each([
    ["tiles", 1],
    ["tiles", 2],
    ["hashlife", 5],
    ["hashlife", 6],
  ])("on the plane with %s, for seed %i", (algorithm, seed) => {
    const rule = ruleOf(randomRule(seed));
    const cells = statesOf(stateSoup(12, 9, rule.states, seed)).map(([x, y, state]) => [x - 6, y - 4, state]);
    const compiled = compileAtOnce();
    const life = Life.fromCells(cells, { rule: rule.name, algorithm }).step().run(4);
    expect(compiled()).toBeGreaterThan(0);
    expect(sorted(life.liveCells({ states: true })).join(" ")).toBe(
      runStatesOnPlane(cells, 5, asNaive(rule)).join(" "),
    );
  });
});

describe.each([
  ["LifeHistory", historyRule(LIFE), 3],
  ["LifeSuper", superRule(LIFE), 4],
  [
    "B2/S34HInvestigator",
    investigatorRule(countingRule({ birth: [2], survival: [3, 4], kernel: HEXAGONAL }), RINGS.hexagonal),
    2,
  ],
])("a compiled run of %s agrees with the naive stepper", (rule, naive, usualStates) => {
  // A corner of any states, whose cells spread into the rest.
  const corner = stateSoup(6, 6, naive.states, 1);
  const rows = stateSoup(70, 12, usualStates, 2).map((row, y) => row.map((cell, x) => corner[y]?.[x] ?? cell));

  it.each([
    ["a field", () => checkField(rule, naive, rows, "T70,12", 4)],
    ["tiles", () => checkPlane(rule, naive, rows, 4, ["tiles"])],
  ])("on %s, where most cells have the usual states", (_, check) => {
    const compiled = compileAtOnce();
    check();
    expect(compiled()).toBeGreaterThan(0);
  });
});

describe("at the true price,", () => {
  const soup = (rule) => Life.random({ width: 300, height: 200, seed: 1, rule });

  it("a short run is not compiled", () => {
    const compiled = watchCompiled();
    soup("B35/S236").run(500);
    expect(compiled()).toBe(0);
  });

  it("a long run is, and has the cells that it has where the host refuses", () => {
    const compiled = watchCompiled();
    const refused = soup("B2-a/S12");
    refused.clone().step();
    const refusal = refuseToCompile();
    const expected = refused.run(3000).toArray();
    expect([refusal.mock.calls.length, compiled()]).toEqual([1, 0]);
    refusal.mockRestore();
    // A rule that has left the cache of names starts afresh.
    for (let states = 3; states < 100; states++) ruleOf(`/2/${states}`);
    expect(soup("B2-a/S12").run(3000).toArray()).toEqual(expected);
    expect(compiled()).toBeGreaterThan(0);
  });
});
