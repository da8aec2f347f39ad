// A copy of a field on the device. Its promises reject if the device fails, or once it has been destroyed.
import type { Area, Outline, SharedField } from "../engines/back-end.js";
import { type Edges, edgesOf, layoutOf } from "../engines/field/layout.js";
import { type Pausing, waitFor } from "../pausing.js";
import type { Partition } from "../threads/partitions.js";
import type { Device, Pass } from "./device.js";
import { jobOf, SWEEP, THREADS, wordsOf, workgroupsOf } from "./layout.js";
import { batchOperationsOf, type Pace } from "./pace.js";
import { PACKING_OPERATIONS } from "./packing-code.js";
import type { Shader } from "./shader.js";
import { bufferBytesOf, type Split, splitOf, wholeWords } from "./split.js";

/** A shader that a device has compiled. */
export interface Kernel extends Shader {
  readonly device: Device;
  readonly pipelines: Readonly<Record<"sweep" | "pack" | "unpack", GPUComputePipeline>>;
}

/** A partition with its buffers. The first two take turns to hold the cells. */
interface Part extends Partition {
  cells: GPUBuffer;
  spare: GPUBuffer;
  readonly reading: GPUBuffer;
}

export class DeviceField {
  /** Where the cells that it is given, and gives back, are in the field. */
  readonly homes: readonly Area[];
  readonly #kernel: Kernel;
  readonly #split: Split;
  readonly #edges: Edges;
  readonly #batchOperations: number;
  readonly #parts: Part[] = [];
  readonly #lifetime = new AbortController();

  /** @throws RangeError if the field cannot be cut to fit the device's buffers. */
  constructor(kernel: Kernel, field: Outline, pace: Pace) {
    const split = splitOf(field, kernel, kernel.device.mostBytes);
    if (!split) throw new RangeError("The field does not fit the device's buffers.");
    this.homes = split.partitions.map(({ home }) => home);
    this.#kernel = kernel;
    this.#split = split;
    this.#edges = edgesOf(field.grid);
    this.#batchOperations = batchOperationsOf(pace);
  }

  /** Makes the buffers, with no live cells. */
  allocate(): Promise<void> {
    return this.#kernel.device.allocate((create) => {
      for (const partition of this.#split.partitions) {
        const [cells, spare] = [0, 1].map(() => create(bufferBytesOf(partition, this.#kernel), "shaders"));
        this.#parts.push({ ...partition, cells, spare, reading: create(wholeWords(partition.home.size), "reading") });
      }
    });
  }

  /** Makes the buffers, and copies a field's cells to them. */
  *load(field: SharedField): Pausing {
    yield* waitFor(this.allocate());
    for (const part of this.#parts) {
      const bytes = yield* field.pack({ ...part.home, size: wholeWords(part.home.size) });
      yield* waitFor(this.#kernel.device.write(part.spare, bytes, this.#lifetime.signal));
    }
    yield* waitFor(this.#run(this.#parts.map((part) => this.#unpack(part, part.exchanges[0].takes))));
  }

  advance(generations: number): Promise<void> {
    return this.#run(this.#passes(generations));
  }

  /** Advances, and gives the cells of each of `homes`. */
  async cellsAfter(generations: number): Promise<Uint8Array[]> {
    await this.advance(generations);
    await this.#run(this.#parts.map((part) => this.#pack(part, part.exchanges[0].gives, part.spare)));
    const cells: Uint8Array[] = [];
    for (const { spare, reading, home } of this.#parts) {
      cells.push((await this.#kernel.device.read(spare, reading, this.#lifetime.signal)).subarray(0, home.size));
    }
    return cells;
  }

  /** Work that is under way ends with the batches that the device already has. */
  destroy(): void {
    this.#lifetime.abort();
    for (const { cells, spare, reading } of this.#parts) for (const buffer of [cells, spare, reading]) buffer.destroy();
  }

  #run(passes: Iterable<Pass>): Promise<void> {
    return this.#kernel.device.run(passes, this.#batchOperations, this.#lifetime.signal);
  }

  *#passes(generations: number): Generator<Pass> {
    const { halo } = this.#split;
    for (let left = generations; left > 0; left -= halo) {
      if (this.#parts.length > 1) yield* this.#exchange();
      for (const part of this.#parts) yield* this.#sweeps(part, Math.min(left, halo));
    }
  }

  /** Fills each halo from the neighbour's edge. */
  *#exchange(): Generator<Pass> {
    for (const [index, after] of this.#parts.entries()) {
      const before = this.#parts.at(index - 1) as Part;
      yield this.#pack(before, before.exchanges[2].gives, after.spare);
      yield this.#unpack(after, after.exchanges[1].takes);
      yield this.#pack(after, after.exchanges[1].gives, before.spare);
      yield this.#unpack(before, before.exchanges[2].takes);
    }
  }

  *#sweeps(part: Part, generations: number): Generator<Pass> {
    const [wraps, wall] = this.#edges;
    for (let left = generations; left > 0; left -= SWEEP) {
      [part.cells, part.spare] = [part.spare, part.cells];
      yield {
        pipeline: this.#kernel.pipelines.sweep,
        source: part.spare,
        result: part.cells,
        job: jobOf(part, [Math.min(left, SWEEP), Number(wraps), wall]),
        workgroups: workgroupsOf(part, this.#kernel),
        operations: THREADS * this.#kernel.operations,
      };
    }
  }

  #pack(part: Part, area: Area, result: GPUBuffer): Pass {
    const pipeline = this.#kernel.pipelines.pack;
    return { pipeline, source: part.cells, result, ...this.#packing(part, area, area.size / 4) };
  }

  /** From the part's spare buffer. */
  #unpack(part: Part, area: Area): Pass {
    const pipeline = this.#kernel.pipelines.unpack;
    const words = wordsOf(part, this.#kernel);
    return { pipeline, source: part.spare, result: part.cells, ...this.#packing(part, area, words) };
  }

  #packing(part: Part, { place, size }: Area, words: number): Pick<Pass, "job" | "workgroups" | "operations"> {
    const [x, line, width] = place;
    const { lines } = layoutOf(part.width, part.height);
    // An area may start before the first column or line.
    const details = [(x + part.width) % part.width, (line + lines) % lines, width, size / width / this.#kernel.layers];
    return {
      job: jobOf(part, details),
      workgroups: Math.ceil(words / THREADS),
      operations: THREADS * PACKING_OPERATIONS,
    };
  }
}
