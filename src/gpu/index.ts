// The entry `wasm-life/gpu`.
import { checkFlag, checkOptions, mismatch } from "../arguments.js";
import { BACK_END, type BackEndSource } from "../engines/back-end.js";
import { errorOf } from "../faults.js";
import { findHost } from "../threads/host.js";
import type { LifeGPU } from "../types.js";
import { GPUBackEnd } from "./back-end.js";
import { Card } from "./card.js";
import { Device } from "./device.js";

export type { LifeGPU } from "../types.js";

export interface GPUOptions {
  /** WebGPU's entry point. By default `navigator.gpu`; in Node, pass `create([])` from the `webgpu` package. */
  gpu?: { requestAdapter(): Promise<unknown> } | undefined;
  /** Whether to accept an adapter that runs on the processor. It is slow, and is given every run it can do, for tests. */
  software?: boolean;
}

/**
 * Opens the graphics card, for the `gpu` option of `runAsync`.
 * @returns `undefined` where there is none, which that option accepts too.
 * @example
 * const gpu = await openGPU();
 * await life.runAsync(100_000, { gpu });
 */
export async function openGPU(options?: GPUOptions): Promise<LifeGPU | undefined> {
  const { gpu = globalThis.navigator?.gpu, software } = checkOptions("options", options, ["gpu", "software"]);
  const acceptsSoftware = checkFlag("software", software);
  if (gpu === undefined) return undefined;
  if (typeof gpu?.requestAdapter !== "function") {
    throw errorOf(TypeError, mismatch("gpu", gpu, "navigator.gpu, or create([]) from the webgpu package"));
  }
  // A host may have WebGPU and still refuse it, each in a way of its own.
  return open(gpu as GPU, acceptsSoftware).catch(() => undefined);
}

async function open(gpu: GPU, acceptsSoftware: boolean): Promise<(LifeGPU & BackEndSource) | undefined> {
  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter || (adapter.info.isFallbackAdapter && !acceptsSoftware)) return undefined;
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info;
  const { cores } = await findHost();
  const device = new Device(gpu, adapter, await adapter.requestDevice());
  await device.measureLatency();
  const card = new Card(device, isFallbackAdapter, cores);
  return {
    // A host may leave any of these empty.
    name: [vendor, architecture, description].filter(Boolean).join(" ") || "unnamed adapter",
    get cellUpdates() {
      return card.cellUpdates;
    },
    close: () => device.close(),
    [BACK_END]: (threads) => new GPUBackEnd(card, threads),
  };
}
