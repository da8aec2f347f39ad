// Which engine has the plane's cells. It moves them from one to another, and shares the memory between those.

import { LimitError } from "../../errors.js";
import type { ProgramSource } from "../../programs/program.js";
import type { Topology } from "../../topology/topology.js";
import { HashLife } from "../hashlife/hashlife.js";
import type { PlaneEngine, SteadyEngine } from "../plane-engine.js";
import { TILES_LEVEL, Tiles } from "../tiles/tiles.js";
import { copyCells } from "./cells.js";

export class PlaneStore {
  readonly limit: number;
  /** The tiles or a field, and undefined while the cells are in HashLife. */
  steady: SteadyEngine | undefined;
  tiles: Tiles;
  /** Without the cells, it may keep what it has learnt, out of the tiles' share of memory. */
  hashLife: HashLife;

  constructor(programs: ProgramSource, limit: number, topology?: Topology) {
    this.limit = limit;
    this.steady = this.tiles = new Tiles(programs, limit, topology);
    this.hashLife = new HashLife(programs, limit);
  }

  /** The engine that has the cells. */
  get engine(): PlaneEngine {
    return this.steady ?? this.hashLife;
  }

  /** Whether HashLife's cells are near enough for tiles, and would leave them room to grow this many times over. */
  suitsTiles(growth: number): boolean {
    return this.hashLife.extent <= TILES_LEVEL && this.tiles.canHold(growth * this.hashLife.count, this.limit);
  }

  /**
   * Moves the cells to tiles or a field, or else to HashLife. If they do not fit, nor the edit that calls for the
   * move, or if the run is left meanwhile, they stay where they are.
   */
  *moveTo(steady: SteadyEngine | undefined, edit?: (engine: PlaneEngine) => boolean): Generator<number, boolean> {
    const { engine: from, tiles, hashLife, limit } = this;
    const to = steady ?? hashLife;
    if (from === hashLife && !this.suitsTiles(1)) return false;
    if (to === hashLife) tiles.limit = limit;
    try {
      if ((yield* copyCells(from, to)) && (edit?.(to) ?? true)) this.steady = steady;
    } finally {
      if (this.engine === from) to.discard();
    }
    if (this.engine === from) return false;
    const kept = from === hashLife ? hashLife.bytes : limit;
    if (kept <= limit / 4 && tiles.canHold(2 * tiles.count, limit - kept)) {
      hashLife.forgetCells();
      tiles.limit -= kept;
    } else {
      from.discard();
    }
    return true;
  }

  /** Drops what HashLife was keeping between trials. False if there was nothing. */
  giveTilesAllMemory(): boolean {
    if (this.tiles.limit === this.limit) return false;
    this.hashLife.discard();
    this.tiles.limit = this.limit;
    return true;
  }

  tooLarge(): LimitError {
    return new LimitError(`The pattern needs more memory than maxMemory (${this.limit} bytes) or the host allows.`);
  }

  /** Gives a new store the same cells, in the same kind of engine. */
  copyTo(copy: PlaneStore): void {
    copy.steady = this.steady?.clone();
    if (copy.steady instanceof Tiles) copy.tiles = copy.steady;
    else if (!copy.steady) copy.hashLife = this.hashLife.clone();
    copy.tiles.limit = this.limit;
  }

  discard(): void {
    for (const engine of [this.engine, this.hashLife]) engine.discard();
    this.tiles.limit = this.limit;
    this.steady = this.tiles;
  }
}
