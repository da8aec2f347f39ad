// The unbounded plane. Its cells are on tiles, on a field or in HashLife, and move between them as the algorithm asks.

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
import type { Topology } from "../../topology/topology.js";
import type { Int, LifeOptions, Rect } from "../../types.js";
import type { CellSource, FillableEngine, Run } from "../engine.js";
import type { PlaneEngine, SteadyEngine } from "../plane-engine.js";
import { advanceTiles } from "../tiles/cycles.js";
import { TILES_LEVEL } from "../tiles/tiles.js";
import { surveyOf } from "./cells.js";
import type { fieldFor } from "./dense.js";
import { Forecast } from "./forecast.js";
import { EngineSelector, SHORT_RUN } from "./selector.js";
import { PlaneStore } from "./store.js";
import { moveWork, type Progress, Trial } from "./trial.js";

export type Algorithm = NonNullable<LifeOptions["algorithm"]>;

export interface PlaneOptions {
  /** Passed in, so that a bundle that has no other use for fields can do without them. */
  readonly fieldFor?: typeof fieldFor;
  /** That of a tube or a strip, which tiles then step by. Every edit must lie within it. */
  readonly topology?: Topology;
}

/** The selector looks this often, unless HashLife is well ahead or the cells are on a field. */
const WATCHED_SLICE = 250_000;
/** A shape of more leaves than this, most of them shared, goes straight to HashLife. */
const MANY_LEAVES = 4096;
/** A field repays the moves there and back in this many generations, if they are ahead or as many have gone before. */
const FIELD_GENERATIONS = 200;
/** By then, a pattern that only starts busy has shown it. */
const FIRST_GENERATIONS = 8;
/** A pattern of fewer tiles would be lost in a field's margins. */
const LEAST_DENSE_TILES = 64;

export class Plane implements FillableEngine {
  readonly #programs: ProgramSource;
  readonly #algorithm: Algorithm;
  readonly #options: PlaneOptions;
  readonly #store: PlaneStore;
  #selector = new EngineSelector();
  /** While the cells are in HashLife under "auto". */
  #trial: Trial | undefined;
  /** The work of the tiles, when a field was last considered. */
  #consideredAt = 0;

  constructor(programs: ProgramSource, algorithm: Algorithm, limit: number, options: PlaneOptions = {}) {
    this.#programs = programs;
    this.#options = options;
    this.#algorithm = this.#suitsHashLife ? algorithm : "tiles";
    this.#store = new PlaneStore(programs, limit, options.topology);
  }

