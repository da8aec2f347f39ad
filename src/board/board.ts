import type { FillableEngine } from "../engines/engine.js";
import { Field } from "../engines/field.js";
import { Plane } from "../engines/plane.js";
import { RuleError } from "../errors.js";
import type { Pattern } from "../formats/index.js";
import { contains, describeRect, NO_RECT, toRect } from "../geometry.js";
import type { Boundary, PatternInfo, Rect } from "../types.js";
import type { Settings } from "./settings.js";

/** What a `Life` holds: an engine, and what is true of it whichever engine that is. */
export class Board {
  readonly settings: Settings;
  readonly engine: FillableEngine;
  generation = 0n;
  info: PatternInfo = { comments: [] };
  isRunning = false;
  #population: bigint | undefined;
  #bounds: Rect<bigint> | null | undefined;

  constructor(settings: Settings, engine?: FillableEngine) {
    const { rule, grid, algorithm, maxMemory } = settings;
    if (!grid && rule.birthOnZero) {
      throw new RuleError(`${rule.name} has birth on 0, which would fill the unbounded plane. Use a finite boundary.`);
    }
    this.settings = settings;
    this.engine = engine ?? (grid ? new Field(grid, rule) : new Plane(rule, algorithm, maxMemory));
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

  /** The default read: the whole of a field, or the live cells' box on the plane. */
  get frame(): Rect<bigint> {
    const { grid } = this.settings;
    return grid ? toRect(0, 0, grid.width, grid.height) : this.box;
  }

  get pattern(): Pattern {
    const { rule, grid } = this.settings;
    return { shape: this.engine.shape(), rule, grid, generation: this.generation, info: this.info };
  }

  /** To be called before any edit or run. */
  willChange(): void {
    if (this.isRunning)
      throw new Error("The board is in runAsync. Await it, or abort it, before a change or another run.");
    this.forgetFigures();
  }

  forgetFigures(): void {
    this.#population = this.#bounds = undefined;
  }

  /** Refuses live cells that are outside a finite field. */
  checkInside(cells: Rect<bigint> | null): void {
    if (cells && this.settings.grid && !contains(this.frame, cells)) {
      const { boundary, width, height } = this.settings.grid;
      throw new RangeError(
        `Live cells covering ${describeRect(cells)} do not fit the ${width} × ${height} ${boundary} field.`,
      );
    }
  }
}
