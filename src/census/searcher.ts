// One thread's part of a soup search.
import type { Pausing } from "../pausing.js";
import type { ProgramSource } from "../programs/program.js";
import type { TableRule } from "../rules/rule.js";
import { Catalog } from "./catalog.js";
import { PlaneWorld } from "./plane-world.js";
import { DEFAULT_LIMITS, settle } from "./settle.js";
import { soupCells } from "./soup-cells.js";
import { SoupWorld } from "./soup-world.js";
import { addObject, emptyTally, type Tally } from "./tally.js";
import type { World } from "./world.js";

/** The soups of a seed from index `first` up to, but not including, `end`. */
export interface Batch {
  readonly seed: string;
  readonly first: number;
  readonly end: number;
}

export class Searcher {
  readonly #world: World;
  readonly #catalog: Catalog;

  constructor(rule: TableRule, programs: ProgramSource) {
    this.#world = worldFor(programs);
    this.#catalog = new Catalog(rule.table, worldFor(programs));
  }

  *search({ seed, first, end }: Batch): Pausing<Tally> {
    const tally = emptyTally();
    for (let index = first; index < end; index++, tally.soups++) {
      this.#world.load(soupCells(seed, index));
      const ash = yield* settle(this.#world, this.#catalog, DEFAULT_LIMITS);
      if (!ash) tally.unsettled.push(index);
      for (const { cycle } of ash?.groups ?? []) {
        for (const { apgcode } of yield* this.#catalog.objectsOf(cycle)) addObject(tally, apgcode, index);
      }
    }
    return tally;
  }
}

function worldFor(programs: ProgramSource): World {
  const plane = new PlaneWorld(programs);
  return programs.rule.name === "B3/S23" ? new SoupWorld(plane) : plane;
}
