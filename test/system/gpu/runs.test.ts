// Runs on a software adapter that fails in each way that WebGPU allows, or that shares its time.
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { openGPU } from "../../../src/gpu/index.js";
import * as paces from "../../../src/gpu/pace.js";
import { Life } from "../../../src/index.js";
import { runField, soup } from "../../support/naive.js";
import { watchWorkers } from "../../threads/support.js";
import { GPUBuffer, GPUComputePassEncoder, GPUDevice, GPUQueue, replace, replaceGetter, webgpu } from "./adapter.js";

const open = () => openGPU({ gpu: webgpu, software: true });
const soupOf = (options) => Life.random({ width: 200, height: 150, seed: 1, ...options });
const checkpointEvery = (generations) => replaceGetter(paces.Estimate, "checkpointInterval", () => generations);

let gpu = null;
beforeAll(async () => {
  gpu = await open();
  await soupOf().runAsync(1, { gpu });
  return () => gpu.close();
}, 60_000);

/** Runs a board, compares it with `run`, and gives the cell updates that the device did. */
async function updatesIn(life, generations, options = { gpu }) {
  const twin = life.clone().run(generations);
  const before = options.gpu.cellUpdates;
  await life.runAsync(generations, options);
  expect([life.equals(twin), life.exact]).toEqual([true, twin.exact]);
  return Number(options.gpu.cellUpdates - before);
}

test.each(["toroidal", "bounded"])("each checkpoint of a %s field is that of the naive stepper", async (boundary) => {
  checkpointEvery(16);
  const rows = soup(37, 21, 1);
  const life = new Life(rows, { boundary });
  const seen = new Map();
  await updatesIn(life, 70, { gpu, onProgress: ({ completed }) => seen.set(Number(completed), life.toArray()) });
  expect([...seen]).toEqual(
    [0, 16, 32, 48, 70].map((generation) => [generation, runField(rows, boundary, generation)]),
  );
});

test("a dense pattern on the plane runs on the device", async () => {
  const life = Life.random({ width: 1500, height: 1500, boundary: "unbounded", seed: 1 });
  expect(await updatesIn(life, 300)).toBeGreaterThan(1500 * 1500 * 100);
});

test("a vast run finds a cycle of any period, and keeps its cells on the device between stops", async () => {
  const buffers = replace(GPUDevice, "createBuffer");
  // The glider is back after 1,212 generations. Long strides alone would take hundreds of stops to meet that.
  const life = Life.parse("bo$2bo$3o!", { boundary: "toroidal", width: 303, height: 101 });
  const generations = (await updatesIn(life, 10n ** 18n + 3n)) / 303 / 101;
  expect([generations > 1212, generations < 20_000]).toEqual([true, true]);
  // Three buffers, before the skip and after it.
  expect(buffers).toHaveBeenCalledTimes(6);
});

test("a run that will end anyway seldom stops to look for a cycle", async () => {
  const mappings = replace(GPUBuffer, "mapAsync");
  expect(await updatesIn(soupOf({ width: 90, height: 400 }), 3000)).toBe(3000 * 90 * 400);
  expect(mappings.mock.calls.length).toBeLessThan(5);
});

test.each([
  ["a Klein bottle", { boundary: "kleinBottle" }],
  ["a shifted torus", { rule: "B3/S23:T200+7,150" }],
  ["a tube", { boundary: "tube" }],
  ["a wide rule", { rule: "Bosco" }],
])("%s runs on the processor", async (_, options) => {
  expect(await updatesIn(soupOf(options), 20)).toBe(0);
});

test("what the device cannot do is shared between threads", async () => {
  const workers = watchWorkers();
  expect(await updatesIn(soupOf({ rule: "Bosco", width: 1500, height: 1500 }), 150, { gpu, threads: 2 })).toBe(0);
  expect(workers).toHaveLength(2);
});

test("runs can share a device", async () => {
  checkpointEvery(16);
  const boards = [soupOf(), soupOf({ width: 99, boundary: "walled" }), soupOf({ height: 600, boundary: "bounded" })];
  const before = gpu.cellUpdates;
  await Promise.all(boards.map((life) => updatesIn(life, 100)));
  expect(gpu.cellUpdates - before).toBe(100n * (200n * 150n + 99n * 150n + 200n * 600n));
});

