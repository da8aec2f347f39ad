// Finds the cycles of clusters under one rule, and names their objects.
import { apgcodeOfCells } from "../formats/apgcode/write.js";
import type { Pausing } from "../pausing.js";
import { type Cells, ITEMS_PER_PAUSE, shifted, WORK_PER_CELL } from "./cells.js";
import { type Cycle, findCycle, isMoving, type Placed } from "./cycle.js";
import { Findings, type NamedObject } from "./findings.js";
import { separate } from "./separate.js";
import type { World } from "./world.js";

export class Catalog {
  /** The rule's next state for each of the 512 neighbourhoods. */
  readonly table: Uint8Array;
  readonly #sandbox: World;
  readonly #known: Findings;

  constructor(table: Uint8Array, sandbox: World, known = new Findings()) {
    this.table = table;
    this.#sandbox = sandbox;
    this.#known = known;
  }

  /** The cycle that some cells are in when they are alone, if they come back within `maxPeriod`. */
  *place(cells: Cells, maxPeriod: number): Pausing<Placed | undefined> {
    let cycle = this.#known.cycleOf(cells);
    if (!cycle) {
      cycle = yield* findCycle(this.#sandbox, shifted(cells, -cells[0][0], -cells[0][1]), maxPeriod);
      if (cycle) this.#known.addCycle(cycle);
    }
    return cycle && placed(cycle, cells, maxPeriod);
  }

  /** The same for each cluster, unless one does not come back. A known cluster is spared the cost of a generator. */
  *placeAll(clusters: readonly Cells[], maxPeriod: number): Pausing<Placed[] | undefined> {
    const all: Placed[] = [];
    for (const cells of clusters) {
      const known = this.#known.cycleOf(cells);
      const one = known ? placed(known, cells, maxPeriod) : yield* this.place(cells, maxPeriod);
      if (!one) return undefined;
      if (all.push(one) % ITEMS_PER_PAUSE === 0) yield ITEMS_PER_PAUSE * WORK_PER_CELL;
    }
    return all;
  }

  /** The cells that are alive at any time, when some run alone for a while. */
  envelopeOf(cells: Cells, generations: number): Pausing<Cells> {
    this.#sandbox.load(cells);
    return this.#sandbox.runForEnvelope(generations);
  }

  /** The objects that make up a cycle, placed from its origin. */
  *objectsOf(cycle: Cycle): Pausing<readonly NamedObject[]> {
    let objects = this.#known.objects.get(cycle);
    if (!objects) {
      objects = yield* this.#split(cycle);
      this.#known.objects.set(cycle, objects);
    }
    return objects;
  }

  /** The same, if they have been named before. It spares a search a generator for each piece of ash. */
  knownObjectsOf(cycle: Cycle): readonly NamedObject[] | undefined {
    return this.#known.objects.get(cycle);
  }

  *#split(cycle: Cycle): Pausing<NamedObject[]> {
    const parts = yield* this.placeAll(yield* separate(cycle, this.table), cycle.period);
    if (!parts || parts.length === 1) return [yield* nameOf(cycle)];
    const objects: NamedObject[] = [];
    for (const { cycle, x, y } of parts) {
      for (const object of yield* this.objectsOf(cycle)) objects.push({ ...object, x: x + object.x, y: y + object.y });
    }
    return objects;
  }
}

/** A longer cycle than `maxPeriod` may be known, but no answer may depend on what happened to come before. */
function placed(cycle: Cycle, cells: Cells, maxPeriod: number): Placed | undefined {
  return cycle.period <= maxPeriod ? { cycle, x: cells[0][0], y: cells[0][1] } : undefined;
}

function* nameOf(cycle: Cycle): Pausing<NamedObject> {
  const { period, phases } = cycle;
  const kind = isMoving(cycle) ? "spaceship" : period > 1 ? "oscillator" : "stillLife";
  let apgcode = "";
  for (const cells of phases) {
    apgcode = apgcodeOfCells(kind, period, cells, apgcode);
    yield cells.length * WORK_PER_CELL;
  }
  return { cycle, x: 0, y: 0, kind, apgcode };
}
