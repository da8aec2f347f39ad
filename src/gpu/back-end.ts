// The back end of one run. It gives the field to the device while that is faster, and otherwise to the processor.
import type { BackEnd, Countdown, SharedField } from "../engines/back-end.js";
import type { Pausing } from "../pausing.js";
import { workersOf } from "../threads/group.js";
import type { Candidate } from "./candidate.js";
import type { Card } from "./card.js";
import { Checkpoints, type Plan } from "./checkpoints.js";
import { Estimate, idealEstimate, UNTIMED } from "./pace.js";

const CHECKPOINTS_PER_STOP = 4;
/** The processor moves the plane's cells to a larger field now and then, which limits what any device gains there. */
const MOST_SPEED_UP = 4;
/** While a shader is being prepared, workers stop to look for it after this much work each. */
const WORK_PER_LOOK = 100e6;

export class GPUBackEnd implements BackEnd {
  readonly #card: Card;
  readonly #threads: number;
  readonly #checkpoints = new Checkpoints();
  #workers: BackEnd | undefined;
  /** The generations that were left when it was first asked. */
  #total = 0n;
  /** What has been counted toward a shader. It grows only if the field gets busier. */
  #work = 0;
  #isEarned = false;
  #candidate: Candidate | undefined;
  #hasFailed = false;
  #leastStride = 0;
  #speedUp = 1;

  constructor(card: Card, threads: number) {
    this.#card = card;
    this.#threads = threads;
    this.#workers = workersOf(threads);
  }

  get leastStride(): number {
    return Math.max(this.#leastStride, this.#workers?.leastStride ?? 0);
  }

  get speedUp(): number {
    return Math.max(this.#speedUp, this.#workers?.speedUp ?? 1);
  }

  *advance(field: SharedField, run: Countdown, until: bigint): Pausing {
    this.#total ||= run.left;
    // Only by stepping does a field find out that it is quiet.
    if (run.left === this.#total && !this.#card.isSoftware) return;
    while (run.left > until) {
      const plan = yield* this.#plan(field, run, until);
      if (plan) yield* this.#useDevice(field, run, until, plan);
      if (run.left === until || !this.#workers) return;
      const look = run.left - BigInt(Math.ceil((this.#threads * WORK_PER_LOOK) / field.generationWork));
      const target = this.#candidate?.preparing && look > until ? look : until;
      yield* this.#workers.advance(field, run, target);
      if (run.left > target) return;
    }
  }

  dismiss(): void {
    this.#checkpoints.unload();
    this.#workers?.dismiss();
  }

  *#useDevice(field: SharedField, run: Countdown, until: bigint, plan: Plan): Pausing {
    // Any cells that workers hold are about to be out of date.
    this.#workers?.dismiss();
    this.#workers = workersOf(this.#threads);
    try {
      yield* this.#checkpoints.advance(field, run, until, plan);
    } catch {
      this.#hasFailed = true;
      this.#checkpoints.unload();
    }
  }

  /** None if the processor should step for now. */
  *#plan(field: SharedField, run: Countdown, until: bigint): Pausing<Plan | undefined> {
    [this.#leastStride, this.#speedUp] = [0, 1];
    const candidate = yield* this.#candidateFor(field, Number(run.left));
    if (!candidate?.kernel) return undefined;
    const { kernel } = candidate;
    const pace = this.#card.isSoftware ? UNTIMED : candidate.pace;
    const estimate = pace && new Estimate(field, kernel, pace);
    const isLoaded = this.#checkpoints.holds(field, run);
    if (!estimate?.beats(this.#workOf(field), Number(run.left), isLoaded)) {
      candidate.time();
      return undefined;
    }
    // A stop to look for a cycle is costly, but it must not come much later than it would on the processor.
    const gain = Math.max(field.generationWork / estimate.generation, 1);
    const mostStride = CHECKPOINTS_PER_STOP * estimate.checkpointInterval;
    this.#leastStride = Math.min(Number(this.#total - until) * gain, mostStride);

    const stride = Number(run.left - until);
    if (!estimate.beats(this.#workOf(field), stride, isLoaded)) return undefined;
    this.#speedUp = Math.min((stride * field.generationWork) / estimate.timeFor(stride, false), MOST_SPEED_UP);
    return {
      kernel,
      estimate,
      goesOn: (generations, time, remaining) =>
        candidate.record(generations * this.#workOf(field) - time) &&
        estimate.beats(this.#workOf(field), remaining, true),
      onDelivered: (generations) => {
        this.#card.cellUpdates += BigInt(field.grid.width * field.grid.height) * BigInt(generations);
      },
    };
  }

  /** None while no device could do the field, or be the faster. */
  *#candidateFor(field: SharedField, generations: number): Pausing<Candidate | undefined> {
    const card = this.#card;
    if (this.#hasFailed || card.device.isLost || !field.grid.hasPlainEdges) return undefined;
    if (!idealEstimate(field).beats(this.#workOf(field), generations, true)) return undefined;
    const work = generations * this.#workOf(field);
    if (!this.#isEarned && work > this.#work) {
      this.#isEarned = yield* card.earn(field, work - this.#work);
      this.#work = work;
    }
    if (this.#isEarned) this.#candidate ??= card.candidateFor(field.programs, work);
    if (card.isSoftware && this.#candidate?.preparing) yield this.#candidate.preparing;
    return this.#candidate;
  }

  /** What a generation would take on the processor: with its quiet zones asleep, or shared between the threads. */
  #workOf(field: SharedField): number {
    // So a software adapter is given all that it can do.
    if (this.#card.isSoftware) return Infinity;
    return field.generationWork * Math.min(field.activity(), 1 / Math.min(this.#threads, this.#card.cores));
  }
}
