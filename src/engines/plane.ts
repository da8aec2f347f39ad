// The unbounded plane. Its cells are on tiles or in HashLife, and move between them as the algorithm asks.
import { LimitError } from "../errors.js";
import type { Rule } from "../rules/rule.js";
import type { Blend } from "../tree/combine.js";
import { leafCountOf, sumOver } from "../tree/measure.js";
import type { Viewport } from "../tree/paint.js";
import type { Shape } from "../tree/shape.js";
import { singleCell } from "../tree/translate.js";
import { LEAF_LEVEL } from "../tree/tree.js";
import type { Int, LifeOptions, Rect } from "../types.js";
import type { CellSource, FillableEngine, Run, Slices } from "./engine.js";
import { HashLife } from "./hashlife.js";
import { Referee, SHORT_RUN } from "./referee.js";
import { TILES_LEVEL, Tiles, workPerTile } from "./tiles.js";

export type Algorithm = NonNullable<LifeOptions["algorithm"]>;

/** The referee looks this often, unless HashLife is well ahead. */
const REFEREED_SLICE = 250_000;
/** A shape of more leaves than this, most of them shared, goes straight to HashLife. */
const MANY_LEAVES = 4096;

export class Plane implements FillableEngine {
  readonly #rule: Rule;
  readonly #algorithm: Algorithm;
  readonly #limit: number;
  #engine: Tiles | HashLife;
  /** HashLife between two trials, with no cells but with what it has learnt. */
  #resting: HashLife | undefined;
  #referee = new Referee();

  constructor(rule: Rule, algorithm: Algorithm, limit: number) {
    this.#rule = rule;
    // HashLife's leaves are built for rules of radius 1.
    this.#algorithm = rule.table ? algorithm : "tiles";
    this.#limit = limit;
    this.#engine = new Tiles(rule, limit);
  }

