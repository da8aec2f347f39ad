// The unbounded plane. Its cells are on tiles or in HashLife, and move between them as the algorithm asks.

import { LimitError } from "../../errors.js";
import { finish, type Pausing } from "../../pausing.js";
import type { ProgramSource } from "../../programs/program.js";
import { type Bitmap, LEAF_LEVEL } from "../../quadtree/bitmap.js";
import type { Blend } from "../../quadtree/combine.js";
import { leafCountOf, sumOver } from "../../quadtree/measure.js";
import type { Viewport } from "../../quadtree/paint.js";
import type { Quadtree } from "../../quadtree/quadtree.js";
import type { Shape } from "../../quadtree/shape.js";
import { singleCell } from "../../quadtree/translate.js";
import type { PlacedBitmap } from "../../quadtree/walk.js";
import type { Int, LifeOptions, Rect } from "../../types.js";
import type { CellSource, FillableEngine, Run } from "../engine.js";
import { HashLife } from "../hashlife/hashlife.js";
import type { PlaneEngine } from "../plane-engine.js";
import { advanceTiles } from "../tiles/cycles.js";
import { TILES_LEVEL, Tiles } from "../tiles/tiles.js";
import { copyCells } from "./cells.js";
import { Forecast } from "./forecast.js";
import { EngineSelector, type Progress, SHORT_RUN } from "./selector.js";

export type Algorithm = NonNullable<LifeOptions["algorithm"]>;

/** The selector looks this often, unless HashLife is well ahead. */
const WATCHED_SLICE = 250_000;
/** A shape of more leaves than this, most of them shared, goes straight to HashLife. */
const MANY_LEAVES = 4096;

export class Plane implements FillableEngine {
  readonly #programs: ProgramSource;
  readonly #algorithm: Algorithm;
  readonly #limit: number;
  #tiles: Tiles;
  /** While the cells are on tiles it has none, but may keep what it has learnt, out of the tiles' share of memory. */
  #hashLife: HashLife;
  #isOnTiles = true;
  #selector = new EngineSelector();

  constructor(programs: ProgramSource, algorithm: Algorithm, limit: number) {
    this.#programs = programs;
    this.#algorithm = this.#suitsHashLife ? algorithm : "tiles";
    this.#limit = limit;
    this.#tiles = new Tiles(programs, limit);
    this.#hashLife = new HashLife(programs, limit);
  }

