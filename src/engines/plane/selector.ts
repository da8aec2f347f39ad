// Decides when algorithm "auto" gives HashLife a trial (trial.ts), and with what budget.
//
// Tiles and fields have a steady cost per generation. HashLife's cannot be foreseen: it is slow while it learns a
// pattern, and then may be faster beyond any measure. Failed trials add about half at most to a run that could finish
// without it, and take most of a run that never could. In chaos there is nothing to learn, so there they add about an
// eighth. The constants were chosen on soups and Golly's pattern collection, over single runs and loops of runs.

import type { Survey } from "./survey.js";
import { moveWork, type Progress, type Trial } from "./trial.js";

/** HashLife learns a pattern for about the work of this many steps of bricks for each distinct leaf, and for each that is awake. */
const STEPS_PER_LEAF = 50;
const STEPS_PER_AWAKE = 150;
const LEAST_BUDGET = 4_000_000;
/** A pattern that repeats itself may do with this share of the least budget. */
const LEAST_SHARE = 1 / 8;
/** What a long run may spend on a trial before the pattern has shown that it stays busy. */
const OPENING_BUDGET = 30_000_000;
/** In chaos, trials may take this share of a run, and must be long enough to show whether it is over. */
const CHAOS_SHARE = 1 / 8;
const STEPS_IN_CHAOS = 400;
/** A soup is known without a trial: it is awake all over its box, and hardly two of its leaves are alike. */
const SOUP = { awake: 64, density: 0.85, distinctShare: 0.9 };
/** Ash has the same population at about half of all looks, or more, and chaos at hardly any. */
const CALM_LOOKS = 8;
const LEAST_CALM = 0.35;
/** HashLife gains nothing on a stream of runs that are shorter than this. */
export const SHORT_RUN = 16;

interface Figures {
  /** The generations that remain of the run. */
  readonly left: number;
  readonly leaves: number;
  readonly awake: number;
  readonly brickWork: number;
}

export class EngineSelector {
  /** The latest cost of a generation without HashLife. */
  rate = 0;
  /** Work without HashLife: in all, since a generation was last completed, and before the present run. */
  private work = 0;
  private unratedWork = 0;
  private earlierWork = 0;
  /** From the last survey, and the work at which the next is due. */
  private distinctShare = 1;
  private surveyAt = LEAST_BUDGET * LEAST_SHARE ** 2;
  private isChaotic = false;
  /** The last population that was seen, and how often lately it has equalled the one before. */
  private population = 0;
  private calm = 0;
  /** The work that failed trials have wasted. */
  private wasted = 0;
  /** Each failure raises it, since one large trial teaches HashLife more than several small ones. */
  private leastBudget = LEAST_BUDGET;

  clone(): EngineSelector {
    return Object.assign(new EngineSelector(), this);
  }

  /** Records a slice on tiles or a field. */
  record({ work, completed, left }: Progress): void {
    this.work += work;
    this.unratedWork += work;
    if (!completed) return;
    this.rate = this.unratedWork / completed;
    this.unratedWork = 0;
    if (!left) this.earlierWork = this.work;
  }

  /** A survey is due each time that the work has doubled, and less often in chaos. */
  get wantsSurvey(): boolean {
    return !this.unratedWork && this.work > this.surveyAt;
  }

  recordSurvey({ awake, density, distinctShare }: Survey): void {
    this.surveyAt = (this.isChaotic ? 4 : 2) * this.work;
    this.distinctShare = distinctShare;
    this.isChaotic ||= awake >= SOUP.awake && density >= SOUP.density && distinctShare >= SOUP.distinctShare;
  }

  /** While the pattern is chaotic, its population is watched, if counting it is cheap beside the slice just stepped. */
  wantsPopulation({ completed }: Progress): boolean {
    return this.isChaotic && completed >= SHORT_RUN;
  }

  /** Chaos is over once the population keeps coming out the same. */
  recordPopulation(population: number): void {
    this.calm += (Number(population === this.population) - this.calm) / CALM_LOOKS;
    this.population = population;
    if (this.calm > LEAST_CALM) this.recordTrial({ verdict: "regular" });
  }

  /** The budget of a trial that should start now, or else 0. None starts at the end of a run, which may be the last. */
  takeBudget({ left, leaves, awake, brickWork }: Figures): number {
    if (!left || this.unratedWork) return 0;
    const ahead = left * this.rate;
    // A young pattern's rate may soon fall, so early on the work ahead can be far less than it looks.
    const earned = this.isChaotic
      ? Math.min(this.work, (this.work + ahead) * CHAOS_SHARE)
      : Math.min(OPENING_BUDGET, ahead / 8) + 2 * this.work;
    // A caller that has made runs before will probably make more.
    const allowed = Math.min(earned, ahead / 2) + this.earlierWork * (this.isChaotic ? CHAOS_SHARE : 1 / 2);
    const moving = moveWork(leaves);
    const budget = allowed - this.wasted - moving;
    // A smaller budget would be gone before HashLife had learnt anything.
    const steps = leaves * STEPS_PER_LEAF + awake * (this.isChaotic ? STEPS_IN_CHAOS : STEPS_PER_AWAKE);
    const learning = (this.leastBudget + steps * brickWork) * this.distinctShare;
    if (budget < Math.max(this.leastBudget * LEAST_SHARE, learning)) return 0;
    this.leastBudget = 2 * Math.max(budget, this.leastBudget);
    this.wasted += budget + 2 * moving;
    return budget;
  }

  /** Learns from a trial that has ended. */
  recordTrial({ verdict }: Pick<Trial, "verdict">): void {
    if (!verdict) return;
    this.isChaotic = verdict === "chaotic";
    this.calm = 0;
    this.leastBudget = LEAST_BUDGET;
    if (!this.isChaotic) this.wasted = 0;
  }
}
