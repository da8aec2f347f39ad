import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Catalog } from "../../src/census/catalog.js";
import { searchSoups } from "../../src/census/index.js";
import { Ledger } from "../../src/census/ledger.js";
import { ON_TALLY } from "../../src/census/on-tally.js";
import { PlaneWorld } from "../../src/census/plane-world.js";
import { readCensusRule } from "../../src/census/rule.js";
import { startSearchThread } from "../../src/census/search-thread.js";
import { Searcher } from "../../src/census/searcher.js";
import { DEFAULT_LIMITS } from "../../src/census/settle.js";
import { soupCells } from "../../src/census/soup-cells.js";
import { SoupWorld } from "../../src/census/soup-world.js";
import { resultOf } from "../../src/census/tally.js";
import { Life, RuleError } from "../../src/index.js";
import { finish } from "../../src/pausing.js";
import { LOOP_PRICE } from "../../src/programs/compiled.js";
import { interpretedSource, programsOf } from "../../src/programs/source.js";
import { conwayRule } from "../../src/rules/index.js";
import { findHost } from "../../src/threads/host.js";
import { evictAll, spyOn, watchEngines } from "../plane/support.js";
import { countingRule, runField, runPlane, soup as soupRows } from "../support/naive.js";
import { cellsOf, GLIDER, scene, sumOfCensuses } from "./support.js";

vi.mock("../../src/threads/host.js", { spy: true });
afterEach(() => vi.mocked(findHost).mockReset());

test.each([
  ["B3/S23", 24],
  ["B3/S2-i34q", 20],
  ["B2/S", 2],
])("a search under %s adds up the census of each soup", async (rule, count) => {
  const expected = sumOfCensuses("sum", count, rule);
  const result = await searchSoups({ seed: "sum", count, rule });
  expect(result).toEqual(expected);
  expect(Object.values(result.counts)).toEqual(Object.values(expected.counts).sort((a, b) => b - a));
});

test("a soup that settles just past the bound is unsettled, as in a census", async () => {
  const { maxGenerations } = DEFAULT_LIMITS;
  onTestFinished(() => void Object.assign(DEFAULT_LIMITS, { maxGenerations }));
  const [{ lifespan }] = sumOfCensuses("sample_", 1).longest;
  for (const shortfall of [0, 1]) {
    DEFAULT_LIMITS.maxGenerations = lifespan - shortfall;
    const result = await searchSoups({ seed: "sample_", count: 1 });
    expect([result, result.unsettled.length]).toEqual([sumOfCensuses("sample_", 1), shortfall]);
  }
});

test("when soups are slow, batches are cut short and the rest is handed out again", async () => {
  const expected = await searchSoups({ seed: "slow", count: 40, rule: "B3/S2" });
  let now = 0;
  spyOn(performance, "now").mockImplementation(() => (now += 1000));
  const batches = [];
  const options = { seed: "slow", count: 40, rule: "B3/S2", [ON_TALLY]: ({ ranges }) => batches.push(...ranges) };
  expect(await searchSoups(options)).toEqual(expected);
  expect(batches).toEqual(Array.from({ length: 40 }, (_, index) => [index, index + 1]));
});

test("progress rises to the whole, and the event loop has turns meanwhile", async () => {
  const reports = [];
  await searchSoups({ seed: "", count: 100, onProgress: (progress) => reports.push(progress) });
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.map(({ fraction }) => fraction)).toEqual(
    reports.map(({ completed }) => Number(completed) / 100).sort(),
  );
  expect(reports.at(-1)).toEqual({ completed: 100n, total: 100n, fraction: 1 });
  expect(await searchSoups({ seed: "", start: 5, count: 0, threads: 4 })).toEqual(sumOfCensuses("", 0));
});

test("an endless search can be aborted", async () => {
  const controller = new AbortController();
  const options = { seed: "", count: 1e15, threads: 2, signal: controller.signal };
  setTimeout(() => controller.abort("enough"), 20);
  await expect(searchSoups(options)).rejects.toBe("enough");
  await expect(searchSoups(options)).rejects.toBe("enough");
});

/** A host whose workers take a job and then do as `behave` says, with the job's port. */
function fakeHost(behave) {
  const spawn = (_, onDeath) => ({ postMessage: ({ port }) => behave(port, onDeath), terminate() {} });
  vi.mocked(findHost).mockResolvedValue({ cores: 4, Channel: MessageChannel, spawn });
}

