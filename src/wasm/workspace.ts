import { instantiateSync } from "@assemblyscript/loader";
import type { instantiate } from "../../build/kernel.js";
import { LimitError } from "../errors.js";
import { kernelModule } from "./module.js";

/** The exports of assembly/index.ts. Its booleans arrive as 0 and 1. */
export type Exports = Awaited<ReturnType<typeof instantiate>>;

const PAGE_BYTES = 65536;

/** One instance of the kernel, with its memory. Growing replaces the views, so none is kept across `reserve`. */
export class Workspace {
  readonly kernel: Exports;
  /** Where a board's own state begins. Everything below it is scratch space and the rule in force. */
  readonly state: number;
  readonly scratch: number;
  readonly scratchBytes: number;
  bytes!: Uint8Array;
  words!: Int32Array;
  /** The kernel's 32 × 32 bitmap for cells on their way in or out. */
  bitmap!: Int32Array;
  /** The rule that was last set up here, which need not be set up again. */
  rule: unknown;

  constructor() {
    const module = kernelModule();
    try {
      // The raw exports: the loader's wrappers serve managed objects, of which the kernel has none.
      this.kernel = instantiateSync(module).instance.exports as unknown as Exports;
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new LimitError("The host has no room for another WebAssembly memory.", { cause });
    }
    this.state = this.kernel.STATE.value;
    this.scratch = this.kernel.SCRATCH.value;
    this.scratchBytes = this.kernel.SCRATCH_BYTES.value;
    this.#view();
  }

  /** Makes the memory reach at least this address. */
  reserve(end: number): void {
    if (end <= this.bytes.length) return;
    try {
      this.kernel.memory.grow(Math.ceil((end - this.bytes.length) / PAGE_BYTES));
    } catch (cause) {
      throw new LimitError(`The host refused ${end} bytes of WebAssembly memory.`, { cause });
    }
    this.#view();
  }

  #view(): void {
    this.bytes = new Uint8Array(this.kernel.memory.buffer);
    this.words = new Int32Array(this.kernel.memory.buffer);
    this.bitmap = new Int32Array(this.kernel.memory.buffer, this.kernel.BITMAP.value, 32);
  }
}
