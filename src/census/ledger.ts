import { joined, type Range, sizeOf } from "./ranges.js";
import type { Batch } from "./searcher.js";
import { addTally, emptyTally, lifespanToMatch, type Subject, type Tally } from "./tally.js";

const MAX_BATCH_SOUPS = 32;
/** Batches shrink toward the end, so that no thread is left with much to do alone. */
const LEAST_BATCHES_LEFT = 16;

/** Hands out the soups of one search in batches, and adds up what comes back. */
export class Ledger {
  readonly total: Tally = emptyTally();
  readonly #subject: Subject;
  readonly #end: number;
  readonly #onTally: ((tally: Tally) => void) | undefined;
  readonly #returned: Range[] = [];
  #next: number;
  #left: number;
  #onChange: (() => void) | undefined;

  constructor(subject: Subject, [start, end]: Range, onTally?: (tally: Tally) => void) {
    this.#subject = subject;
    this.#next = start;
    this.#end = end;
    this.#left = end - start;
    this.#onTally = onTally;
  }

  get isDone(): boolean {
    return this.#left === 0;
  }

  /** Settles when a tally or a batch next comes back. */
  nextChange(): Promise<void> {
    return new Promise((resolve) => {
      this.#onChange = resolve;
    });
  }

  take(): Batch | undefined {
    const [first, end] = this.#returned.pop() ?? this.#takeNew();
    const { seed, symmetry } = this.#subject;
    return first < end ? { seed, symmetry, first, end, leastLifespan: lifespanToMatch(this.total) } : undefined;
  }

  #takeNew(): Range {
    const first = this.#next;
    this.#next += Math.min(Math.ceil((this.#end - first) / LEAST_BATCHES_LEFT), MAX_BATCH_SOUPS);
    return [first, this.#next];
  }

  giveBack(batches: Batch[]): void {
    for (const { first, end } of batches) this.#returned.push([first, end]);
    this.#onChange?.();
  }

  /** The tally may be of only the first soups of its batch. The rest are then handed out again. */
  add({ first, end }: Batch, tally: Tally): void {
    const done = sizeOf(tally.ranges);
    if (first + done < end) this.#returned.push([first + done, end]);
    this.#left -= done;
    addTally(this.total, tally);
    this.total.ranges = joined(this.total.ranges);
    this.#onTally?.(tally);
    this.#onChange?.();
  }
}