test.each([
  ["are forbidden", () => Life.parse("throws")],
  ["never answer", () => {}],
  [
    "die with soups in hand",
    (port, die) => {
      port.once("message", die);
      port.postMessage(null);
    },
  ],
])("a search is the same when workers %s", async (_, behave) => {
  const expected = await searchSoups({ seed: "fail", count: 60 });
  fakeHost(behave);
  expect(await searchSoups({ seed: "fail", count: 60, threads: 3 })).toEqual(expected);
  expect(findHost).toHaveBeenCalledOnce();
});

test("a search that is waiting for a worker's soups takes them over when it dies", async () => {
  const expected = sumOfCensuses("late", 8, "B3/S23");
  const worker = {};
  fakeHost((port, die) => {
    Object.assign(worker, { die, hasSoups: once(port, "message") });
    port.postMessage(null);
  });
  const { search } = Searcher.prototype;
  spyOn(Searcher.prototype, "search").mockImplementationOnce(function* (batch) {
    yield worker.hasSoups;
    return yield* search.call(this, batch);
  });
  const { nextChange } = Ledger.prototype;
  const waits = spyOn(Ledger.prototype, "nextChange").mockImplementation(function () {
    queueMicrotask(worker.die);
    return nextChange.call(this);
  });
  expect(await searchSoups({ seed: "late", count: 8, threads: 2 })).toEqual(expected);
  expect(waits).toHaveBeenCalledOnce();
});

test("a message that outlives its worker is not answered with more soups", async () => {
  const ledger = new Ledger({ seed: "", symmetry: "C1" }, [0, 100]);
  const channel = new MessageChannel();
  const spawn = (_, die) => ({ postMessage: die, terminate() {} });
  const host = {
    Channel: class {
      port1 = channel.port1;
      port2 = channel.port2;
    },
    spawn,
  };
  onTestFinished(startSearchThread(host, conwayRule(), ledger));
  channel.port2.postMessage(null);
  await once(channel.port1, "message");
  expect(ledger.take().first).toBe(0);
});

describe("a real worker", () => {
  /** The calling thread searches nothing. `meanwhile` comes after the job is posted, and before any soup is. */
  async function searchOnWorker(seed, count, rule, { meanwhile = () => {}, symmetry = "C1" } = {}) {
    const subject = { seed, rule, symmetry };
    const ledger = new Ledger(subject, [0, count]);
    const deaths = vi.spyOn(ledger, "giveBack");
    const dismiss = startSearchThread(await findHost(), readCensusRule(rule), ledger);
    try {
      meanwhile();
      while (!ledger.isDone && !deaths.mock.calls.length) await ledger.nextChange();
    } finally {
      dismiss();
    }
    return resultOf(subject, ledger.total);
  }

  test("searches under one rule after another", async () => {
    const jobs = spyOn(Worker.prototype, "postMessage");
    for (const rule of ["B3/S23", "B3/S2-i34q", "B36/S125", "B3/S23"]) {
      expect(await searchOnWorker("sum", 6, rule), rule).toEqual(sumOfCensuses("sum", 6, rule));
    }
    expect(new Set(jobs.mock.contexts).size).toBe(1);
  });

  test("searches symmetric soups", async () => {
    const options = { symmetry: "D8_4" };
    expect(await searchOnWorker("sum", 14, "B3/S23", options)).toEqual(sumOfCensuses("sum", 14, "B3/S23", options));
  });

  test("runs tiles and HashLife with programs that were compiled after it started", async () => {
    const rule = "B2ac/S";
    const source = programsOf(readCensusRule(rule));
    const programs = () => new Set(["squares", "bricks"].map((loop) => source.program(loop)));
    expect(programs().size).toBe(1);
    const result = await searchOnWorker("s3", 1, rule, {
      meanwhile() {
        for (const loop of ["squares", "bricks"]) source.charge(LOOP_PRICE, loop);
        expect(programs().size).toBe(2);
      },
    });
    expect(result).toEqual(sumOfCensuses("s3", 1, rule));
    // Few soups last long enough to need HashLife.
    const stays = watchEngines();
    await searchSoups({ seed: "s3", count: 1, rule });
    expect(stays.map(({ engine }) => engine)).toContain("hashlife");
  });

  test("puts newer programs to use", async () => {
    // Those of another rule show in the result, where faster ones would not.
    const [rule, other] = ["B36/S125", "B/S"];
    const { program } = interpretedSource(readCensusRule(other));
    const swap = () => spyOn(programsOf(readCensusRule(rule)), "program").mockImplementation(program);
    expect(sumOfCensuses("sum", 3, rule).counts).not.toEqual({});
    expect(await searchOnWorker("sum", 3, rule, { meanwhile: swap })).toEqual({
      ...sumOfCensuses("sum", 3, other),
      rule,
    });
  });
});

