// A stay on HashLife under algorithm "auto". It starts with a budget of work, and is credited with what each generation
// would have cost without HashLife. When the budget runs out, the cells move back to tiles.

import { MOVE_WORK_PER_LEAF } from "../copy-leaves.js";

/** The overhead of any move between the engines. */
const MOVE_WORK = 400_000;
const NOTABLE_GROWTH = 1.5;
/** By the time that its steps are this long, HashLife has learnt most of what recurs in a pattern. */
const LEARNT_STEP = 256;
/** What such a step costs, as a multiple of its credit, only if the pattern is chaotic. */
const CHAOTIC_COST = 1.5;

/** What an engine did between two pauses. */
export interface Progress {
  readonly work: number;
  readonly completed: number;
  /** The generations that remain of the run. */
  readonly left: number;
}

export function moveWork(leaves: number): number {
  return MOVE_WORK + leaves * MOVE_WORK_PER_LEAF;
}

export class Trial {
  /** What is left of the budget and the credit. */
  balance: number;
  /** What the trial has shown of the pattern, if anything. */
  verdict: "regular" | "chaotic" | undefined;
  private budget: number;
  /** The credit for a generation, and the leaves that the pattern had when that was set. */
  private rate: number;
  private leaves: number;
  /** The work on the step in progress, and how far that step may overdraw the balance. */
  private stepWork = 0;
  private overdraft = 0;
  /** The work for each generation of the last step, if that was a long one. */
  private learntRate = 0;

  constructor(budget: number, rate: number, leaves: number) {
    this.balance = this.budget = budget;
    this.rate = rate;
    this.leaves = leaves;
  }

  clone(): Trial {
    return Object.assign(new Trial(0, 0, 0), this);
  }

  /** Records a slice, and says whether the budget has run out. */
  isSpent({ work, completed, left }: Progress): boolean {
    const credit = completed * this.rate;
    // Old credit is capped, so that it cannot pay for a later stream of single steps.
    this.balance = Math.min(this.balance + credit - work, Math.max(this.budget, (left * this.rate) / 4));
    if (this.balance > 2 * this.budget) this.verdict = "regular";
    this.stepWork += work;
    if (!completed) return this.balance + this.overdraft < 0;
    // A step earns nothing until it ends. If this one nearly paid its way, the next, twice as long, probably will.
    this.overdraft = this.stepWork < 1.5 * credit ? Math.min(2 * credit, left * this.rate) : 0;
    this.learntRate = completed < LEARNT_STEP ? 0 : this.stepWork / completed;
    this.stepWork = 0;
    return this.balance < 0;
  }

  /** Once the budget has run out: whether to move this many leaves to tiles. If not, the budget is doubled. */
  isLost(leaves: number, canMove: boolean): boolean {
    // HashLife was credited too little if the pattern has grown, since tiles would have slowed down.
    const growth = leaves / (this.leaves || 1);
    const hasGrown = growth > NOTABLE_GROWTH;
    if (hasGrown) {
      this.rate *= growth;
      this.leaves = leaves;
    }
    const isChaotic = this.learntRate > CHAOTIC_COST * this.rate;
    if (isChaotic) this.verdict = "chaotic";
    if ((isChaotic || !hasGrown) && canMove && moveWork(leaves) <= this.budget - this.balance) return true;
    this.balance = this.budget = Math.min(2 * this.budget + MOVE_WORK, Number.MAX_VALUE);
    return false;
  }
}
