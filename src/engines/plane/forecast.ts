// Tells a vast run that will finish from one that will not.
//
// With memory to spare, HashLife covers ever more generations for the same work. Short of it, a run settles to a
// steady pace, at which 10^18 generations take for ever. So each time that the work doubles, the progress so far is
// carried forward to see when the run would end.
import type { Progress } from "./trial.js";

/** About eleven days. */
const ENDLESS_WORK = 1e15;
/** A soup is slow until it settles, however fast it is afterwards. The wait covers any soup that fits in memory. */
const LEAST_WAIT = 5e8;
const WAIT_PER_BYTE = 5000;

interface NodeStore {
  readonly timesFull: number;
}

export class Forecast {
  readonly #store: NodeStore;
  /** How often HashLife had run short of memory before this run. */
  readonly #timesFull: number;
  #work = 0;
  #generations = 0;
  #nextLook: number;
  /** The generations that had been done at the last look. */
  #earlier: number | undefined;

  /** For one run, on a board that may take `limit` bytes. */
  constructor(limit: number, store: NodeStore) {
    this.#nextLook = (LEAST_WAIT + WAIT_PER_BYTE * limit) / 2;
    this.#store = store;
    this.#timesFull = store.timesFull;
  }

  /** Records a slice, and says whether it has just become clear that, for lack of memory, the run would not end. */
  isHopeless({ work, completed, left }: Progress): boolean {
    this.#work += work;
    this.#generations += completed;
    if (this.#work < this.#nextLook) return false;
    this.#nextLook = 2 * this.#work;
    const earlier = this.#earlier;
    const done = Math.max(this.#generations, 1);
    this.#earlier = done;
    if (earlier === undefined || this.#store.timesFull === this.#timesFull) return false;
    const gainPerDoubling = Math.max(done / earlier, 2);
    const doublings = Math.log(1 + left / done) / Math.log(gainPerDoubling);
    return this.#work * (2 ** doublings - 1) > ENDLESS_WORK;
  }
}
