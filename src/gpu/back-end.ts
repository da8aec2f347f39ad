// The back end of one run. It gives the field to the device while that is faster, and otherwise to the processor.
import type { BackEnd, Countdown, SharedField } from "../engines/back-end.js";
import type { Pausing } from "../pausing.js";
import { workersOf } from "../threads/group.js";
import type { Candidate } from "./candidate.js";
import type { Card } from "./card.js";
import { Checkpoints, type Plan } from "./checkpoints.js";
import { Estimate, idealEstimate, UNTIMED } from "./pace.js";
import { leastStrideOf } from "./stops.js";

/** The processor moves the plane's cells to a larger field now and then, which limits what any device gains there. */
const MOST_SPEED_UP = 4;
/** While a shader is on its way, workers stop to look for it after this much work each. */
const WORK_PER_LOOK = 100e6;

export class GPUBackEnd implements BackEnd {
  readonly #card: Card;
  readonly #threads: number;
  readonly #checkpoints = new Checkpoints();
  #workers: BackEnd | undefined;
  /** The generations that were left when work was last counted toward a shader. */
  #countedAt = 0n;
  /** It is "over" once the device has failed, or the rule is known to have no shader. */
  #stage: "new" | "earning" | "earned" | "over" = "new";
  #candidate: Candidate | undefined;
  #stops = 0;
  #nextStop = 0n;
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
    if (until !== this.#nextStop) this.#stops++;
    // Generations that were skipped took no work.
    if (run.left < this.#nextStop) this.#countedAt = run.left;
    this.#nextStop = until;
    if (this.#stage === "new") {
      this.#countedAt ||= run.left;
      // Only by stepping does a field find out that it is quiet.
      if (run.left === this.#countedAt && !this.#card.isSoftware) return;
      this.#stage = field.grid.hasPlainEdges && field.programs.circuitsFor ? "earning" : "over";
    }
    while (run.left > until) {
      const plan = yield* this.#plan(field, run, until);
      if (plan) yield* this.#useDevice(field, run, until, plan);
      if (run.left === until) return;
      this.#checkpoints.unload();
      if (!this.#workers) return;
      const look = run.left - BigInt(Math.ceil((this.#threads * WORK_PER_LOOK) / field.generationWork));
      const target = (this.#stage === "earning" || this.#candidate?.preparing) && look > until ? look : until;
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
      this.#stage = "over";
    }
  }

  /** None if the processor should step for now. */
  *#plan(field: SharedField, run: Countdown, until: bigint): Pausing<Plan | undefined> {
    [this.#leastStride, this.#speedUp] = [0, 1];
    const candidate = yield* this.#candidateFor(field, run);
    if (!candidate?.kernel) return undefined;
    const { kernel } = candidate;
    const pace = this.#card.isSoftware ? UNTIMED : candidate.pace;
    const estimate = pace && new Estimate(field, kernel, pace);
    const isLoaded = this.#checkpoints.holds(field, run);
    if (!estimate?.beats(this.#workOf(field), Number(run.left), isLoaded)) {
      candidate.time();
      return undefined;
    }
    this.#leastStride = leastStrideOf(estimate, this.#stops, Number(run.left));
    // The rest of the run repays the move to the device, so a stride need only repay the move back.
    const stride = Number(run.left - until);
    if (!estimate.beats(this.#workOf(field), stride, true)) return undefined;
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

  /** None until the rule has earned one, or while no device could be faster than the processor. */
  *#candidateFor(field: SharedField, { left }: Countdown): Pausing<Candidate | undefined> {
    const card = this.#card;
    const work = this.#workOf(field);
    const done = Number(this.#countedAt - left);
    this.#countedAt = left;
    if (card.device.isLost) this.#stage = "over";
    if (this.#stage === "over" || !idealEstimate(field).beats(work, Number(left), true)) return undefined;
    if (this.#stage === "earning" && (card.isSoftware || card.earns(field.programs, done * work))) {
      this.#candidate = yield* card.candidateFor(field, Number(left) * work);
      this.#stage = this.#candidate ? "earned" : "over";
      if (card.isSoftware && this.#candidate?.preparing) yield this.#candidate.preparing;
    }
    return this.#candidate;
  }

  /** What a generation would take on the processor: with its quiet zones asleep, or shared between the threads. */
  #workOf(field: SharedField): number {
    // So a software adapter is given all that it can do.
    if (this.#card.isSoftware) return Infinity;
    return field.generationWork * Math.min(field.activity(), 1 / Math.min(this.#threads, this.#card.cores));
  }
}
