import { getEventListeners, once } from "node:events";
import threads from "node:worker_threads";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { Life } from "../../src/index.js";
import { runField, soup } from "../support/naive.js";
import {
  forceSplit,
  hasEnded,
  interrupt,
  leaveAllToWorkers,
  waitForWorkers,
  watchCheckpoints,
  watchWorkers,
} from "./support.js";

// This rule never settles. Under B3/S23 whole periods would be skipped, and a run could end before a slow worker had begun.
const randomField = () => Life.random({ width: 1500, height: 500, seed: 3, rule: "B34/S34" });
const fieldAt = (generation) => randomField().run(generation);
const NEVER_DONE = 10n ** 18n;

test("at every pause, reads show the generation that `generation` and the progress name", async () => {
  watchWorkers();
  forceSplit({ count: 3, halo: 16, checkpointInterval: 20 });
  leaveAllToWorkers();
  const life = randomField();
  const alone = life.clone();
  const seen = new Set();
  const onProgress = ({ completed, total, fraction }) => {
    expect([completed, total, fraction]).toEqual([life.exact.generation, 60n, life.generation / 60]);
    expect(life.equals(alone.run(life.generation - alone.generation))).toBe(true);
    expect(() => life.step()).toThrow(/runAsync/);
    seen.add(life.generation);
  };
  await life.runAsync(60, { threads: 3, onProgress });
  expect([...seen]).toEqual([0, 20, 40, 60]);
});

test("an abort leaves the last checkpoint, and ends the workers", async () => {
  const workers = watchWorkers();
  const checkpoints = watchCheckpoints();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 500 });
  const life = randomField();
  const controller = new AbortController();
  // The search for a cycle makes one early stop.
  const onProgress = () => checkpoints.count > 1 && controller.abort("enough");
  await expect(life.runAsync(NEVER_DONE, { threads: 2, signal: controller.signal, onProgress })).rejects.toBe("enough");
  expect(life.generation).toBeGreaterThanOrEqual(500);
  expect(life.step().equals(fieldAt(life.generation))).toBe(true);
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  await expect.poll(() => workers.map(hasEnded), { timeout: 30_000 }).toEqual([true, true]);
});

test("an abort does not wait for the next checkpoint", async () => {
  watchWorkers();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 1e9 });
  leaveAllToWorkers();
  const life = randomField();
  const signal = AbortSignal.timeout(500);
  await expect(life.runAsync(NEVER_DONE, { threads: 2, signal })).rejects.toHaveProperty("name", "TimeoutError");
  // The search for a cycle makes one early stop.
  expect(life.generation).toBeLessThan(100);
  expect(life.equals(fieldAt(life.generation))).toBe(true);
});

test("an error thrown by onProgress stops the run at a whole generation", async () => {
  watchWorkers();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 50 });
  leaveAllToWorkers();
  const life = randomField();
  const onProgress = ({ completed }) => {
    if (completed) throw new Error("from the callback");
  };
  await expect(life.runAsync(NEVER_DONE, { threads: 2, onProgress })).rejects.toThrow("from the callback");
  expect(life.generation).toBe(50);
  expect(life.equals(fieldAt(50))).toBe(true);
});

test("when a worker dies, one thread goes on from the last checkpoint", async () => {
  const workers = watchWorkers();
  const checkpoints = watchCheckpoints();
  forceSplit({ count: 3, halo: 16, checkpointInterval: 500 });
  const life = randomField();
  const controller = new AbortController();
  let diedAt = Infinity;
  const onProgress = () => {
    if (checkpoints.count) workers[1].terminate();
    if (workers.length && workers.every(hasEnded)) diedAt = Math.min(diedAt, life.generation);
    if (life.generation > diedAt + 1000) controller.abort("enough");
  };
  await expect(life.runAsync(NEVER_DONE, { threads: 3, signal: controller.signal, onProgress })).rejects.toBe("enough");
  expect(life.equals(fieldAt(life.generation))).toBe(true);
});