  *advance(run: Run): Slices {
    if (this.#algorithm === "hashlife") this.#moveToHashLife();
    if (this.#algorithm !== "auto") return yield* this.#engine.advance(run);
    const isShort = run.left < SHORT_RUN;
    let refusedAt: bigint | undefined;
    while (run.left > 0n) {
      try {
        yield* isShort && this.#engine instanceof Tiles ? this.#engine.advance(run) : this.#race(run);
      } catch (error) {
        // Out of memory on one engine. The other may manage, unless it has just failed at this same generation.
        if (!(error instanceof LimitError)) throw error;
        if (this.#dropResting()) continue;
        if (refusedAt === run.left || !this.#tryOtherEngine()) throw error;
        refusedAt = run.left;
      }
    }
  }

  /** Advances until the run is done, or the pattern has moved to the other engine. */
  *#race(run: Run): Slices {
    const engine = this.#engine;
    const referee = this.#referee;
    const heat = { left: run.left, slice: Math.min(run.slice, REFEREED_SLICE) };
    try {
      for (const work of engine.advance(heat)) {
        const completed = Number(run.left - heat.left);
        run.left = heat.left;
        yield work;
        if (engine instanceof Tiles) {
          if (referee.favorsHashLife(work, completed, Number(run.left), engine.count) && this.#tryOtherEngine()) return;
        } else {
          referee.charge(work, completed, Number(run.left));
          if (referee.balance < 0 && this.#isWorthLeaving(engine) && this.#tryOtherEngine()) return;
          heat.slice = Math.min(run.slice, Math.max(referee.balance, REFEREED_SLICE));
        }
      }
    } finally {
      run.left = heat.left;
    }
  }

  #isWorthLeaving(hashLife: HashLife): boolean {
    const tiles = hashLife.leafCount();
    return this.#referee.favorsTiles(tiles, hashLife.extent <= TILES_LEVEL && Tiles.fit(2 * tiles, this.#limit));
  }

  #tryOtherEngine(): boolean {
    try {
      if (this.#engine instanceof Tiles) this.#moveToHashLife();
      else this.#moveToTiles(this.#engine);
      return true;
    } catch (error) {
      if (error instanceof LimitError) return false;
      throw error;
    }
  }

  /** The move counts only if the edit that calls for it fits too. */
  #moveToHashLife(edit?: (hashLife: HashLife) => void): void {
    const tiles = this.#engine;
    if (tiles instanceof HashLife) return;
    const hashLife = this.#resting ?? new HashLife(this.#rule, this.#limit);
    this.#resting = undefined;
    tiles.limit = this.#limit;
    hashLife.blend(tiles.shape(), "or");
    edit?.(hashLife);
    tiles.discard();
    this.#engine = hashLife;
  }

  #moveToTiles(hashLife: HashLife): void {
    const tiles = new Tiles(this.#rule, this.#limit);
    tiles.blend(hashLife.shape(), "or");
    this.#engine = tiles;
    const kept = hashLife.bytes;
    if (kept <= this.#limit / 4 && Tiles.fit(2 * tiles.count, this.#limit - kept)) {
      hashLife.forgetCells();
      this.#resting = hashLife;
      tiles.limit -= kept;
    } else {
      hashLife.discard();
    }
  }

  /** Gives the tiles the memory that HashLife was keeping. False if there was none. */
  #dropResting(): boolean {
    if (!this.#resting) return false;
    this.#resting.discard();
    this.#resting = undefined;
    if (this.#engine instanceof Tiles) this.#engine.limit = this.#limit;
    return true;
  }

  set(x: Int, y: Int, alive: number): void {
    try {
      this.#engine.set(x, y, alive);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.blend(singleCell(x, y), "xor");
    }
  }

  blend(shape: Shape, blend: Blend): void {
    const engine = this.#engine;
    if (engine instanceof HashLife) {
      engine.blend(shape, blend);
      return;
    }
    const isTooFar = shape.level > TILES_LEVEL && this.#rule.table !== undefined;
    const mayUseHashLife = this.#algorithm !== "tiles" || isTooFar;
    if (!(mayUseHashLife && (isTooFar || isRepetitive(shape)))) {
      try {
        engine.blend(shape, blend);
        return;
      } catch (error) {
        if (!(error instanceof LimitError && mayUseHashLife)) throw error;
      }
    }
    this.#referee.assume(engine.count + leafCountOf(shape), workPerTile(this.#rule));
    this.#moveToHashLife((hashLife) => hashLife.blend(shape, blend));
  }

  /** Only for a new plane, which is on tiles. */
  fill(width: number, height: number, source: CellSource): void {
    (this.#engine as Tiles).fill(width, height, source);
  }

  population(): bigint {
    return this.#engine.population();
  }

  bounds(): Rect<bigint> | null {
    return this.#engine.bounds();
  }

  get(x: Int, y: Int): number {
    return this.#engine.get(x, y);
  }

  read(viewport: Viewport, out: Uint8Array): void {
    this.#engine.read(viewport, out);
  }

  shape(region?: Rect<bigint>): Shape {
    return this.#engine.shape(region);
  }

  clone(): Plane {
    const copy = new Plane(this.#rule, this.#algorithm, this.#limit);
    copy.#engine = this.#engine.clone();
    if (copy.#engine instanceof Tiles) copy.#engine.limit = this.#limit;
    copy.#referee = this.#referee.clone();
    return copy;
  }

  discard(): void {
    this.#dropResting();
    this.#engine.discard();
    this.#engine = new Tiles(this.#rule, this.#limit);
    this.#referee = new Referee();
  }
}

/** Whether a shape is large only because it uses its nodes many times over, as macrocell files do. */
function isRepetitive(shape: Shape): boolean {
  let visited = 0;
  const leaves = sumOver(shape, LEAF_LEVEL, () => {
    visited++;
    return 1;
  });
  return leaves > MANY_LEAVES && leaves > 4 * visited;
}