test("boards step rightly in the workspaces that a search has used", async () => {
  const rule = { birth: [3, 6], survival: [1, 2, 5] };
  const rows = soupRows(20, 20, 1);
  const expected = runField(rows, "toroidal", 2, countingRule(rule));
  // As many as the pool can hold, so that this rule is in force in every workspace, before the search and after it.
  const stepMany = () => Array.from({ length: 60 }, () => new Life(rows, { rule }).run(2).toArray());
  stepMany();
  await searchSoups({ seed: "", count: 1 });
  expect(stepMany()).toEqual(Array(60).fill(expected));
});

test("the small tiles agree with the naive stepper, in runs of any length", () => {
  const world = new SoupWorld(undefined);
  for (let index = 0; index < 4; index++) {
    let cells = soupCells("small", index, "C1").map(([x, y]) => [x - 520 * (index & 1), y - 5 * index]);
    world.load(cells);
    for (const generations of [1, 1, 2, 3, 4, 7, 30]) {
      for (const _ of world.run(generations));
      cells = runPlane(cells, generations);
      expect([world.population(), world.cells()]).toEqual([cells.length, cells]);
    }
  }
});

test.each(["identity", "rotate90", "rotate180", "rotate270"])("a ship survives leaving the small tiles: %s", (turn) => {
  const world = new SoupWorld(new PlaneWorld(programsOf(conwayRule())));
  for (const ship of [GLIDER, "bo2bo$o$o3bo$4o!"]) {
    const life = scene([ship, 0, 0, turn]);
    world.load(cellsOf(life));
    for (const _ of world.run(1001));
    evictAll();
    for (const _ of world.run(6000));
    for (const _ of world.run(5));
    expect(world.cells()).toEqual(cellsOf(life.run(7006)));
    world.load(cellsOf(life));
    for (const _ of world.run(4));
    expect(world.cells()).toEqual(cellsOf(life.run(4)));
  }
});

test("the catalog runs a cluster only once, but does not keep clusters for ever", () => {
  let cells = [];
  const load = vi.fn((given) => (cells = given));
  const catalog = new Catalog(undefined, { load, run: () => [], population: () => cells.length, cells: () => cells });
  const row = (length) => Array.from({ length }, (_, x) => [x, 0]);
  for (const length of [2, 2, 300_000, 3, 2]) finish(catalog.place(row(length), 1));
  expect(load.mock.calls.map(([given]) => given.length)).toEqual([2, 300_000, 3, 2]);
});

test.each([
  [{ count: 1 }, TypeError, "seed is undefined"],
  [{ seed: "" }, TypeError, "count is undefined"],
  [{ seed: "", count: 1, start: -1 }, RangeError, "start is -1"],
  [{ seed: "", count: 1, start: "5" }, TypeError, 'start is "5"'],
  [{ seed: "", count: 2, start: 2 ** 53 - 1 }, RangeError, "start + count is 9007199254740993"],
  [{ seed: "", count: 1, symmetry: "c1" }, RangeError, 'symmetry is "c1", expected one of "C1", "C2_1"'],
  [{ seed: "", count: 1, threads: 0 }, RangeError, "threads is 0"],
  [{ seed: "", count: 1, signal: 1 }, TypeError, "signal is 1"],
  [{ seed: "", count: 1, rule: "B3/S23:T9,9" }, RuleError, "the unbounded plane"],
  [{ seed: "", count: 1, rule: "Brian's Brain" }, RuleError, "two states"],
])("a search with %j is refused", async (options, kind, message) => {
  await expect(searchSoups(options)).rejects.toThrow(kind);
  await expect(searchSoups(options)).rejects.toThrow(message);
});