  /** The engine that has the cells. */
  get #engine(): PlaneEngine {
    return this.#isOnTiles ? this.#tiles : this.#hashLife;
  }

  /** HashLife's bricks are built for rules of radius 1. */
  get #suitsHashLife(): boolean {
    return this.#programs.rule.kind !== "wide";
  }

  *advance(run: Run): Pausing {
    if (!this.#suitsHashLife) return yield* advanceTiles(this.#tiles, run);
    if (this.#algorithm === "hashlife" && this.#isOnTiles && !(yield* this.#moveToHashLife())) throw this.#tooLarge();
    const isWatched = this.#algorithm === "auto" && run.left >= SHORT_RUN;
    let forecast: Forecast | undefined;
    let refusedAt: bigint | undefined;
    while (run.left > 0n) {
      if (isWatched || !this.#isOnTiles) forecast ??= new Forecast(this.#limit, this.#hashLife);
      const fits = yield* forecast ? this.#watch(run, forecast) : this.#tiles.tryAdvance(run);
      if (fits || this.#giveTilesAllMemory()) continue;
      // The other engine may manage, unless it has just failed at this same generation.
      if (this.#algorithm !== "auto" || refusedAt === run.left || !(yield* this.#move())) throw this.#tooLarge();
      refusedAt = run.left;
    }
  }

  /** Advances until the run is done, or the cells have moved to the other engine. False if out of memory. */
  *#watch(run: Run, forecast: Forecast): Generator<number, boolean> {
    const isAuto = this.#algorithm === "auto";
    const watched = { ...run };
    const slices = this.#engine.tryAdvance(watched);
    for (;;) {
      const wantsTrial = this.#isOnTiles && this.#selector.wantsTrial(Number(run.left), this.#tiles, this.#hashLife);
      if (wantsTrial && (yield* this.#move())) return true;
      const lead = this.#isOnTiles ? 0 : this.#selector.balance;
      if (isAuto) watched.slice = Math.min(run.slice, Math.max(lead, WATCHED_SLICE));
      const next = slices.next();
      const completed = Number(run.left - watched.left);
      run.left = watched.left;
      if (next.done) return next.value;
      yield next.value;
      const progress = { work: next.value, completed, left: Number(run.left) };
      if (forecast.isHopeless(progress)) throw this.#tooSlow(run.left);
      if (this.#isOnTiles) this.#selector.recordTiles(progress);
      else if (isAuto && this.#wantsTiles(progress) && (yield* this.#move())) return true;
    }
  }

  #wantsTiles(progress: Progress): boolean {
    if (!this.#selector.isTrialOver(progress)) return false;
    const leaves = this.#hashLife.count;
    return this.#selector.wantsTiles(leaves, this.#fitsTiles(2 * leaves));
  }

  #fitsTiles(leaves: number): boolean {
    return this.#hashLife.extent <= TILES_LEVEL && this.#tiles.canHold(leaves, this.#limit);
  }

  /** Moves the cells to the other engine. If they do not fit, or the run is left meanwhile, they stay where they are. */
  *#move(): Generator<number, boolean> {
    if (!this.#isOnTiles) return yield* this.#moveToTiles();
    const hasMoved = yield* this.#moveToHashLife();
    if (hasMoved) this.#selector.countFrom(this.#hashLife.count);
    return hasMoved;
  }

  /** The move counts only if the edit that calls for it fits too. */
  *#moveToHashLife(edit?: () => boolean): Generator<number, boolean> {
    this.#tiles.limit = this.#limit;
    try {
      this.#isOnTiles = !((yield* copyCells(this.#tiles, this.#hashLife)) && (edit?.() ?? true));
    } finally {
      (this.#isOnTiles ? this.#hashLife : this.#tiles).discard();
    }
    return !this.#isOnTiles;
  }

  *#moveToTiles(): Generator<number, boolean> {
    const tiles = this.#tiles;
    const hashLife = this.#hashLife;
    try {
      this.#isOnTiles = this.#fitsTiles(hashLife.count) && (yield* copyCells(hashLife, tiles));
    } finally {
      if (!this.#isOnTiles) tiles.discard();
    }
    if (!this.#isOnTiles) return false;
    const kept = hashLife.bytes;
    if (kept <= this.#limit / 4 && tiles.canHold(2 * tiles.count, this.#limit - kept)) {
      hashLife.forgetCells();
      tiles.limit -= kept;
    } else {
      hashLife.discard();
    }
    return true;
  }

  /** Drops what HashLife was keeping between trials. False if there was nothing. */
  #giveTilesAllMemory(): boolean {
    if (this.#tiles.limit === this.#limit) return false;
    this.#hashLife.discard();
    this.#tiles.limit = this.#limit;
    return true;
  }

  #tooLarge(): LimitError {
    return new LimitError(`The pattern needs more memory than maxMemory (${this.#limit} bytes) or the host allows.`);
  }

  #tooSlow(left: bigint): LimitError {
    return new LimitError(
      `The ${left} generations that remain would take weeks or more: HashLife needs more memory to speed up than ` +
        `maxMemory (${this.#limit} bytes) or the host allows.`,
    );
  }

  set(x: Int, y: Int, state: number): void {
    if (!this.#engine.trySet(x, y, state)) this.blend(singleCell(x, y, this.get(x, y) ^ state), "xor");
  }

  blend(shape: Shape, blend: Blend): void {
    const blendInto = (engine: PlaneEngine): boolean => engine.tryBlend(shape, blend);
    if (!this.#isOnTiles) {
      if (!blendInto(this.#hashLife)) throw this.#tooLarge();
      return;
    }
    const isTooFar = shape.level > TILES_LEVEL;
    if (isTooFar && !this.#suitsHashLife) {
      throw new LimitError(`A cell would lie about 2^${shape.level - 2} from the origin; this rule's limit is 2^56.`);
    }
    const mayUseHashLife = isTooFar || this.#algorithm !== "tiles";
    if (!(mayUseHashLife && isRepetitive(shape)) && blendInto(this.#tiles)) return;
    if (mayUseHashLife) {
      const leaves = this.#tiles.count + leafCountOf(shape);
      finish(this.#moveToHashLife(() => blendInto(this.#hashLife)));
      if (!this.#isOnTiles) this.#selector.assume(leaves, this.#tiles.tileWork);
    }
    if (this.#isOnTiles) throw this.#tooLarge();
  }

  /** Only for a new plane, which is on tiles. */
  fill(width: number, height: number, source: CellSource): void {
    this.#tiles.fill(width, height, source);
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

  bitmapAt(x: bigint, y: bigint): Bitmap {
    return this.#engine.bitmapAt(x, y);
  }

  leaves(): Iterable<PlacedBitmap> {
    return this.#engine.leaves();
  }

  /** The cells as a tree, if they are held as one. */
  quadtree(): Quadtree<unknown> | undefined {
    return this.#isOnTiles ? undefined : this.#hashLife.quadtree();
  }

  clone(): Plane {
    const copy = new Plane(this.#programs, this.#algorithm, this.#limit);
    if (this.#isOnTiles) copy.#tiles = this.#tiles.clone();
    else copy.#hashLife = this.#hashLife.clone();
    copy.#tiles.limit = this.#limit;
    copy.#isOnTiles = this.#isOnTiles;
    copy.#selector = this.#selector.clone();
    return copy;
  }

  discard(): void {
    this.#hashLife.discard();
    this.#tiles.discard();
    this.#tiles.limit = this.#limit;
    this.#isOnTiles = true;
    this.#selector = new EngineSelector();
  }
}

/** Whether a shape is large only because it uses its nodes many times over, as macrocell files do. */
function isRepetitive(shape: Shape): boolean {
  if (shape.isUnshared) return false;
  let distinct = 0;
  const leaves = sumOver(shape, LEAF_LEVEL, () => {
    distinct++;
    return 1;
  });
  return leaves > MANY_LEAVES && leaves > 4 * distinct;
}
