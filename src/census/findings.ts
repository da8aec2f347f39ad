// What is known of the clusters seen so far under one rule. Nearly every cluster of ash has been seen before.
import { type Cells, haveSameShape } from "./cells.js";
import type { Cycle, Placed } from "./cycle.js";
import type { AshObject } from "./types.js";

/** With this many cells in its cycles, it starts afresh, so that a long search takes no more memory. */
const MAX_CELLS = 262_144;

/** One still life, oscillator or spaceship. */
export interface NamedObject extends Placed {
  readonly kind: AshObject["kind"];
  readonly apgcode: string;
}

/** It holds no board, so searches can share it, even while they run. */
export class Findings {
  readonly objects = new WeakMap<Cycle, NamedObject[]>();
  readonly #cycles = new Map<number, Cycle>();
  #cellCount = 0;

  /** The cycle whose first phase has this shape. */
  cycleOf(cells: Cells): Cycle | undefined {
    const cycle = this.#cycles.get(hashOf(cells));
    return cycle && haveSameShape(cycle.phases[0], cells) ? cycle : undefined;
  }

  addCycle(cycle: Cycle): void {
    if (this.#cellCount > MAX_CELLS) {
      this.#cycles.clear();
      this.#cellCount = 0;
    }
    this.#cycles.set(hashOf(cycle.phases[0]), cycle);
    for (const phase of cycle.phases) this.#cellCount += phase.length;
  }
}

/** It depends on the shape, and not on the place. */
function hashOf(cells: Cells): number {
  const x = cells[0][0];
  const y = cells[0][1];
  let hash = 0;
  for (const cell of cells) hash = (Math.imul(hash, 1_000_003) + (cell[1] - y) * 1021 + (cell[0] - x) + 1) & 0x3fffffff;
  return hash;
}
