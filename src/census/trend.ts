// Guesses, from samples of the population, when a pattern may have settled. A wrong guess costs only time.

/** The populations of all common objects repeat in this many generations. */
export const LEAST_STRIDE = 30;
/** The stride doubles to keep about this many samples in the run so far, which lets HashLife take long steps. */
const SAMPLES_PER_RUN = 32;
/** How many samples are remembered, and how many in a row must each repeat one of those. */
const RECENT = 16;
const LEAST_FAMILIAR = 8;
/** From here on, a doubling of the generation with no new peak is worth a watch, even if no period shows. */
const FIRST_BLIND_WATCH = 16_384;
/** A peak that rises by more than this, while the generation doubles, is that of a gun or the like. */
const GROWTH = 1.125;
/** A watch costs far more than the run, so the next waits until the generation is this many times as high. */
const WATCH_SPACING = 4;

/** A glance, at one generation, finds ordinary ash. A watch, over many, finds any. */
type Effort = "none" | "glance" | "watch";

export function strideAt(generation: number): number {
  let stride = LEAST_STRIDE;
  while (stride * SAMPLES_PER_RUN < generation) stride *= 2;
  return stride;
}

export class Trend {
  readonly #recent: number[] = [];
  /** How many samples in a row have equalled the one before, and how many have equalled any recent one. */
  #steady = 0;
  #familiar = 0;
  /** The highest population so far, and as of the last doubling of the generation. */
  #peak = 0;
  #earlierPeak = Infinity;
  /** The factor by which the peak rose in the doubling before. */
  #earlierRise = 0;
  #nextDoubling = FIRST_BLIND_WATCH / 2;
  #nextWatch = 0;

  /** Takes in a sample, and says how hard to look at the cells now. */
  sample(generation: number, population: number, isLast: boolean): Effort {
    const recent = this.#recent;
    this.#steady = population === recent[recent.length - 1] ? this.#steady + 1 : 0;
    this.#familiar = recent.includes(population) ? this.#familiar + 1 : 0;
    if (recent.push(population) > RECENT) recent.shift();
    this.#peak = Math.max(this.#peak, population);

    let isWorthWatching = this.#familiar >= LEAST_FAMILIAR && isPowerOfTwo(this.#familiar);
    if (isLast || generation >= this.#nextDoubling) {
      const rise = this.#peak / this.#earlierPeak;
      // The last chance is passed up only after steady growth, since one late collision can raise the peak too.
      if (isLast) return isWorthWatching || Math.min(rise, this.#earlierRise) <= GROWTH ? "watch" : "glance";
      isWorthWatching ||= generation >= FIRST_BLIND_WATCH && rise <= 1;
      this.#earlierRise = rise;
      this.#earlierPeak = this.#peak;
      this.#nextDoubling = 2 * generation;
    }
    if (isWorthWatching && generation >= this.#nextWatch) {
      this.#nextWatch = WATCH_SPACING * generation;
      return "watch";
    }
    return isWorthWatching || this.#steady === 2 ? "glance" : "none";
  }
}

function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}
