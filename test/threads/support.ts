import os from "node:os";
import threads from "node:worker_threads";
import { onTestFinished, vi } from "vitest";
import { WorkerGroup } from "../../src/threads/group.js";
import * as splits from "../../src/threads/split.js";

function untilTestEnds(spy) {
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Claims this many cores, whatever the machine has, and lists the workers that are given a job. */
export function watchWorkers(cores = 16) {
  const workers = [];
  const { postMessage } = threads.Worker.prototype;
  untilTestEnds(vi.spyOn(os, "availableParallelism")).mockReturnValue(cores);
  untilTestEnds(vi.spyOn(threads.Worker.prototype, "postMessage")).mockImplementation(function (...message) {
    workers.push(this);
    postMessage.apply(this, message);
  });
  return workers;
}

/** Splits even a tiny field, so that the naive stepper can check it. */
export function forceSplit(split) {
  untilTestEnds(vi.spyOn(splits, "chooseSplit")).mockReturnValue(split);
}

/** Makes even a tiny field look worth sharing, and leaves the choice to the library. */
export function inflateWork() {
  const { chooseSplit } = splits;
  untilTestEnds(vi.spyOn(splits, "chooseSplit")).mockImplementation((field, generations, threads) =>
    chooseSplit({ ...field, generationWork: 1e8 }, generations, threads),
  );
}

/** Keeps the main thread from stepping at all: a run that the workers do not finish is an error. */
export function leaveAllToWorkers() {
  const { advance } = WorkerGroup.prototype;
  untilTestEnds(vi.spyOn(WorkerGroup.prototype, "advance")).mockImplementation(function* (field, run, left) {
    const deadline = Date.now() + 30_000;
    while (run.left > left) {
      if (Date.now() > deadline) throw new Error("The workers did not finish the run.");
      for (const pause of advance.call(this, field, run, left)) yield typeof pause === "number" ? Infinity : pause;
      yield Infinity;
    }
  });
}

/** Waits for the workers to take their first share of a run, and lists the generations left before and after each. */
export function waitForWorkers() {
  const shares = [];
  const { advance } = WorkerGroup.prototype;
  untilTestEnds(vi.spyOn(WorkerGroup.prototype, "advance")).mockImplementation(function* (field, run, left) {
    const before = run.left;
    run.slice = 20_000;
    do {
      yield* advance.call(this, field, run, left);
      if (run.left < before) shares.push([before, run.left]);
      else if (!shares.length) yield Infinity;
    } while (!shares.length);
  });
  return shares;
}

/** Keeps the main thread from stepping until the workers are dismissed, as they are at once if none are wanted. */
export function waitForAnyWorkers() {
  const { advance } = WorkerGroup.prototype;
  const dismissals = untilTestEnds(vi.spyOn(WorkerGroup.prototype, "dismiss"));
  untilTestEnds(vi.spyOn(WorkerGroup.prototype, "advance")).mockImplementation(function* (field, run, left) {
    while (run.left > left && !dismissals.mock.contexts.includes(this)) {
      yield* advance.call(this, field, run, left);
      yield Infinity;
    }
  });
}

/** Waits for the workers' first call of a field's "pack" or "adopt", and has `replace` do that job instead. */
export function interrupt(method, replace) {
  const interrupted = vi.fn(replace);
  const isWaiting = () => !interrupted.mock.calls.length;
  const { advance } = WorkerGroup.prototype;
  untilTestEnds(vi.spyOn(WorkerGroup.prototype, "advance")).mockImplementation(function* (field, run, left) {
    const call = (...args) => (isWaiting() ? interrupted(field[method](...args)) : field[method](...args));
    do {
      yield* advance.call(this, { ...field, [method]: call }, run, left);
      yield Infinity;
    } while (isWaiting());
  });
  return interrupted;
}

/** Counts the checkpoints that workers have handed in, and otherwise lets the run be. */
export function watchCheckpoints() {
  const seen = { count: 0 };
  const { advance } = WorkerGroup.prototype;
  untilTestEnds(vi.spyOn(WorkerGroup.prototype, "advance")).mockImplementation(function* (field, run, left) {
    let before = run.left;
    for (const work of advance.call(this, field, run, left)) {
      if (run.left !== before) seen.count++;
      before = run.left;
      yield work;
    }
  });
  return seen;
}

export const hasEnded = (worker) => worker.threadId === -1;
