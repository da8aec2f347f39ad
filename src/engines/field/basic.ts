// A finite field, on assembly/field: the part that a small bundle needs. field.ts adds the rest.

import { LimitError } from "../../errors.js";
import { clamp, isOutside } from "../../geometry.js";
import { checkCellCount, MAX_BOARD_BYTES } from "../../limits.js";
import type { Pausing } from "../../pausing.js";
import { installProgram, type ProgramSource } from "../../programs/program.js";
import type { Viewport } from "../../quadtree/paint.js";
import { blankArray } from "../../slab.js";
import type { Topology } from "../../topology/topology.js";
import type { Int, Rect } from "../../types.js";
import type { WasmModule } from "../../wasm/compile.js";
import { Tenant } from "../../wasm/tenant.js";
import type { Workspace } from "../../wasm/workspace.js";
import { advanceSkippingCycles, LEAST_SEARCHED_RUN } from "../cycles.js";
import type { CellSource, Run } from "../engine.js";
import { forEachChunk, gatheredBox, readInChunks } from "../transfer.js";
import { type BasicExports, edgesOf, type FieldLayout, layOut, layoutOf } from "./layout.js";

/** To step a byte of a line under B3/S23. */
export const WORK_PER_BYTE = 0.14;
/** Slices are kept this short even where they need not be, so that a faster program is soon put to use. */
const PREFERRED_SLICE = 4e6;
/** But a slice has room for a sweep, if the run allows it. */
const SWEEP_GENERATIONS = 17;
/** A program that costs more than this never waits for memory, so it gains nothing by sweeps. */
const MOST_SWEPT_COST = 40;
/** Without room for a sweep of this many, a large field waits for memory, and is several times slower than its work. */
const LEAST_SWEEP = 4;
const MOST_UNSWEPT_BYTES = 2 ** 23;
/** The work between two stops of the search for a cycle, which makes their cost small even in a tiny field. */
const STRIDE_WORK = 50_000;
/** Past any field, and within the module's 32 bits. */
const FAR_OUTSIDE = 1n << 30n;
const MOST_GENERATIONS = 2 ** 30;

export class BasicField<Wasm extends BasicExports = BasicExports> extends Tenant<Uint8Array, Wasm> {
  readonly layout: FieldLayout;
  protected readonly grid: Topology;
  protected readonly programs: ProgramSource;
  readonly #module: WasmModule<Wasm>;
  /** Whether the saved cells are this field's alone, so that an edit need not move it into a workspace. */
  #ownsSaved = false;

  constructor(grid: Topology, programs: ProgramSource, module: WasmModule<Wasm>) {
    super(module);
    checkCellCount("A field", grid.width, grid.height);
    this.grid = grid;
    this.programs = programs;
    this.layout = layoutOf(grid.width, grid.height);
    this.#module = module;
  }

  advance(run: Run): Pausing {
    if (run.left < LEAST_SEARCHED_RUN) return this.advanceUntil(run, 0n);
    return advanceSkippingCycles(
      {
        advanceUntil: (left) => this.advanceUntil(run, left),
        state: () => this.words(),
        hash: (first, last) => this.open().wasm.fieldHash(4 * first, 4 * last),
        leastStride: () => this.leastStride(run),
        leastSkip: () => this.leastSkip(),
      },
      run,
    );
  }

  protected *advanceUntil(run: Run, until: bigint): Pausing {
    while (run.left > until) yield this.stepSlice(run, until);
  }

  /** Steps a slice of a run, which may end in the middle of a generation, and returns its work. */
  protected stepSlice(run: Run, until: bigint): number {
    const { programs, layout } = this;
    const workspace = this.open();
    const program = programs.program("lines", layout);
    installProgram(workspace, program);
    const byteWork = WORK_PER_BYTE * program.cost;
    const sweptBytes = program.cost > MOST_SWEPT_COST ? 0 : layout.layerBytes;
    const budget = budgetOf(run.slice / byteWork, PREFERRED_SLICE / byteWork, sweptBytes);
    run.left -= BigInt(workspace.wasm.fieldAdvance(Math.min(Number(run.left - until), MOST_GENERATIONS), budget));
    const work = workspace.wasm.fieldTakeWork() * byteWork;
    programs.charge(work, "lines", layout);
    return work;
  }

  /** The work of stepping every cell once. */
  protected get generationWork(): number {
    return this.layout.layerBytes * WORK_PER_BYTE * this.programs.program("lines", this.layout).cost;
  }

  protected leastStride(_run: Run): number {
    return STRIDE_WORK / this.generationWork;
  }

  protected leastSkip(): number {
    return 0;
  }

  /** The cells, as words that are equal when the cells are. They are valid until another board is used. */
  protected words(): Int32Array {
    const workspace = this.open();
    workspace.wasm.fieldClearMargins();
    const { buffer, byteOffset, length } = this.#cellsIn(workspace);
    return new Int32Array(buffer, byteOffset, length / 4);
  }

  /** The cells, with junk in the margins, without a move to a workspace. They are valid until another board is used. */
  bytes(): Uint8Array {
    return this.saved ?? this.#cellsIn(this.open());
  }

