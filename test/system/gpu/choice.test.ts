// Which runs go to an adapter that is not software. The software adapter poses as one. As it is, it is far slower than
// the processor, and it is far faster once the processor's work is overstated.
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { BasicField } from "../../../src/engines/field/basic.js";
import { GPUBackEnd } from "../../../src/gpu/back-end.js";
import { Candidate } from "../../../src/gpu/candidate.js";
import { openGPU } from "../../../src/gpu/index.js";
import { Estimate } from "../../../src/gpu/pace.js";
import { boardOf, Life } from "../../../src/life.js";
import { DRIFT } from "../../cli/support.js";
import { forceSplit, watchCheckpoints, watchWorkers } from "../../threads/support.js";
import { GPUBuffer, GPUDevice, replace, replaceGetter, webgpu } from "./adapter.js";
import { disguised } from "./trials.js";

/** Its soups never settle. */
const RULE = "B34/S34";
const soupOf = (side) => Life.random({ width: side, height: side, rule: RULE, seed: 1 });
const open = () => openGPU({ gpu: disguised(webgpu, { isFallbackAdapter: false }) });
const isRight = (life) => life.equals(soupOf(life.width).run(life.generation));

function overstateWork() {
  replaceGetter(BasicField, "generationWork", (work) => 1e5 * work);
  replaceGetter(Estimate, "checkpointInterval", () => 32);
  // The processor takes the first slice of a run, which must not be all of it.
  replace(GPUBackEnd, "advance", (advance, field, run, until) =>
    advance(field, Object.assign(run, { slice: 1e4 }), until),
  );
}

let gpu = null;
let candidate = null;
beforeAll(async () => {
  gpu = await open();
  const time = vi.spyOn(Candidate.prototype, "time");
  for (const life = soupOf(2048); !time.mock.calls.length; ) await life.runAsync(100, { gpu });
  [candidate] = time.mock.contexts;
  await candidate.preparing;
  time.mockRestore();
  return () => gpu.close();
}, 60_000);

test("short runs, small fields, and fields that are or soon grow quiet do not even compile a shader", async () => {
  const modules = replace(GPUDevice, "createShaderModule");
  const gpu = await open();
  onTestFinished(() => gpu.close());
  await soupOf(4096).runAsync(4, { gpu });
  await soupOf(200).runAsync(200_000, { gpu });
  await Life.parse("bo$2bo$3o!", { width: 8192, height: 8192, boundary: "toroidal" }).runAsync(900, { gpu });
  await Life.random({ width: 300, height: 300, rule: "tlife", boundary: "bounded", seed: 1 }).runAsync(1e12, { gpu });
  expect(modules).not.toHaveBeenCalled();
  await soupOf(4096).runAsync(500, { gpu });
  expect(modules).toHaveBeenCalledOnce();
});

test("an adapter that has proved slower than the processor is given nothing", async () => {
  const buffers = replace(GPUDevice, "createBuffer");
  await soupOf(2048).runAsync(500, { gpu });
  expect([candidate.pace.operation > 0, buffers.mock.calls.length, gpu.cellUpdates]).toEqual([true, 0, 0n]);
});

test("a faster one takes a busy field, and gives it back once it is quiet", async () => {
  overstateWork();
  // Every cell drifts to the right, so this field is empty from generation 256.
  const options = { width: 256, height: 4096, boundary: "bounded", rule: DRIFT, seed: 1 };
  for (const before = gpu.cellUpdates; gpu.cellUpdates === before; ) await Life.random(options).runAsync(200, { gpu });
  const before = gpu.cellUpdates;
  const life = await Life.random(options).runAsync(200, { gpu });
  expect(life.equals(Life.random(options).run(200))).toBe(true);
  await life.runAsync(799, { gpu });
  const onDevice = Number(gpu.cellUpdates - before) / 256 / 4096;
  expect([onDevice > 200, onDevice < 400, life.population]).toEqual([true, true, 0]);
});

test("workers make way for a shader that gets ready in mid-run, which must beat them all", async () => {
  overstateWork();
  watchWorkers(4);
  forceSplit({ count: 2, halo: 16, checkpointInterval: 16 });
  const gpu = await open();
  onTestFinished(() => gpu.close());
  const comparisons = replace(Estimate, "beats");
  // The search for a cycle never stops this run, so only the back end can interrupt the workers.
  replaceGetter(GPUBackEnd, "leastStride", () => 1e9);
  const controller = new AbortController();
  const onProgress = () => gpu.cellUpdates && controller.abort("done");
  const life = soupOf(512);
  await expect(life.runAsync(1e9, { gpu, threads: 8, onProgress, signal: controller.signal })).rejects.toBe("done");
  expect(isRight(life)).toBe(true);
  const { generationWork } = boardOf("life", life).engine;
  expect(comparisons.mock.lastCall[0]).toBe(generationWork / 4);
});

test("the device and workers can take turns", async () => {
  overstateWork();
  watchWorkers();
  forceSplit({ count: 2, halo: 16, checkpointInterval: 16 });
  const checkpoints = watchCheckpoints();
  // Each is in turn until it has handed in a checkpoint, and the workers go first.
  let turn = 0;
  let last = [0, gpu.cellUpdates];
  replace(Estimate, "beats", (beats, ...args) => turn % 2 === 1 && beats(...args));
  const controller = new AbortController();
  const onProgress = () => {
    const latest = [checkpoints.count, gpu.cellUpdates];
    if (latest[turn % 2] > last[turn % 2]) turn++;
    last = latest;
    if (turn === 5) controller.abort("done");
  };
  const life = soupOf(512);
  await expect(life.runAsync(1e9, { gpu, threads: 2, onProgress, signal: controller.signal })).rejects.toBe("done");
  expect(isRight(life)).toBe(true);
});

test("a device that turns out slower than its timing is dropped, and later timed again", async () => {
  overstateWork();
  let lateness = 0;
  const { now } = performance;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now.call(performance) + lateness);
  onTestFinished(() => clock.mockRestore());
  const mappings = replace(GPUBuffer, "mapAsync", (map, mode) => {
    lateness += 1e9;
    return map(mode);
  });
  const timings = replace(Candidate, "time", () => {});
  const before = gpu.cellUpdates;
  const life = await soupOf(2048).runAsync(100, { gpu });
  expect([isRight(life), gpu.cellUpdates - before, candidate.pace]).toEqual([true, 2048n ** 2n * 32n, undefined]);
  for (const spy of [mappings, timings]) spy.mockRestore();
  await life.runAsync(100, { gpu });
  await candidate.preparing;
  await life.runAsync(50, { gpu });
  expect(gpu.cellUpdates - before).toBeGreaterThan(2048n ** 2n * 32n);
});
