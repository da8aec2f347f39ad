// Decides when algorithm "auto" should move between tiles and HashLife.
//
// Tiles have a steady cost per generation. HashLife's cannot be foreseen: it is slow while it learns a pattern, and
// then may be faster beyond any measure. So HashLife is given trials. A trial starts with a budget of work, and is
// credited with what each generation would have cost on tiles. When the budget runs out, the cells move back to
// tiles. Failed trials add about half at most to a run that tiles could finish, and take most of a run that they
// never could. The constants were chosen on soups and Golly's pattern collection, over single runs and loops of runs.

import type { HashLife } from "../hashlife/hashlife.js";
import type { Tiles } from "../tiles/tiles.js";
import { distinctShare, MOVE_WORK_PER_LEAF } from "./cells.js";

/** The overhead of any move between the engines. */
const MOVE_WORK = 400_000;
/** HashLife learns a pattern for about the work of this many steps of bricks for each distinct leaf that is awake. */
const LEARNING_STEPS = 200;
const LEAST_BUDGET = 4_000_000;
/** A pattern that repeats itself may do with this share of the least budget. */
const LEAST_SHARE = 1 / 8;
/** What a long run may spend on a trial before tiles have shown that the pattern stays busy. */
const OPENING_BUDGET = 30_000_000;
const NOTABLE_GROWTH = 1.5;
/** HashLife gains nothing on a stream of runs that are shorter than this. */
export const SHORT_RUN = 16;

/** What an engine did between two pauses. */
export interface Progress {
  readonly work: number;
  readonly completed: number;
  /** The generations that remain of the run. */
  readonly left: number;
}

function moveWork(leaves: number): number {
  return MOVE_WORK + leaves * MOVE_WORK_PER_LEAF;
}

export class EngineSelector {
  /** The latest cost of a generation on tiles, and how many leaves there were when HashLife took over. */
  private tileRate = 0;
  private leaves = 0;
  /** Work on tiles: in all, since a generation was last completed, and before the present run. */
  private tileWork = 0;
  private unratedWork = 0;
  private earlierWork = 0;
  /** The share of the leaves that are distinct, and the work on tiles when that was last estimated. */
  private distinctShare = 1;
  private sampledAt = 0;
  /** The work that failed trials have wasted. */
  private wasted = 0;
  /** Each failure raises it, since one large trial teaches HashLife more than several small ones. */
  private leastBudget = LEAST_BUDGET;
  private trialBudget = 0;
  /** The work on HashLife's step in progress, and how far that step may overdraw the balance. */
  private stepWork = 0;
  private overdraft = 0;
  /** What is left of the trial's budget and credit. */
  balance = 0;

  clone(): EngineSelector {
    return Object.assign(new EngineSelector(), this);
  }

  recordTiles({ work, completed, left }: Progress): void {
    this.tileWork += work;
    this.unratedWork += work;
    if (!completed) return;
    this.tileRate = this.unratedWork / completed;
    this.unratedWork = 0;
    if (!left) this.earlierWork = this.tileWork;
  }

  /** Whether HashLife should have a trial now. It never starts at the end of a run, which may be the last. */
  wantsTrial(left: number, tiles: Tiles, hashLife: HashLife): boolean {
    if (!left || this.unratedWork) return false;
    const ahead = left * this.tileRate;
    // A young soup's rate soon falls, so early on the work ahead is far less than it looks.
    const opening = Math.min(OPENING_BUDGET, ahead / 8);
    const forThisRun = Math.min(opening + 2 * this.tileWork, ahead / 2);
    // A caller that has made runs before will probably make more.
    const forLaterRuns = this.earlierWork / 2;
    const moving = moveWork(tiles.count);
    const budget = forThisRun + forLaterRuns - this.wasted - moving;
    if (budget < this.leastBudget * LEAST_SHARE || budget < this.learningWork(tiles, hashLife)) return false;
    this.leastBudget = 2 * Math.max(budget, this.leastBudget);
    this.wasted += budget + 2 * moving;
    this.stepWork = this.overdraft = 0;
    this.beginTrial(budget, tiles.count);
    return true;
  }

  /** Sets the leaves that growth is measured from. Tiles overstate them, since some of theirs are empty. */
  countFrom(leaves: number): void {
    this.leaves = leaves;
  }

  /** For a pattern that is on HashLife without a trial, so that tiles have not been measured on it. */
  assume(leaves: number, workPerTile: number): void {
    this.tileRate = leaves * workPerTile;
    this.beginTrial(2 * moveWork(leaves), leaves);
  }

  /** Records a slice on HashLife, and says whether the trial's budget has run out. */
  isTrialOver({ work, completed, left }: Progress): boolean {
    // Old credit is capped, so that it cannot pay for a later stream of single steps.
    const most = Math.max(this.trialBudget, (left * this.tileRate) / 4);
    this.balance = Math.min(this.balance + completed * this.tileRate - work, most);
    if (this.balance > 2 * this.trialBudget) {
      this.wasted = 0;
      this.leastBudget = LEAST_BUDGET;
    }
    this.stepWork += work;
    if (!completed) return this.balance + this.overdraft < 0;
    // A step earns nothing until it ends. If this one nearly paid its way, the next, twice as long, probably will.
    const credit = completed * this.tileRate;
    this.overdraft = this.stepWork < 1.5 * credit ? Math.min(2 * credit, left * this.tileRate) : 0;
    this.stepWork = 0;
    return this.balance < 0;
  }

  /** Once a trial is over: whether to move this many leaves to tiles. If not, a larger trial begins. */
  wantsTiles(leaves: number, canMove: boolean): boolean {
    // HashLife was credited too little if the pattern has grown, since tiles would have slowed down.
    const growth = leaves / (this.leaves || 1);
    if (growth > NOTABLE_GROWTH) this.tileRate *= growth;
    else if (canMove && moveWork(leaves) <= this.trialBudget - this.balance) return true;
    this.beginTrial(
      Math.min(2 * this.trialBudget + MOVE_WORK, Number.MAX_VALUE),
      growth > NOTABLE_GROWTH ? leaves : this.leaves,
    );
    return false;
  }

  /** A smaller budget would be gone before HashLife had learnt anything. */
  private learningWork(tiles: Tiles, hashLife: HashLife): number {
    if (this.tileWork > 2 * this.sampledAt) {
      this.distinctShare = distinctShare(tiles);
      this.sampledAt = this.tileWork;
    }
    const awake = this.tileRate / tiles.tileWork;
    return (this.leastBudget + awake * LEARNING_STEPS * hashLife.brickWork) * this.distinctShare;
  }

  private beginTrial(budget: number, leaves: number): void {
    this.trialBudget = this.balance = budget;
    this.leaves = leaves;
  }
}
