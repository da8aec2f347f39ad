// All that speaks to WebGPU. Two things in its specification could cost cells, and are dealt with here:
//
// - A call that fails does not throw, and later ones go on with stale data. So every call is made in error scopes.
// - A lost device reports no errors, and its work seems to end well. Only mapping fails, so only a mapping gives cells.

import type { Pausing } from "../pausing.js";
import { remembering } from "../rules/lists.js";
import { finishAsync } from "../turns.js";
import { batchesOf, type Dispatch, type Extent, MOST_DISPATCHES } from "./batches.js";
import { timeOf } from "./pace.js";

// Node has no globals for these flags.
const [MAP_READ, COPY_SRC, COPY_DST, UNIFORM, STORAGE] = [1, 4, 8, 64, 128];
const COMPUTE = 4;
const READ = 1;
const ERRORS: readonly GPUErrorFilter[] = ["validation", "out-of-memory", "internal"];

const JOB_BYTES = 32;
/** Every device allows this alignment. */
const JOB_STRIDE = 256;
/** Copying more at once would hold up the event loop. */
const PIECE_BYTES = 2 ** 22;
const LATENCY_TRIES = 3;

/** A shader's run over one buffer, into another. */
export interface Pass extends Extent {
  readonly pipeline: GPUComputePipeline;
  readonly source: GPUBuffer;
  readonly result: GPUBuffer;
  /** From `jobOf`. */
  readonly job: readonly number[];
}

/** Its promises reject if the device has met an error, or is lost. */
export class Device {
  /** The size of the largest buffer. */
  readonly mostBytes: number;
  isLost = false;
  /** As in a `Pace`. */
  latency = Infinity;
  /** Node's `webgpu` package shuts down once this has been collected. */
  readonly gpu: GPU;
  readonly #device: GPUDevice;
  readonly #bindings: GPUBindGroupLayout;
  readonly #jobs: GPUBuffer;

  constructor(gpu: GPU, adapter: GPUAdapter, device: GPUDevice) {
    this.gpu = gpu;
    this.#device = device;
    const limits = [adapter, device].flatMap(({ limits }) => [
      limits.maxStorageBufferBindingSize,
      limits.maxBufferSize,
    ]);
    this.mostBytes = Math.min(...limits);
    const buffers: GPUBufferBindingLayout[] = [
      { type: "uniform", hasDynamicOffset: true },
      { type: "read-only-storage" },
      { type: "storage" },
    ];
    const entries = buffers.map((buffer, binding) => ({ binding, visibility: COMPUTE, buffer }));
    this.#bindings = device.createBindGroupLayout({ entries });
    this.#jobs = device.createBuffer({ size: MOST_DISPATCHES * JOB_STRIDE, usage: UNIFORM | COPY_DST });
    device.lost.then(() => {
      this.isLost = true;
    });
  }