  population(): bigint {
    return BigInt(this.open().wasm.fieldPopulation());
  }

  bounds(): Rect<bigint> | null {
    const workspace = this.open();
    workspace.wasm.fieldBox();
    return gatheredBox(workspace);
  }

  get(x: Int, y: Int): number {
    if (typeof x !== "number" || typeof y !== "number" || isOutside(this.layout, x, y)) {
      const cell = this.grid.locate(x, y);
      return cell ? this.get(...cell) : 0;
    }
    const { saved } = this;
    if (!saved) return this.open().wasm.fieldGet(x, y);
    const { lines, pitch, layerBytes } = this.layout;
    const band = Math.floor(y / lines);
    let state = 0;
    for (let layer = 0, at = (y % lines) * pitch + x; at < saved.length; layer++, at += layerBytes) {
      state |= ((saved[at] >> band) & 1) << layer;
    }
    return state;
  }

  set(x: Int, y: Int, state: number): void {
    if (typeof x !== "number" || typeof y !== "number" || isOutside(this.layout, x, y)) {
      const cell = this.grid.locate(x, y);
      if (cell) this.set(...cell, state);
    } else if (this.saved && this.#ownsSaved) {
      const { saved } = this;
      const { lines, pitch, layerBytes } = this.layout;
      const band = Math.floor(y / lines);
      for (let layer = 0, at = (y % lines) * pitch + x; at < saved.length; layer++, at += layerBytes) {
        saved[at] = (saved[at] & ~(1 << band)) | (((state >> layer) & 1) << band);
      }
    } else {
      this.open().wasm.fieldSet(x, y, state);
    }
  }

  /** The source's first row goes to the row `top`. */
  fill(width: number, height: number, source: CellSource, top = 0): void {
    const workspace = this.open();
    workspace.wasm.fieldOverwritten();
    forEachChunk(workspace, width, height, (chunk) => {
      source(workspace, chunk);
      workspace.wasm.fieldWrite(chunk.x, top + chunk.y, chunk.width, chunk.height);
    });
  }

  /** At full scale. */
  read(viewport: Viewport, out: Uint8Array): void {
    const workspace = this.open();
    readInChunks(workspace, viewport, out, ({ x, y, width, height }) => {
      workspace.wasm.fieldRead(...this.near(viewport.x + BigInt(x), viewport.y + BigInt(y)), width, height);
    });
  }

  clone(): BasicField<Wasm> {
    return this.shareWith(new BasicField(this.grid, this.programs, this.#module));
  }

  /** Gives a new field, of this size and number of layers, the same cells. */
  shareWith<Copy extends BasicField<Wasm>>(copy: Copy): Copy {
    this.copyTo(copy);
    this.#ownsSaved = false;
    return copy;
  }

  /** A position that the module can take, and that means the same cells. */
  protected near(x: bigint, y: bigint): [x: number, y: number] {
    if (this.grid.wraps) return this.grid.locate(x, y) as [number, number];
    return [Number(clamp(x, -FAR_OUTSIDE, FAR_OUTSIDE)), Number(clamp(y, -FAR_OUTSIDE, FAR_OUTSIDE))];
  }

  protected save(workspace: Workspace<Wasm>): Uint8Array {
    this.#ownsSaved = true;
    const cells = this.#cellsIn(workspace);
    const saved = blankArray(Uint8Array, cells.length);
    saved.set(cells);
    return saved;
  }

  protected restore(workspace: Workspace<Wasm>, saved: Uint8Array | undefined): void {
    const { programs, layout } = this;
    installProgram(workspace, programs.program("lines", layout));
    this.checkEnd(workspace.boardStart + 2 * programs.layers * layout.layerBytes);
    layOut(workspace.wasm, layout, edgesOf(this.grid));
    this.reserve(workspace, workspace.wasm.fieldEnd());
    if (saved) this.#cellsIn(workspace).set(saved);
    else this.#cellsIn(workspace).fill(0);
  }

  protected checkEnd(end: number): void {
    if (end <= MAX_BOARD_BYTES) return;
    const { width, height } = this.grid;
    const { layers, rule } = this.programs;
    const field = layers > 1 ? `of ${width} × ${height} with ${rule.states} states` : `as thin as ${width} × ${height}`;
    throw new LimitError(`A field ${field} needs ${end} bytes; the limit is 2 GiB.`);
  }

  /** From the first layer's first line to the last layer's last. */
  #cellsIn({ wasm, bytes }: Workspace<Wasm>): Uint8Array {
    const start = wasm.fieldCells();
    return bytes.subarray(start, start + this.programs.layers * this.layout.layerBytes - 2 * this.layout.pitch);
  }
}

/** The bytes to step in one slice, given the most that the run allows and those that are preferred. */
function budgetOf(most: number, preferred: number, layerBytes: number): number {
  if (most < LEAST_SWEEP * layerBytes) return Math.min(most, MOST_UNSWEPT_BYTES);
  return Math.min(most, Math.max(preferred, SWEEP_GENERATIONS * layerBytes));
}
