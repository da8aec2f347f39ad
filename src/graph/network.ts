// The states of numbered nodes, on the kernel in assembly/graph.

import { type GraphExports, graphModule } from "../../build/graph.js";
import { advanceSkippingCycles, type Repeating } from "../engines/cycles.js";
import { hashWords } from "../hash.js";
import { finish } from "../pausing.js";
import type { Counts } from "../rules/index.js";
import { Tenant } from "../wasm/tenant.js";
import type { Workspace } from "../wasm/workspace.js";
import type { Adjacency } from "./adjacency.js";

export class Network extends Tenant<Uint8Array, GraphExports> {
  population = 0;
  readonly #slots: Int32Array;
  readonly #end: number;

  constructor({ slots, firstHub, starts, neighbors, mostDegree }: Adjacency, rule: Counts) {
    super(graphModule);
    const workspace = this.open();
    const { wasm } = workspace;
    this.#slots = slots;
    this.#end = wasm.graphInit(slots.length, firstHub, neighbors.length, mostDegree);
    try {
      this.reserve(workspace, this.#end);
    } catch (error) {
      this.discard();
      throw error;
    }
    const firstStart = wasm.graphStarts() / 4;
    workspace.words.set(starts, firstStart);
    workspace.words.set(neighbors, firstStart + starts.length);
    cellsIn(workspace).fill(0);
    fillStays(workspace.bytes.subarray(wasm.GRAPH_STAYS.value, wasm.graphCells()), rule);
  }

  get(node: number): number {
    return this.open().wasm.graphCell(this.#slots[node]) & 1;
  }

  neighborCount(node: number): number {
    return this.open().wasm.graphCell(this.#slots[node]) >> 1;
  }

  set(node: number, alive: number): void {
    if (this.get(node) !== alive) this.population += this.open().wasm.graphFlip(this.#slots[node]);
  }

  advance(generations: bigint): void {
    const run = { left: generations };
    const state = (): Int32Array => cellsIn(this.open());
    const step = (count: bigint): void => this.#step(Number(count));
    const graph: Repeating = {
      *advanceUntil(left) {
        step(run.left - left);
        run.left = left;
        yield 0;
      },
      state,
      hash: (first, last) => hashWords(state().subarray(first, last)),
      leastStride: () => 0,
      leastSkip: () => 0,
    };
    finish(advanceSkippingCycles(graph, run));
  }

  /** A call for each generation, since V8 never swaps optimised code into a function that is running. */
  #step(generations: number): void {
    const { graphStep } = this.open().wasm;
    for (let done = 0; done < generations; done++) this.population += graphStep();
  }

  protected save({ wasm, bytes, state }: Workspace<GraphExports>): Uint8Array {
    return bytes.slice(state, wasm.graphFlips());
  }

  protected restore(workspace: Workspace<GraphExports>, saved: Uint8Array | undefined): void {
    // A graph has no program, and lies where one would be.
    workspace.program = undefined;
    if (!saved) return;
    this.reserve(workspace, this.#end);
    workspace.bytes.set(saved, workspace.state);
  }
}

function cellsIn({ wasm, words }: Workspace<GraphExports>): Int32Array {
  return words.subarray(wasm.graphCells() / 4, wasm.graphStarts() / 4);
}

/** The table is indexed by 2 × count + state. It ends soon after the highest degree, and drops the counts past it. */
function fillStays(stays: Uint8Array, { birth, survival }: Counts): void {
  for (let value = 0; value < stays.length; value++) stays[value] = 1 - (value & 1);
  for (const count of birth) stays[2 * count] = 0;
  for (const count of survival) stays[2 * count + 1] = 1;
}
