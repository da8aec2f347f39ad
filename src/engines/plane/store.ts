// Which engine has the plane's cells. It moves them from one to another, and shares the memory between those.

import { LimitError } from "../../errors.js";
import type { ProgramSource } from "../../programs/program.js";
import type { Topology } from "../../topology/topology.js";
import { HashLife } from "../hashlife/hashlife.js";
import type { PlaneEngine, SteadyEngine } from "../plane-engine.js";
import { TILES_LEVEL, Tiles } from "../tiles/tiles.js";

export class PlaneStore {
  readonly limit: number;
  /** The engine that has the cells: one of those below, or a field. */
  engine: SteadyEngine | HashLife;
  tiles: Tiles;
  /** Without the cells, it may keep what it has learnt, out of the tiles' share of memory. */
  hashLife: HashLife;

  constructor(programs: ProgramSource, limit: number, topology?: Topology) {
    this.limit = limit;
    this.engine = this.tiles = new Tiles(programs, limit, topology);
    this.hashLife = new HashLife(programs, limit);
  }

  /** The engine that has the cells, unless that is HashLife. */
  get steady(): SteadyEngine | undefined {
    return this.engine instanceof HashLife ? undefined : this.engine;
  }

  /** Whether HashLife's cells are near enough for tiles, and would leave them room to grow this many times over. */
  suitsTiles(growth: number): boolean {
    return this.hashLife.extent <= TILES_LEVEL && this.tiles.canHold(growth * this.hashLife.count, this.limit);
  }

  /**
   * Moves the cells to another engine. If they do not fit, nor the edit that calls for the move, or if the run is left
   * meanwhile, they stay where they are.
   */
  *moveTo(to: SteadyEngine | HashLife, edit?: (engine: PlaneEngine) => boolean): Generator<number, boolean> {
    const { engine: from, tiles, hashLife, limit } = this;
    if (from === to) return edit?.(to) ?? true;
    if (from === hashLife && !this.suitsTiles(1)) return false;
    if (to === hashLife) tiles.limit = limit;
    try {
      if ((yield* to.tryCopy(from)) && (edit?.(to) ?? true)) this.engine = to;
    } finally {
      if (this.engine === from) to.discard();
    }
    if (this.engine === from) return false;
    if (from === hashLife && hashLife.bytes <= limit / 4 && tiles.canHold(2 * tiles.count, limit - hashLife.bytes)) {
      hashLife.forgetCells();
      tiles.limit -= hashLife.bytes;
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
    copy.engine = this.engine.clone();
    if (copy.engine instanceof Tiles) copy.tiles = copy.engine;
    if (copy.engine instanceof HashLife) copy.hashLife = copy.engine;
    copy.tiles.limit = this.limit;
  }

  discard(): void {
    for (const engine of [this.engine, this.hashLife]) engine.discard();
    this.tiles.limit = this.limit;
    this.engine = this.tiles;
  }
}
