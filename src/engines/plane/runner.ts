// Takes a run on the plane to its end. Under "auto", it moves the cells to whichever engine should be the fastest.

import { LimitError } from "../../errors.js";
import type { Pausing } from "../../pausing.js";
import type { LifeOptions } from "../../types.js";
import type { Run } from "../engine.js";
import type { SteadyEngine } from "../plane-engine.js";
import { Forecast } from "./forecast.js";
import { EngineSelector, SHORT_RUN } from "./selector.js";
import type { PlaneStore } from "./store.js";
import { surveyOf } from "./survey.js";
import { moveWork, type Progress, Trial } from "./trial.js";

export type Algorithm = NonNullable<LifeOptions["algorithm"]>;

/** An empty field for an engine's cells, if one would be faster than tiles and fit in `limit` bytes. */
export type FieldFor = (from: SteadyEngine, run: Run, limit: number) => SteadyEngine | undefined;

/** The selector looks this often, unless HashLife is well ahead or the cells are on a field. */
const WATCHED_SLICE = 250_000;
/** A field repays the moves there and back in this many generations, if they are ahead or as many have gone before. */
const FIELD_GENERATIONS = 200;
/** Even a long run starts with this many on tiles, since the soups of some rules have settled by then. */
const FIRST_GENERATIONS = 20;
/** A pattern of fewer tiles would be lost in a field's margins. */
const LEAST_DENSE_TILES = 64;

export class PlaneRunner {
  readonly #store: PlaneStore;
  readonly #algorithm: Algorithm;
  readonly #fieldFor: FieldFor | undefined;
  #selector = new EngineSelector();
  /** While the cells are in HashLife under "auto". */
  #trial: Trial | undefined;
  /** The work of the tiles, when a field was last considered. */
  #consideredAt = 0;

  constructor(store: PlaneStore, algorithm: Algorithm, fieldFor?: FieldFor) {
    this.#store = store;
    this.#algorithm = algorithm;
    this.#fieldFor = fieldFor;
  }

  *advance(run: Run): Pausing {
    const store = this.#store;
    if (!run.left) return;
    if (this.#algorithm === "hashlife" && store.steady && !(yield* store.moveTo(store.hashLife)))
      throw store.tooLarge();
    // Cells that are too far out for tiles stay in HashLife.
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
      if (!(yield* steady ? store.moveTo(store.hashLife) : this.#endTrial())) throw store.tooLarge();
      refusedAt = run.left;
    }
  }

  /** Advances until the run is done, or the cells have moved to another engine. False if this one has no room. */
  *#watch(run: Run, forecast: Forecast): Pausing<boolean> {
    const { engine, steady, tiles } = this.#store;
    const isAuto = this.#algorithm === "auto";
    if (isAuto && !steady) this.#trial ??= this.#assumeTrial();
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

  *#beginTrial(budget: number): Pausing<boolean> {
    const { hashLife } = this.#store;
    if (!(yield* this.#store.moveTo(hashLife))) return false;
    this.#trial = new Trial(budget, this.#selector.rate, hashLife.count);
    return true;
  }

  /** For cells that came to HashLife by an edit or for lack of room, so that tiles have not been measured on them. */
  #assumeTrial(): Trial {
    const { hashLife, tiles } = this.#store;
    const leaves = hashLife.count;
    return new Trial(2 * moveWork(leaves), leaves * tiles.tileWork, leaves);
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
    if (!this.#fieldFor || this.#algorithm !== "auto" || steady !== tiles) return false;
    const generations = run.left < FIELD_GENERATIONS ? FIELD_GENERATIONS : FIRST_GENERATIONS;
    const work = generations * Math.max(tiles.count, LEAST_DENSE_TILES) * tiles.tileWork;
    return run.left > 0n && tiles.work > this.#consideredAt + work;
  }

  /** From tiles, or from a field that the pattern has outgrown. */
  *#moveToField(run: Run): Pausing<boolean> {
    const { steady, tiles } = this.#store;
    this.#consideredAt = tiles.work;
    const field = steady && this.#fieldFor?.(steady, run, tiles.limit);
    return !!field && (yield* this.#store.moveTo(field));
  }

  #tooSlow(left: bigint): LimitError {
    return new LimitError(
      `The ${left} generations that remain would take weeks or more: HashLife needs more memory to speed up than ` +
        `maxMemory (${this.#store.limit} bytes) or the host allows.`,
    );
  }

  /** Gives the runner of a clone what this one has learnt. */
  copyTo(copy: PlaneRunner): void {
    copy.#selector = this.#selector.clone();
    copy.#trial = this.#trial?.clone();
  }

  forget(): void {
    this.#selector = new EngineSelector();
    this.#trial = undefined;
  }
}
