// Rules that are functions, on every board and engine, against calling the function for every cell.
import { Worker } from "node:worker_threads";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Life } from "../../src/index.js";
import { compileAtOnce, refuseToCompile, watchCompiled } from "../compiler/support.js";
import { bytesOf, fieldOf, slicesOf } from "../field/support.js";
import { LIFE, modulo, runField } from "../support/naive.js";
import { finiteSuffixes, runGrid } from "../support/naive-grids.js";
import { runStates, statesOf, WIREWORLD } from "../support/naive-states.js";
import { forceSplit, leaveAllToWorkers, watchWorkers } from "../threads/support.js";
import { range } from "./arbitraries.js";
import { checkEndless, checkField, checkPlane, onGrid } from "./boards.js";
import { ANT, calling, colouredLife, cyclic, FOREST, patchySoup, randomFunction, titleOf } from "./function-samples.js";
import { ruleOf } from "./support.js";

afterEach(() => vi.restoreAllMocks());

const titled = (seeds) => seeds.map((seed) => [titleOf(seed), seed]);
const GRIDS = finiteSuffixes(14, 14);

/** Those that are slow to build are left to test/system/function-rules.test.ts. */
describe.each(titled([0, 1, 2, 4, 5, 6, 8, 10, 11, 17, 19, 20, 27]))("a function of %s", (_, seed) => {
  const rule = randomFunction(seed);
  const rows = patchySoup(14, 14, rule.states, seed);

  test("runs on fields", () => {
    for (const at of [seed, seed + 5]) checkField(rule, calling(rule), rows, GRIDS[at % GRIDS.length], 3);
  });

  test("runs on a tube or a strip", () => {
    checkEndless(rule, calling(rule), rows, ["T0,14", "P14,0", "T14,0", "P0,14"][seed % 4], 2);
  });

  test("runs on tiles and in HashLife", () => checkPlane(rule, calling(rule), rows, 4));
});

// A name of its own keeps a rule apart from the one above, which must stay interpreted.
describe.each(titled([0, 1, 2, 4, 6, 8, 10, 11, 17, 19]))("once compiled, a function of %s", (_, seed) => {
  const rule = { ...randomFunction(seed), name: "Compiled" };
  const rows = patchySoup(20, 18, rule.states, seed + 100);

  test("runs on a field", () => {
    const suffixes = finiteSuffixes(20, 18);
    const compiled = compileAtOnce();
    checkField(rule, calling(rule), rows, suffixes[seed % suffixes.length], 3);
    expect(compiled()).toBeGreaterThan(0);
  });

  test("runs on tiles", () => {
    const compiled = compileAtOnce();
    checkPlane(rule, calling(rule), rows, 3, ["tiles"]);
    expect(compiled()).toBeGreaterThan(0);
  });
});

test("a function runs where the host refuses to compile", () => {
  const rule = { ...randomFunction(1), name: "Refused" };
  const rows = patchySoup(14, 14, rule.states, 1);
  const check = () => {
    checkField(rule, calling(rule), rows, "T14,14", 3);
    checkPlane(rule, calling(rule), rows, 3);
  };
  // The library's own modules are compiled when they are first needed.
  check();
  const refusal = refuseToCompile();
  const compiled = compileAtOnce();
  check();
  expect([refusal.mock.calls.length, compiled()]).toEqual([2, 0]);
});

test.each([
  ["interpreted", "T149,13", randomFunction(11)],
  ["compiled", "P149,13", { ...randomFunction(0, { isBornFromNothing: true }), name: "Shared" }],
])("a function runs on workers, %s, on %s", async (how, suffix, rule) => {
  const rows = patchySoup(149, 13, rule.states, 1);
  const workers = watchWorkers();
  forceSplit({ count: 2, halo: 8, checkpointInterval: 11 });
  leaveAllToWorkers();
  if (how === "compiled") compileAtOnce();
  const life = await onGrid(rule, suffix, rows).runAsync(12, { threads: 2 });
  expect(workers).toHaveLength(2);
  const { calls } = vi.mocked(Worker.prototype.postMessage).mock;
  expect(calls.map(([job]) => (job.program.data.length ? "interpreted" : "compiled"))).toEqual([how, how]);
  expect(life.toArray().join("\n")).toBe(runGrid(rows, suffix, 12, calling(rule)).join("\n"));
});

describe("where empty space comes to life, a function", () => {
  test.each(titled([0, 1, 2, 14, 19]))("of %s runs on fields, interpreted and compiled", (_, seed) => {
    const rule = randomFunction(seed, { isBornFromNothing: true });
    // Most of the field is empty, and its size is no multiple of a vector or a band.
    const rows = patchySoup(38, 11, rule.states, seed).map((row) => row.fill(0, 6));
    const suffixes = finiteSuffixes(38, 11);
    const compiled = watchCompiled();
    for (const at of [seed, seed + 2]) checkField(rule, calling(rule), rows, suffixes[at % suffixes.length], 2);
    expect(compiled()).toBe(0);
    compileAtOnce();
    checkField(rule, calling(rule), rows, suffixes[(seed + 1) % suffixes.length], 3);
    expect(compiled()).toBeGreaterThan(0);
  });

  test.each(["toroidal", "bounded", "walled", "kleinBottle", "crossSurface", "sphere"])(
    "fills an empty %s field, and nothing outside it",
    (boundary) => {
      const life = Life.empty({ rule: FOREST, boundary, width: 45, height: 45 }).run(3);
      expect([life.population, life.count(1), life.background]).toEqual([45 * 45, 45 * 45, 0]);
    },
  );

  test("that goes through three states is not skipped out of step", () => {
    const rule = { states: 3, next: (cell) => (cell + 1) % 3 };
    const life = Life.empty({ rule, boundary: "toroidal", width: 40, height: 40 }).set(1, 2, 1);
    life.run(3n * 10n ** 15n + 2n);
    expect([life.count(2), life.get(1, 2)]).toEqual([1599, 0]);
  });
});

