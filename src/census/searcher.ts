// One thread's part of a soup search.
import type { Pausing } from "../pausing.js";
import type { ProgramSource } from "../programs/program.js";
import type { TableRule } from "../rules/rule.js";
import { Catalog } from "./catalog.js";
import type { Cells } from "./cells.js";
import { Findings } from "./findings.js";
import { lifespanOfSoup } from "./lifespan.js";
import { PlaneWorld } from "./plane-world.js";
import { DEFAULT_LIMITS, settle } from "./settle.js";
import { soupCells } from "./soup-cells.js";
import { SoupWorld } from "./soup-world.js";
import { addLongest, addObject, emptyTally, lifespanToMatch, type Tally } from "./tally.js";
import type { SoupSymmetry } from "./types.js";
import type { World } from "./world.js";

/** Under a slow rule, a batch is cut short after this long, so that its soups can be reported and saved. */
const BATCH_MILLISECONDS = 200;

/** The soups of a seed from index `first` up to, but not including, `end`. */
export interface Batch {
  readonly seed: string;
  readonly symmetry: SoupSymmetry;
  readonly first: number;
  readonly end: number;
  /** The search has enough soups that live this long, so its tally need list none with a shorter life. */
  readonly leastLifespan: number;
}

export class Searcher {
  readonly #world: World;
  readonly #catalog: Catalog;

  constructor(rule: TableRule, programs: ProgramSource) {
    this.#world = worldFor(programs);
    this.#catalog = new Catalog(rule.table, worldFor(programs), findingsFor(rule));
  }

  /** Searches the first soup of a batch, and as many more as there is time for. */
  *search({ seed, symmetry, first, end, leastLifespan }: Batch): Pausing<Tally> {
    const tally = emptyTally();
    const deadline = performance.now() + BATCH_MILLISECONDS;
    let index = first;
    do {
      const least = Math.max(leastLifespan, lifespanToMatch(tally));
      yield* this.#addSoup(tally, index, soupCells(seed, index, symmetry), least);
    } while (++index < end && performance.now() < deadline);
    tally.ranges.push([first, index]);
    return tally;
  }

  *#addSoup(tally: Tally, index: number, cells: Cells, leastLifespan: number): Pausing {
    this.#world.load(cells);
    // An exact lifespan takes a second run. So only a soup that may be among the longest has one, and only from there on.
    const tooShort = leastLifespan - 1;
    const ash = yield* settle(this.#world, this.#catalog, DEFAULT_LIMITS, tooShort);
    const mayBeLongest = ash && ash.generation >= leastLifespan;
    const lifespan = mayBeLongest ? yield* lifespanOfSoup(this.#world, cells, ash, this.#catalog.table, tooShort) : -1;
    if (!ash || lifespan > DEFAULT_LIMITS.maxGenerations) {
      tally.unsettled.push(index);
      return;
    }
    if (lifespan >= leastLifespan) addLongest(tally, [{ index, lifespan }]);
    for (const { cycle } of ash.groups) {
      for (const { apgcode } of this.#catalog.knownObjectsOf(cycle) ?? (yield* this.#catalog.objectsOf(cycle))) {
        addObject(tally, apgcode, index);
      }
    }
  }
}

/** Kept for the next search, which is often the next range of the same one. */
let latest: { table: Uint8Array; findings: Findings } | undefined;

function findingsFor({ table }: TableRule): Findings {
  if (latest?.table !== table) latest = { table, findings: new Findings() };
  return latest.findings;
}

function worldFor(programs: ProgramSource): World {
  const plane = new PlaneWorld(programs);
  return programs.rule.name === "B3/S23" ? new SoupWorld(plane) : plane;
}
