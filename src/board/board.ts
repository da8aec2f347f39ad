import type { FillableEngine } from "../engines/engine.js";
import { describeRect, NO_RECT, toRect } from "../geometry.js";
import type { Cells } from "../quadtree/cells.js";
import { frameOf } from "../topology/frame.js";
import type { Topology } from "../topology/topology.js";
import type { Boundary, Int, PatternInfo, Rect } from "../types.js";
import type { Settings } from "./settings.js";

/** What every engine can do, the small field of `wasm-life/mini` included. */
export interface BasicEngine extends Omit<FillableEngine, "shape" | "blend" | "leaves" | "sameCells" | "clone"> {
  clone(): BasicEngine;
}

/** A board of either entry point. */
export type BasicBoard = Board<BasicEngine>;

/** What a `Life` holds: an engine, and what is true of it whichever engine that is. */
export class Board<Engine extends BasicEngine = FillableEngine & Pick<Cells, "quadtree">> {
  readonly settings: Settings;
  readonly engine: Engine;
  generation = 0n;
  info: PatternInfo = { comments: [] };
  isRunning = false;
  #population: bigint | undefined;
  #bounds: Rect<bigint> | null | undefined;

  constructor(settings: Settings, engine: Engine) {
    this.settings = settings;
    this.engine = engine;
  }

  get boundary(): Boundary {
    return this.settings.grid?.boundary ?? "unbounded";
  }

  get population(): bigint {
    this.#population ??= this.engine.population();
    return this.#population;
  }

  get bounds(): Rect<bigint> | null {
    if (this.#bounds === undefined) this.#bounds = this.engine.bounds();
    return this.#bounds;
  }

  /** The live cells' box, which is empty if there are none. */
  get box(): Rect<bigint> {
    return this.bounds ?? NO_RECT;
  }

  /** The default read: the whole of each finite axis, and the extent of the live cells along an endless one. */
  get frame(): Rect<bigint> {
    const { grid } = this.settings;
    return frameOf(grid, grid?.isFinite ? NO_RECT : this.box);
  }

  /** Sets a cell, wrapping where the grid wraps. */
  set(x: Int, y: Int, state: number): void {
    const { grid } = this.settings;
    if (!grid || grid.wraps || grid.locate(x, y)) this.engine.set(x, y, state);
    else if (state) throw new RangeError(misfit(grid, toRect(x, y, 1, 1)));
  }

  /** To be called before any edit or run. */
  willChange(): void {
    if (this.isRunning) {
      throw new Error("The board is in runAsync. Await it, or abort it, before a change or another run.");
    }
    this.invalidateStats();
  }

  invalidateStats(): void {
    this.#population = this.#bounds = undefined;
  }
}

/** What is wrong with live cells that lie outside a grid. */
export function misfit({ boundary, width, height }: Topology, cells: Rect<bigint>): string {
  return `Live cells covering ${describeRect(cells)} do not fit the ${width} × ${height} ${boundary} board.`;
}