  /** To be called before any run, whose stepping would delay the answers. */
  async measureLatency(): Promise<void> {
    for (let tries = 0; tries < LATENCY_TRIES; tries++) {
      this.latency = Math.min(this.latency, await timeOf(() => this.#checked(() => this.#submit([]))));
    }
  }

  close(): void {
    this.isLost = true;
    this.#device.destroy();
  }

  /** The scopes are closed before any wait, so runs that share the device never see each other's errors. */
  async #checked<Result>(calls: () => Result | Promise<Result>): Promise<Result> {
    if (this.isLost) throw new Error("The device is lost.");
    for (const filter of ERRORS) this.#device.pushErrorScope(filter);
    const called = (async () => calls())();
    const [result, ...errors] = await Promise.all([called, ...ERRORS.map(() => this.#device.popErrorScope())]);
    for (const error of errors) if (error) throw new Error(error.message);
    return result;
  }

  compile(code: string, entryPoints: readonly string[]): Promise<GPUComputePipeline[]> {
    const device = this.#device;
    return this.#checked(() => {
      const module = device.createShaderModule({ code });
      const layout = device.createPipelineLayout({ bindGroupLayouts: [this.#bindings] });
      return Promise.all(
        entryPoints.map((entryPoint) => device.createComputePipelineAsync({ layout, compute: { module, entryPoint } })),
      );
    });
  }

  /** `make` is given a way to make buffers: for shaders, or to read those through. */
  allocate(make: (create: (size: number, use: "shaders" | "reading") => GPUBuffer) => void): Promise<void> {
    const usages = { shaders: STORAGE | COPY_SRC | COPY_DST, reading: MAP_READ | COPY_DST };
    return this.#checked(() => make((size, use) => this.#device.createBuffer({ size, usage: usages[use] })));
  }

  /** The bytes must fill whole words. */
  async write(buffer: GPUBuffer, bytes: Uint8Array, signal: AbortSignal): Promise<void> {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      signal.throwIfAborted();
      const piece = bytes.subarray(at, at + PIECE_BYTES) as Uint8Array<ArrayBuffer>;
      await this.#checked(() => this.#device.queue.writeBuffer(buffer, at, piece));
    }
  }

  /** As many bytes as `through` holds, from the start of a buffer. */
  async read(buffer: GPUBuffer, through: GPUBuffer, signal: AbortSignal): Promise<Uint8Array> {
    signal.throwIfAborted();
    await this.#checked(() => {
      const encoder = this.#device.createCommandEncoder();
      encoder.copyBufferToBuffer(buffer, 0, through, 0, through.size);
      this.#device.queue.submit([encoder.finish()]);
      return through.mapAsync(READ);
    });
    return finishAsync(takeMapped(through), signal);
  }

  /** Does passes in order, in batches of at most so many operations. One batch waits behind the one in hand, and no more. */
  async run(passes: Iterable<Pass>, batchOperations: number, signal: AbortSignal): Promise<void> {
    let previous: Promise<unknown> | undefined;
    for (const batch of batchesOf(passes, batchOperations)) {
      signal.throwIfAborted();
      const done = this.#checked(() => this.#submit(batch));
      // Its failure is met in the next round, or does not matter because this one has failed.
      done.catch(() => {});
      await previous;
      previous = done;
    }
    await previous;
  }

  #submit(batch: readonly Dispatch<Pass>[]): Promise<unknown> {
    const device = this.#device;
    const bindGroupOf = remembering((source: GPUBuffer) =>
      remembering((result: GPUBuffer) => {
        const resources = [{ buffer: this.#jobs, size: JOB_BYTES }, { buffer: source }, { buffer: result }];
        const entries = resources.map((resource, binding) => ({ binding, resource }));
        return device.createBindGroup({ layout: this.#bindings, entries });
      }),
    );
    // Deno crashes on a write of no bytes.
    const jobs = new Uint32Array((Math.max(batch.length, 1) * JOB_STRIDE) / 4);
    const encoder = device.createCommandEncoder();
    const commands = encoder.beginComputePass();
    for (const [index, [{ pipeline, source, result, job }, first, count]] of batch.entries()) {
      jobs.set([first, ...job], (index * JOB_STRIDE) / 4);
      commands.setPipeline(pipeline);
      commands.setBindGroup(0, bindGroupOf(source)(result), [index * JOB_STRIDE]);
      commands.dispatchWorkgroups(count);
    }
    commands.end();
    // The queue keeps its order, so this does not disturb a batch that is still to run.
    device.queue.writeBuffer(this.#jobs, 0, jobs);
    device.queue.submit([encoder.finish()]);
    return device.queue.onSubmittedWorkDone();
  }
}

/** It throws if the buffer is destroyed in a pause, and so no longer mapped. */
function* takeMapped(buffer: GPUBuffer): Pausing<Uint8Array> {
  const bytes = new Uint8Array(buffer.size);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const size = Math.min(PIECE_BYTES, bytes.length - at);
    bytes.set(new Uint8Array(buffer.getMappedRange(at, size)), at);
    yield size;
  }
  buffer.unmap();
  return bytes;
}