describe("one thread goes on with the right cells", () => {
  const rows = soup(200, 12, 1);
  const expected = runField(rows, "toroidal", 12);
  const cellsAfterRun = async () => (await new Life(rows).runAsync(12, { threads: 2 })).toArray();
  beforeEach(() => forceSplit({ count: 2, halo: 16, checkpointInterval: 4 }));

  test.each(["pack", "adopt"])("when a worker dies while the field is paused in %s", async (stage) => {
    const workers = watchWorkers();
    const interrupted = interrupt(stage, function* (job) {
      yield job.next().value;
      workers[1].terminate();
      yield once(workers[1], "exit");
      return yield* job;
    });
    expect(await cellsAfterRun()).toEqual(expected);
    expect(interrupted).toHaveBeenCalledOnce();
  });

  test("when the host refuses the memory for the workers' copies", async () => {
    watchWorkers();
    const interrupted = interrupt("pack", () => {
      throw new RangeError("Array buffer allocation failed");
    });
    expect(await cellsAfterRun()).toEqual(expected);
    expect(interrupted).toHaveBeenCalledOnce();
  });

  test("when the host will not post a job, and no more workers are tried", async () => {
    watchWorkers();
    const post = vi.mocked(threads.Worker.prototype.postMessage).mockImplementation(() => {
      throw new DOMException("A module could not be cloned.", "DataCloneError");
    });
    expect(await cellsAfterRun()).toEqual(expected);
    expect(post).toHaveBeenCalledOnce();
  });
});

test("a worker that has died while idle is not given the next run", async () => {
  const workers = watchWorkers();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 50 });
  leaveAllToWorkers();
  const life = await randomField().runAsync(1, { threads: 2 });
  await Promise.all(workers.map((worker) => worker.terminate()));
  expect((await life.runAsync(1, { threads: 2 })).equals(fieldAt(2))).toBe(true);
  expect(new Set(workers).size).toBe(4);
});

test.each([
  ["throws", () => ({ module: "no module" })],
  ["never answers", () => ({ exchanges: [{}], ports: [new threads.MessageChannel().port1] })],
])("a worker that %s at the start loses no cells", async (_, spoil) => {
  const workers = watchWorkers();
  const post = vi.mocked(threads.Worker.prototype.postMessage);
  const send = post.getMockImplementation();
  post.mockImplementationOnce(function (job) {
    const spoilt = { ...job, ports: [], ...spoil() };
    send.call(this, spoilt, spoilt.ports);
  });
  forceSplit({ count: 2, halo: 16, checkpointInterval: 100 });
  const life = await randomField().runAsync(20_000, { threads: 2 });
  expect(life.equals(fieldAt(20_000))).toBe(true);
  expect(workers).not.toHaveLength(0);
});

test.each([
  ["a small field", { width: 200, height: 200 }, 50_000, 16],
  ["a short run", { width: 4096, height: 4096 }, 20, 16],
  ["the plane", { width: 256, height: 256, boundary: "unbounded" }, 1000, 16],
  ["a Klein bottle", { width: 4096, height: 4096, boundary: "kleinBottle" }, 100, 16],
  ["a machine with one core", { width: 4096, height: 4096 }, 400, 1],
])("%s stays on one thread", async (_, options, generations, cores) => {
  const workers = watchWorkers(cores);
  const life = await Life.random({ ...options, seed: 1 }).runAsync(generations, { threads: 8 });
  expect(life.generation).toBe(generations);
  expect(workers).toEqual([]);
});

test("a field that sleeps stays on one thread", async () => {
  const workers = watchWorkers();
  const life = Life.parse("bo$2bo$3o!", { boundary: "toroidal", width: 4096, height: 4096 }).run(3);
  await life.runAsync(900, { threads: 8 });
  expect(workers).toEqual([]);
});

test("workers hand a field back once it is quiet, and take it up again when it is busy", async () => {
  watchWorkers();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 10 });
  const shares = waitForWorkers();
  // Under Seeds, a few cells grow until they fill the field.
  const life = Life.parse("2o$2bo$o!", { rule: "B2/S", boundary: "toroidal", width: 512, height: 512 });
  const expected = life.clone().run(500);
  await life.runAsync(500, { threads: 2 });
  expect(life.equals(expected)).toBe(true);
  expect(shares[0]).toEqual([500n, 480n]);
  expect(shares.at(-1)[0]).toBeLessThan(450n);
  expect(shares.at(-1)[1]).toBe(0n);
});

test("a run takes no more threads than there are cores", async () => {
  const workers = watchWorkers(3);
  leaveAllToWorkers();
  await Life.random({ width: 4096, height: 4096, seed: 1 }).runAsync(400, { threads: 10n ** 30n });
  expect(workers).toHaveLength(3);
});

test("the next run reuses the workers, and idle ones end", async () => {
  const workers = watchWorkers();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 50 });
  leaveAllToWorkers();
  const life = randomField();
  await expect
    .poll(() => life.runAsync(1, { threads: 2 }).then(() => workers.length > new Set(workers).size), {
      timeout: 30_000,
    })
    .toBe(true);
  await expect.poll(() => workers.every(hasEnded), { timeout: 30_000 }).toBe(true);
  await life.runAsync(10, { threads: 2 });
  expect(life.equals(fieldAt(life.generation))).toBe(true);
});