describe.each(["interpreted", "compiled"])("on a field that is mostly asleep, %s,", (how) => {
  const [SIDE, SMALL, WAIT, GENERATIONS] = [600, 24, 101, 7];
  const blinking = { states: 4, next: (cell, near) => (near.count(3) === 2 ? 3 : cell < 2 ? 1 - cell : cell - 1) };

  test.each([
    ["stays empty", randomFunction(14)],
    ["comes to life", FOREST],
    ["blinks", blinking],
  ])("a function runs under which empty space %s", (_, given) => {
    const rule = { ...given, name: `Asleep-${how}` };
    const [[space]] = runStates([[0]], "toroidal", WAIT, calling(rule));
    const patch = patchySoup(8, 8, rule.states, 3);
    // The patch lies across the corners. Nothing reaches the middle of a small torus, which stands for all the rest.
    const across = (side) =>
      patch.flatMap((row, y) => row.map((state, x) => [modulo(x - 4, side), modulo(y - 4, side), state]));
    const rows = range(1, SMALL).map(() => Array(SMALL).fill(space));
    for (const [x, y, state] of across(SMALL)) rows[y][x] = state;
    const small = runStates(rows, "toroidal", GENERATIONS, calling(rule));
    const shrunk = (at) => (at < SMALL / 2 ? at : Math.max(SMALL / 2, at - SIDE + SMALL));
    const expected = new Uint8Array(SIDE * SIDE).map(
      (_, at) => small[shrunk(Math.floor(at / SIDE))][shrunk(at % SIDE)],
    );

    const compiled = how === "compiled" ? compileAtOnce() : watchCompiled();
    const field = fieldOf(`${rule.name}:T${SIDE},${SIDE}`, [], { inline: ruleOf(rule).source });
    for (const generations of [1, WAIT - 1]) slicesOf(field, generations);
    const before = field.computedGenerations;
    for (const cell of across(SIDE)) field.set(...cell);
    slicesOf(field, GENERATIONS);
    expect(Buffer.compare(bytesOf(field, SIDE, SIDE), expected)).toBe(0);
    expect(field.computedGenerations - before).toBeLessThan(GENERATIONS / 2);
    if (how === "compiled") expect(compiled()).toBeGreaterThan(0);
  });
});

describe("well-known rules", () => {
  const blackCells = (life) => [...life.liveCells({ states: true })].filter(([, , state]) => state % 2).length;

  test.each([{ algorithm: "tiles" }, { algorithm: "hashlife" }, { boundary: "bounded", width: 128, height: 128 }])(
    "Langton's ant has 834 black cells at step 11,000, and then 12 more in each 104, with %j",
    (options) => {
      const life = Life.empty({ rule: ANT, ...options }).set(64, 64, 2);
      expect([blackCells(life.run(11_000)), blackCells(life.run(104))]).toEqual([834, 846]);
    },
  );

  describe.each([
    ["Immigration", "Immigration", colouredLife(2)],
    ["QuadLife", "QuadLife", colouredLife(4)],
    ["WireWorld", "WireWorld", WIREWORLD],
    ["a cyclic rule", cyclic(8, 2), calling(cyclic(8, 2))],
    ["a cyclic rule of four neighbours", cyclic(14, 1, "vonNeumann"), calling(cyclic(14, 1, "vonNeumann"))],
  ])("%s follows its definition", (_, rule, naive) => {
    test.each(["interpreted", "compiled"])("when %s", (how) => {
      // Colours are mixed, and the soup is thin enough for many births.
      const rows = patchySoup(24, 20, naive.states, 5).map((row, y) =>
        row.map((cell, x) => ((x + 2 * y) % 3 ? cell : 0)),
      );
      const compiled = how === "compiled" ? compileAtOnce() : watchCompiled();
      checkField(rule, naive, rows, "T24,20", 4);
      checkPlane(rule, naive, rows.slice(10), 3);
      if (how === "compiled") expect(compiled()).toBeGreaterThan(0);
    });
  });

  test("under QuadLife, three parents of any colours have the published child", () => {
    for (const index of range(0, 63)) {
      const parents = [0, 2, 4].map((shift) => 1 + ((index >> shift) & 3));
      const counts = [1, 2, 3, 4].map((colour) => parents.filter((parent) => parent === colour).length);
      const child = 1 + (counts.includes(3) ? counts.indexOf(3) : counts.indexOf(counts.includes(2) ? 2 : 0));
      expect(
        Life.fromCells(statesOf([parents]), { rule: "QuadLife" })
          .step()
          .get(1, 1),
        `${parents}`,
      ).toBe(child);
    }
  });

  test.each([
    ["Immigration", 3],
    ["QuadLife", 5],
  ])("%s is Life once its colours are dropped", (rule, states) => {
    const flat = (rows) => rows.map((row) => row.map(Math.sign));
    const rows = patchySoup(24, 20, states, 1).map((row, y) => row.map((cell, x) => ((x + y) % 2 ? cell : 0)));
    const life = new Life(rows, { rule, boundary: "toroidal" }).run(20);
    expect([life.rule, life.states, life.population > 0]).toEqual([rule, states, true]);
    expect(flat(life.toArray())).toEqual(runField(flat(rows), "toroidal", 20, LIFE));
  });
});
