// All that speaks to WebGPU. Two things in its specification could cost cells, and are dealt with here:
//
// - A call that fails does not throw, and later ones go on with stale data. So every call is made in error scopes.
// - A lost device reports no errors, and its work seems to end well. Only mapping fails, so only a mapping gives cells.

import { remembering } from "../rules/lists.js";

// Node has no globals for these flags.
const [MAP_READ, COPY_SRC, COPY_DST, UNIFORM, STORAGE] = [1, 4, 8, 64, 128];
const COMPUTE = 4;
const READ = 1;
const ERRORS: readonly GPUErrorFilter[] = ["validation", "out-of-memory", "internal"];

// Every device allows these.
const MOST_WORKGROUPS = 65_535;
const JOB_STRIDE = 256;
/** Half of the least limit on a binding, since copying more at once would hold up the event loop. */
const MOST_BYTES = 2 ** 26;

const JOB_BYTES = 32;
const MOST_DISPATCHES = 512;

/** A shader's run over one buffer, into another. */
export interface Pass {
  readonly pipeline: GPUComputePipeline;
  readonly source: GPUBuffer;
  readonly result: GPUBuffer;
  /** From `jobOf`. */
  readonly job: readonly number[];
  readonly workgroups: number;
  /** Of each workgroup. */
  readonly operations: number;
}

/** Some of the workgroups of a pass. */
type Dispatch = readonly [pass: Pass, first: number, count: number];

/** Its promises reject if the device has met an error, or is lost. */
export class Device {
  /** The size of the largest buffer. */
  readonly mostBytes: number;
  isLost = false;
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
    this.mostBytes = Math.min(MOST_BYTES, ...limits);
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
  write(buffer: GPUBuffer, bytes: Uint8Array): Promise<void> {
    return this.#checked(() => this.#device.queue.writeBuffer(buffer, 0, bytes as Uint8Array<ArrayBuffer>));
  }

  /** As many bytes as `through` holds, from the start of a buffer. */
  read(buffer: GPUBuffer, through: GPUBuffer): Promise<Uint8Array> {
    return this.#checked(async () => {
      const encoder = this.#device.createCommandEncoder();
      encoder.copyBufferToBuffer(buffer, 0, through, 0, through.size);
      this.#device.queue.submit([encoder.finish()]);
      await through.mapAsync(READ);
      const bytes = new Uint8Array(through.getMappedRange()).slice();
      through.unmap();
      return bytes;
    });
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

  #submit(batch: readonly Dispatch[]): Promise<unknown> {
    const device = this.#device;
    const bindGroupOf = remembering((source: GPUBuffer) =>
      remembering((result: GPUBuffer) => {
        const resources = [{ buffer: this.#jobs, size: JOB_BYTES }, { buffer: source }, { buffer: result }];
        const entries = resources.map((resource, binding) => ({ binding, resource }));
        return device.createBindGroup({ layout: this.#bindings, entries });
      }),
    );
    const jobs = new Uint32Array((batch.length * JOB_STRIDE) / 4);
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

/** A driver's watchdog resets a device that is busy with one batch for two seconds, so even a pass may be cut. */
function* batchesOf(passes: Iterable<Pass>, mostOperations: number): Generator<Dispatch[]> {
  let batch: Dispatch[] = [];
  let operations = 0;
  for (const pass of passes) {
    const most = Math.min(Math.ceil(mostOperations / pass.operations), MOST_WORKGROUPS);
    for (let first = 0; first < pass.workgroups; first += most) {
      const count = Math.min(most, pass.workgroups - first);
      if (batch.length === MOST_DISPATCHES || (operations && operations + count * pass.operations > mostOperations)) {
        yield batch;
        [batch, operations] = [[], 0];
      }
      batch.push([pass, first, count]);
      operations += count * pass.operations;
    }
  }
  yield batch;
}
