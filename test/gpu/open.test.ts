// What needs no adapter. test/system/gpu has the runs on one.
import { expect, test, vi } from "vitest";
import { openGPU } from "../../src/gpu/index.js";
import { Life } from "../../src/index.js";

const adapterWith = (info, requestDevice) => ({ requestAdapter: async () => ({ info, requestDevice }) });

test("there is no GPU where the host has no WebGPU, has no adapter, or refuses", async () => {
  const refuse = vi.fn(() => Promise.reject(new Error("Blocked.")));
  const hosts = [undefined, { requestAdapter: async () => null }, { requestAdapter: refuse }, adapterWith({}, refuse)];
  for (const gpu of hosts) expect(await openGPU({ gpu })).toBeUndefined();
  expect(refuse).toHaveBeenCalledTimes(2);
});

test("a software adapter is not even asked for a device", async () => {
  const requestDevice = vi.fn();
  expect(await openGPU({ gpu: adapterWith({ isFallbackAdapter: true }, requestDevice) })).toBeUndefined();
  expect(requestDevice).not.toHaveBeenCalled();
});

test.each([
  [{ gpu: null }, "gpu is null, expected navigator.gpu, or create([]) from the webgpu package."],
  [{ gpu: { create() {} } }, "gpu is an object, expected navigator.gpu, or create([]) from the webgpu package."],
  [{ software: 1 }, "software is 1, expected a boolean."],
  [{ adapter: {} }, 'Unknown key "adapter" in options, expected one of gpu, software.'],
])("openGPU refuses %o", async (options, message) => {
  await expect(openGPU(options)).rejects.toEqual(new TypeError(message));
});

test("runAsync takes the lack of a GPU, and refuses anything else that openGPU did not give", async () => {
  const life = await new Life(["###"], { boundary: "unbounded" }).runAsync(1, { gpu: await openGPU() });
  for (const [gpu, kind] of [
    [openGPU(), "an object of type Promise"],
    [true, "true"],
    [null, "null"],
    [{ requestAdapter() {} }, "an object"],
  ]) {
    const message = `gpu is ${kind}, expected the result of await openGPU().`;
    await expect(life.runAsync(1, { gpu })).rejects.toEqual(new TypeError(message));
  }
  expect([life.generation, life.height]).toEqual([1, 3]);
});
