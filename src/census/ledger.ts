import type { Batch } from "./searcher.js";
import { addTally, emptyTally, type Tally } from "./tally.js";

const MAX_BATCH_SOUPS = 32;
/** Batches shrink toward the end, so that no thread is left with much to do alone. */
const LEAST_BATCHES_LEFT = 16;

/** Hands out the soups of one search in batches, and adds up what comes back. */
export class Ledger {
  readonly total: Tally = emptyTally();
  readonly #seed: string;
  readonly #count: number;
  readonly #returned: Batch[] = [];
  #next = 0;
  #onChange: (() => void) | undefined;

  constructor(seed: string, count: number) {
    this.#seed = seed;
    this.#count = count;
  }

  get isDone(): boolean {
    return this.total.soups === this.#count;
  }

  /** Settles when a tally or a batch next comes back. */
  nextChange(): Promise<void> {
    return new Promise((resolve) => {
      this.#onChange = resolve;
    });
  }

  take(): Batch | undefined {
    const first = this.#next;
    if (this.#returned.length || first === this.#count) return this.#returned.pop();
    this.#next += Math.min(Math.ceil((this.#count - first) / LEAST_BATCHES_LEFT), MAX_BATCH_SOUPS);
    return { seed: this.#seed, first, end: this.#next };
  }

  giveBack(batches: Batch[]): void {
    this.#returned.push(...batches);
    this.#onChange?.();
  }

  add(tally: Tally): void {
    addTally(this.total, tally);
    this.#onChange?.();
  }
}
