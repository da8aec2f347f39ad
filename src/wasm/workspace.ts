/// <reference path="./assembly.d.ts" />
import { BITMAP, SCRATCH, SCRATCH_BYTES, STATE, STATE_BYTES } from "../../assembly/memory-map.js";
import { LimitError } from "../errors.js";
import { blankArray } from "../slab.js";
import { checkWebAssembly, compile, FORBIDDEN, type WasmModule } from "./compile.js";
import { instantiate } from "./loader.js";

const PAGE_BYTES = 65536;
const INITIAL_PAGES = 4;
const TABLE_SLOTS = 5;

/**
 * One WebAssembly memory, and the instances of the modules that have run on it. Growing replaces the views, so none
 * is kept across `reserve`.
 */
export class Workspace<Wasm = unknown> {
  /** The exports of the module that was last put to use. Booleans arrive as 0 and 1. */
  wasm!: Wasm;
  /** The loops of the program in force. */
  readonly table: WebAssembly.Table;
  readonly state: number = STATE;
  readonly scratch: number = SCRATCH;
  readonly scratchBytes: number = SCRATCH_BYTES;
  bytes!: Uint8Array;
  words!: Int32Array;
  /** A 32 × 32 bitmap for cells on their way in or out, with as many layers as the program in force. */
  bitmap!: Int32Array;
  /** The program in force, which need not be installed again, and the address where it lets a board begin. */
  program: unknown;
  boardStart = 0;
  readonly #memory: WebAssembly.Memory;
  readonly #instances = new WeakMap<WebAssembly.Module, WebAssembly.Exports>();
  #layers = 1;

  constructor() {
    checkWebAssembly();
    try {
      this.#memory = new WebAssembly.Memory({ initial: INITIAL_PAGES });
    } catch (cause) {
      // V8 reserves about 10 GiB of addresses for each memory, so that it need not check bounds.
      const cure =
        "If addresses are limited, as by ulimit -v, run node --disable-wasm-trap-handler, or add that to NODE_OPTIONS.";
      throw new LimitError(`The host has no room for another WebAssembly memory. ${cure}`, { cause });
    }
    this.table = new WebAssembly.Table({ initial: TABLE_SLOTS, element: "anyfunc" });
    this.#view();
  }

  instanceOf(module: WebAssembly.Module): WebAssembly.Exports {
    let exports = this.#instances.get(module);
    if (!exports) {
      try {
        exports = instantiate(module, { memory: this.#memory, table: this.table });
      } catch (cause) {
        // Safari applies a page's policy here, and not when compiling.
        throw cause instanceof WebAssembly.CompileError ? new Error(FORBIDDEN, { cause }) : cause;
      }
      this.#instances.set(module, exports);
    }
    return exports;
  }

  exportsOf<Exports>(module: WasmModule<Exports>): Exports {
    return this.instanceOf(compile(module)) as Exports;
  }

  /** Points `wasm` at a module. */
  use<Exports>(module: WasmModule<Exports>): Workspace<Exports> {
    const workspace = this as Workspace as Workspace<Exports>;
    workspace.wasm = this.exportsOf(module);
    return workspace;
  }

  setLayers(layers: number): void {
    if (layers === this.#layers) return;
    this.#layers = layers;
    this.#view();
  }

  /** Makes the memory reach at least this address. */
  reserve(end: number): void {
    if (end <= this.bytes.length) return;
    try {
      this.#memory.grow(Math.ceil((end - this.bytes.length) / PAGE_BYTES));
    } catch (cause) {
      throw new LimitError(`The host refused ${end} bytes of WebAssembly memory.`, { cause });
    }
    this.#view();
  }

  /** A copy of the engine's header and of the board up to `end`, without the program's data that lies between. */
  saveBoard(end: number): Uint8Array {
    const saved = blankArray(Uint8Array, STATE_BYTES + end - this.boardStart);
    saved.set(this.bytes.subarray(STATE, STATE + STATE_BYTES));
    saved.set(this.bytes.subarray(this.boardStart, end), STATE_BYTES);
    return saved;
  }

  restoreBoard(saved: Uint8Array): void {
    this.bytes.set(saved.subarray(0, STATE_BYTES), STATE);
    this.bytes.set(saved.subarray(STATE_BYTES), this.boardStart);
  }

  #view(): void {
    const { buffer } = this.#memory;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.bitmap = new Int32Array(buffer, BITMAP, 32 * this.#layers);
  }
}