  get #engine(): PlaneEngine {
    return this.#store.engine;
  }

  /** HashLife can hold any cells, but it steps only rules of radius 1, on the plane. */
  get #suitsHashLife(): boolean {
    return this.#programs.rule.kind !== "wide" && !this.#options.topology;
  }

  *advance(run: Run): Pausing {
    const store = this.#store;
    if (!run.left) return;
    if (!this.#suitsHashLife) {
      store.tiles.orRefuse(!!store.steady || (yield* store.moveTo(store.tiles)));
      return yield* advanceTiles(store.tiles, run, this.#options.topology);
    }
    if (this.#algorithm === "hashlife" && store.steady && !(yield* store.moveTo(undefined))) throw store.tooLarge();
    if (this.#algorithm === "tiles" && !store.steady) yield* store.moveTo(store.tiles);
    const isWatched = this.#algorithm === "auto" && run.left >= SHORT_RUN;
    let forecast: Forecast | undefined;
    let refusedAt: bigint | undefined;
    while (run.left > 0n) {
      if (this.#wantsField(run)) yield* this.#moveToField(run);
      const { engine, steady } = store;
      if (isWatched || !steady) forecast ??= new Forecast(store.limit, store.hashLife);
      if (yield* forecast ? this.#watch(run, forecast) : engine.tryAdvance(run)) continue;
      if (steady && steady !== store.tiles) {
        if ((yield* this.#moveToField(run)) || (yield* store.moveTo(store.tiles))) continue;
      } else if (store.giveTilesAllMemory()) continue;
      // HashLife may manage where the others cannot, and tiles where it cannot, but not both at one generation.
      if (this.#algorithm !== "auto" || refusedAt === run.left) throw store.tooLarge();
      if (!(yield* steady ? this.#beginTrial() : this.#endTrial())) throw store.tooLarge();
      refusedAt = run.left;
    }
  }

  /** Advances until the run is done, or the cells have moved to another engine. False if this one has no room. */
  *#watch(run: Run, forecast: Forecast): Pausing<boolean> {
    const { engine, steady, tiles } = this.#store;
    const isAuto = this.#algorithm === "auto";
    const watched = { ...run };
    const slices = engine.tryAdvance(watched);
    for (;;) {
      const budget = steady && this.#trialBudget(steady, run);
      if (budget && (yield* this.#beginTrial(budget))) return true;
      if (this.#wantsField(run) && (yield* this.#moveToField(run))) return true;
      if (isAuto && (steady ?? tiles) === tiles) {
        watched.slice = Math.min(run.slice, Math.max(this.#trial?.balance ?? 0, WATCHED_SLICE));
      }
      const next = slices.next();
      const completed = Number(run.left - watched.left);
      run.left = watched.left;
      if (next.done) return next.value;
      yield next.value;
      const progress = { work: typeof next.value === "number" ? next.value : 0, completed, left: Number(run.left) };
      if (forecast.isHopeless(progress)) throw this.#tooSlow(run.left);
      if (steady) this.#record(steady, progress);
      else if (this.#isTrialLost(progress) && (yield* this.#endTrial())) return true;
    }
  }

  #record(steady: SteadyEngine, progress: Progress): void {
    const selector = this.#selector;
    selector.record(progress);
    if (selector.wantsSurvey) selector.recordSurvey(surveyOf(steady));
    if (selector.wantsPopulation(progress)) selector.recordPopulation(Number(steady.population()));
  }

  #trialBudget(steady: SteadyEngine, run: Run): number {
    const { count: leaves, awake } = steady;
    return this.#selector.takeBudget({
      left: Number(run.left),
      leaves,
      awake,
      brickWork: this.#store.hashLife.brickWork,
    });
  }

  *#beginTrial(budget?: number, edit?: (engine: PlaneEngine) => boolean): Pausing<boolean> {
    const store = this.#store;
    if (!(yield* store.moveTo(undefined, edit))) return false;
    if (this.#algorithm !== "auto") return true;
    const leaves = store.hashLife.count;
    // Without a budget, the move was forced, and tiles may not have been measured on these cells.
    this.#trial = budget
      ? new Trial(budget, this.#selector.rate, leaves)
      : new Trial(2 * moveWork(leaves), leaves * store.tiles.tileWork, leaves);
    return true;
  }

  #isTrialLost(progress: Progress): boolean {
    return (
      !!this.#trial?.isSpent(progress) && this.#trial.isLost(this.#store.hashLife.count, this.#store.suitsTiles(2))
    );
  }

  *#endTrial(): Pausing<boolean> {
    if (!(yield* this.#store.moveTo(this.#store.tiles))) return false;
    if (this.#trial) this.#selector.recordTrial(this.#trial);
    this.#trial = undefined;
    return true;
  }

  /** Whether the tiles have done enough since the last time, for it to be worth asking if a field would be faster. */
  #wantsField(run: Run): boolean {
    const { steady, tiles } = this.#store;
    if (this.#algorithm !== "auto" || steady !== tiles) return false;
    const generations = run.left < FIELD_GENERATIONS ? FIELD_GENERATIONS : FIRST_GENERATIONS;
    const work = generations * Math.max(tiles.count, LEAST_DENSE_TILES) * tiles.tileWork;
    return run.left > 0n && tiles.work > this.#consideredAt + work;
  }

  /** From tiles, or from a field that the pattern has outgrown. */
  *#moveToField(run: Run): Pausing<boolean> {
    const { steady, tiles } = this.#store;
    this.#consideredAt = tiles.work;
    const field = steady && this.#options.fieldFor?.(this.#programs, steady, run, tiles.limit);
    return !!field && (yield* this.#store.moveTo(field));
  }

  #tooSlow(left: bigint): LimitError {
    return new LimitError(
      `The ${left} generations that remain would take weeks or more: HashLife needs more memory to speed up than ` +
        `maxMemory (${this.#store.limit} bytes) or the host allows.`,
    );
  }

  set(x: Int, y: Int, state: number): void {
    if (!this.#engine.trySet(x, y, state)) this.blend(singleCell(x, y, this.get(x, y) ^ state), "xor");
  }

  blend(shape: Shape, blend: Blend): void {
    const store = this.#store;
    const { steady, tiles } = store;
    const edit = (engine: PlaneEngine): boolean => engine.tryBlend(shape, blend);
    const isTooFar = shape.level > TILES_LEVEL;
    if (isTooFar && !this.#suitsHashLife) {
      throw new LimitError(`A cell would lie about 2^${shape.level - 2} from the origin; the limit here is 2^56.`);
    }
    const needsTiles = this.#algorithm === "tiles" && !isTooFar;
    // Even if tiles must step it, a vast shape waits in HashLife, so that a short file is quick to open.
    const isVast = steady && isRepetitive(shape) && (!needsTiles || tiles.canHold(leafCountOf(shape), store.limit));
    if (!isVast && edit(store.engine)) return;
    if (!isVast && !isTooFar && steady && steady !== tiles && finish(store.moveTo(tiles, edit))) return;
    if (!steady || (needsTiles && !isVast) || !finish(this.#beginTrial(0, edit))) throw store.tooLarge();
  }

  /** Only for a new plane, which is on tiles. */
  fill(width: number, height: number, source: CellSource): void {
    this.#store.tiles.fill(width, height, source);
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
    return this.#store.steady ? undefined : this.#store.hashLife.quadtree();
  }

  clone(): Plane {
    const copy = new Plane(this.#programs, this.#algorithm, this.#store.limit, this.#options);
    this.#store.copyTo(copy.#store);
    copy.#selector = this.#selector.clone();
    copy.#trial = this.#trial?.clone();
    return copy;
  }

  discard(): void {
    this.#store.discard();
    this.#selector = new EngineSelector();
    this.#trial = undefined;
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
