// The states of numbered nodes, on the kernel in assembly/graph.ts.
import type { Counts } from "../rules/index.js";
import { Tenant } from "../wasm/tenant.js";
import type { Workspace } from "../wasm/workspace.js";
import type { Adjacency } from "./adjacency.js";

/** A long run looks for a cycle at this interval, which the common periods divide. */
const CYCLE_INTERVAL = 60n;

export class Network extends Tenant<Uint8Array> {
  population = 0;
  readonly #slots: Int32Array;
  readonly #end: number;

  constructor({ slots, firstHub, starts, neighbors, mostDegree }: Adjacency, rule: Counts) {
    super();
    const workspace = this.open();
    const { kernel } = workspace;
    this.#slots = slots;
    this.#end = kernel.graphInit(slots.length, firstHub, neighbors.length, mostDegree);
    try {
      this.reserve(workspace, this.#end);
    } catch (error) {
      this.discard();
      throw error;
    }
    const firstStart = kernel.graphStarts() / 4;
    workspace.words.set(starts, firstStart);
    workspace.words.set(neighbors, firstStart + starts.length);
    cellsIn(workspace).fill(0);
    fillStays(workspace.bytes.subarray(kernel.GRAPH_STAYS.value, kernel.graphCells()), rule);
  }

  get(node: number): number {
    return this.open().kernel.graphCell(this.#slots[node]) & 1;
  }

  neighborCount(node: number): number {
    return this.open().kernel.graphCell(this.#slots[node]) >> 1;
  }

  set(node: number, alive: number): void {
    if (this.get(node) !== alive) this.population += this.open().kernel.graphFlip(this.#slots[node]);
  }

  advance(generations: bigint): void {
    let left = generations;
    // Brent's method: a finite graph must repeat, and once it has, whole laps can be skipped.
    for (let patience = CYCLE_INTERVAL; left > 2n * CYCLE_INTERVAL; patience *= 2n) {
      const cells = cellsIn(this.open());
      const earlier = cells.slice();
      for (let lap = CYCLE_INTERVAL; lap <= patience && left >= CYCLE_INTERVAL; lap += CYCLE_INTERVAL) {
        this.#step(Number(CYCLE_INTERVAL));
        left -= CYCLE_INTERVAL;
        if (cells.every((word, at) => word === earlier[at])) left %= lap;
      }
    }
    this.#step(Number(left));
  }

  /** A call for each generation, since V8 never swaps optimised code into a function that is running. */
  #step(generations: number): void {
    const { graphStep } = this.open().kernel;
    for (let done = 0; done < generations; done++) this.population += graphStep();
  }

  protected save({ kernel, bytes, state }: Workspace): Uint8Array {
    return bytes.slice(state, kernel.graphFlips());
  }

  protected restore(workspace: Workspace, saved: Uint8Array | undefined): void {
    if (!saved) return;
    this.reserve(workspace, this.#end);
    workspace.bytes.set(saved, workspace.state);
  }
}

function cellsIn({ kernel, words }: Workspace): Int32Array {
  return words.subarray(kernel.graphCells() / 4, kernel.graphStarts() / 4);
}

/** The table is indexed by 2 × count + state. It ends soon after the highest degree, and drops the counts past it. */
function fillStays(stays: Uint8Array, { birth, survival }: Counts): void {
  for (let value = 0; value < stays.length; value++) stays[value] = 1 - (value & 1);
  for (const count of birth) stays[2 * count] = 0;
  for (const count of survival) stays[2 * count + 1] = 1;
}