test("no batch is longer than the pace allows, even if a sweep must be cut", async () => {
  const limit = vi.spyOn(paces, "batchOperationsOf").mockReturnValue(2e6);
  onTestFinished(() => limit.mockRestore());
  const batches = [0];
  replace(
    GPUComputePassEncoder,
    "dispatchWorkgroups",
    (dispatch, count) => batches.push(batches.pop() + count) && dispatch(count),
  );
  replace(GPUQueue, "submit", (submit, commands) => batches.push(0) && submit(commands));
  expect(await updatesIn(soupOf({ width: 960, height: 960 }), 32)).toBe(32 * 960 * 960);
  // A sweep has 20 workgroups, of which a batch has room for two or three. Those that pack are far smaller.
  expect(batches.filter((count) => count && count <= 3).length).toBeGreaterThanOrEqual(14);
  expect(Math.max(...batches)).toBeLessThanOrEqual(64);
});

test.each([
  ["refuses a dispatch", GPUComputePassEncoder, "dispatchWorkgroups", (dispatch) => dispatch(2 ** 20)],
  ["refuses a write", GPUQueue, "writeBuffer", (write, buffer, _, bytes) => write(buffer, 2 ** 30, bytes)],
  ["throws", GPUQueue, "submit", () => JSON.parse("")],
  ["cannot map a buffer", GPUBuffer, "mapAsync", () => Promise.reject(new Error("Lost."))],
])(
  "if the device %s once, at any point, the processor carries on from the checkpoint",
  async (_, owner, name, fail) => {
    checkpointEvery(16);
    let untilFailure = 0;
    replace(owner, name, (original, ...args) => (untilFailure-- ? original : fail.bind(null, original))(...args));
    const delivered = new Set();
    for (let at = 0; !delivered.has(48) && at < 50; at++) {
      untilFailure = at;
      delivered.add((await updatesIn(soupOf(), 48)) / 200 / 150);
    }
    expect([...delivered]).toEqual([0, 16, 32, 48]);
  },
);

test("a field that the device has no memory for runs on the processor, and the next on the device", async () => {
  const spy = replace(GPUDevice, "createBuffer", (create, buffer) => create({ ...buffer, size: 2 ** 40 }));
  expect(await updatesIn(soupOf(), 20)).toBe(0);
  spy.mockRestore();
  expect(await updatesIn(soupOf(), 20)).toBe(20 * 200 * 150);
});

test.each([
  ["does not compile", (code) => `${code} }`],
  ["has one wrong gate", (code) => code.replace(/ \^ (?![\s\S]* \^ )/, " | ")],
  ["is wrong only at walls", (code) => code.replace("~kept * wall", "vec4u()")],
])("a shader that %s is never used", async (_, spoil) => {
  const modules = replace(GPUDevice, "createShaderModule", (create, { code }) => create({ code: spoil(code) }));
  const gpu = await open();
  onTestFinished(() => gpu.close());
  for (const boundary of ["toroidal", "walled"]) expect(await updatesIn(soupOf({ boundary }), 20, { gpu })).toBe(0);
  expect(modules).toHaveBeenCalledOnce();
});

test("close() while a shader is compiled leaves the run to the processor", async () => {
  const gpu = await open();
  const modules = replace(GPUDevice, "createShaderModule", (create, module) => {
    queueMicrotask(gpu.close);
    return create(module);
  });
  expect(await updatesIn(soupOf(), 20, { gpu })).toBe(0);
  expect(modules).toHaveBeenCalledOnce();
});

test("an abort stops the feeding of the device, and frees its buffers", async () => {
  checkpointEvery(2 ** 40);
  const made = replace(GPUDevice, "createBuffer");
  const freed = replace(GPUBuffer, "destroy");
  const controller = new AbortController();
  const submits = replace(GPUQueue, "submit", (submit, commands) => {
    if (submits.mock.calls.length === 3) queueMicrotask(() => controller.abort("stop"));
    submit(commands);
  });
  const life = soupOf({ width: 2000, height: 2000 });
  await expect(life.runAsync(999, { gpu, signal: controller.signal })).rejects.toBe("stop");
  expect(life.equals(soupOf({ width: 2000, height: 2000 }))).toBe(true);
  expect(new Set(freed.mock.contexts)).toEqual(new Set(made.mock.results.map(({ value }) => value)));
  // This waits behind all that the device was given.
  expect(await updatesIn(soupOf(), 1)).toBe(200 * 150);
  expect(submits.mock.calls.length).toBeLessThanOrEqual(3 + 4);
});
