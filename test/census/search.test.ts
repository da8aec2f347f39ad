import { createHash } from "node:crypto";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Catalog } from "../../src/census/catalog.js";
import { census, searchSoups, soup } from "../../src/census/index.js";
import { Ledger } from "../../src/census/ledger.js";
import { PlaneWorld } from "../../src/census/plane-world.js";
import { readCensusRule } from "../../src/census/rule.js";
import { startSearchThread } from "../../src/census/search-thread.js";
import { Searcher } from "../../src/census/searcher.js";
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
import { cellsOf, GLIDER, scene } from "./support.js";

vi.mock("../../src/threads/host.js", { spy: true });
afterEach(() => vi.mocked(findHost).mockReset());

test("a soup is Catagolue's", () => {
  const life = soup("one_", 0);
  expect(life.toRLE()).toContain("\n4b4o2b2obo$");
  expect(census(life).counts).toEqual({ xp2_7: 3, xs5_253: 1, xs4_33: 1, xq4_153: 1 });
  const bits = [...createHash("sha256").update("sème 12").digest()].map((byte) => byte.toString(2).padStart(8, "0"));
  const region = { x: 0, y: 0, width: 16, height: 16 };
  expect(soup("sème ", 12).toUint8Array({ region }).join("")).toBe(bits.join(""));
});

/** What a search should find, from the census of each soup on an ordinary board. */
function sumOfCensuses(seed, count, rule) {
  const expected = { soups: count, counts: {}, samples: {}, unsettled: [] };
  for (let index = 0; index < count; index++) {
    const { kind, counts = {} } = census(soup(seed, index, { rule }));
    if (kind === "unsettled") expected.unsettled.push(index);
    for (const [code, number] of Object.entries(counts)) {
      expected.counts[code] = (expected.counts[code] ?? 0) + number;
      expected.samples[code] = [...(expected.samples[code] ?? []), index].slice(0, 10);
    }
  }
  return expected;
}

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

test("progress rises to the whole, and the event loop has turns meanwhile", async () => {
  const reports = [];
  await searchSoups({ seed: "", count: 100, onProgress: (progress) => reports.push(progress) });
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.map(({ fraction }) => fraction)).toEqual(
    reports.map(({ completed }) => Number(completed) / 100).sort(),
  );
  expect(reports.at(-1)).toEqual({ completed: 100n, total: 100n, fraction: 1 });
  expect(await searchSoups({ seed: "", count: 0, threads: 4 })).toEqual({
    soups: 0,
    counts: {},
    samples: {},
    unsettled: [],
  });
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
  const ledger = new Ledger("", 100);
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
  async function searchOnWorker(seed, count, rule, meanwhile = () => {}) {
    const ledger = new Ledger(seed, count);
    const deaths = vi.spyOn(ledger, "giveBack");
    const dismiss = startSearchThread(await findHost(), readCensusRule(rule), ledger);
    try {
      meanwhile();
      while (!ledger.isDone && !deaths.mock.calls.length) await ledger.nextChange();
    } finally {
      dismiss();
    }
    return resultOf(ledger.total);
  }

  test("searches under one rule after another", async () => {
    const jobs = spyOn(Worker.prototype, "postMessage");
    for (const rule of ["B3/S23", "B3/S2-i34q", "B36/S125", "B3/S23"]) {
      expect(await searchOnWorker("sum", 6, rule), rule).toEqual(sumOfCensuses("sum", 6, rule));
    }
    expect(new Set(jobs.mock.contexts).size).toBe(1);
  });

  test("runs tiles and HashLife with programs that were compiled after it started", async () => {
    const rule = "B2ac/S";
    const source = programsOf(readCensusRule(rule));
    const programs = () => new Set(["squares", "bricks"].map((loop) => source.program(loop)));
    expect(programs().size).toBe(1);
    const result = await searchOnWorker("s3", 1, rule, () => {
      for (const loop of ["squares", "bricks"]) source.charge(LOOP_PRICE, loop);
      expect(programs().size).toBe(2);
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
    expect(await searchOnWorker("sum", 3, rule, swap)).toEqual({ soups: 3, counts: {}, samples: {}, unsettled: [] });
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
    let cells = soupCells("small", index).map(([x, y]) => [x - 520 * (index & 1), y - 5 * index]);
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
  [{ seed: "", count: 1, threads: 0 }, RangeError, "threads is 0"],
  [{ seed: "", count: 1, signal: 1 }, TypeError, "signal is 1"],
  [{ seed: "", count: 1, rule: "B3/S23:T9,9" }, RuleError, "the unbounded plane"],
  [{ seed: "", count: 1, rule: "Brian's Brain" }, RuleError, "two states"],
])("a search with %j is refused", async (options, kind, message) => {
  await expect(searchSoups(options)).rejects.toThrow(kind);
  await expect(searchSoups(options)).rejects.toThrow(message);
});
