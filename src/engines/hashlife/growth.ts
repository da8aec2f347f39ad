// Decides whether HashLife's store, once full, should grow or be collected.
//
// Old nodes are worth their memory only if they come up again. If they do, the second half of the free space buys
// more generations than the first half did. A glider that flies on through new places shows no such gain.

/** A store this small grows without question. */
const FREE_CAPACITY = 1 << 18;
/** When fewer steps than this fill half of the free space, the steps themselves need the room. */
const FEW_STEPS = 32;
const LEAST_GAIN = 1.25;

/** What the steps have gained while a store fills, from one size or collection to the next. */
export class Growth {
  readonly #capacity: number;
  readonly #halfway: number;
  #earlyGenerations = 0;
  #lateGenerations = 0;
  #lateSteps = 0;

  constructor(used: number, capacity: number) {
    this.#capacity = capacity;
    this.#halfway = (used + capacity) / 2;
  }

  /** Records a step, or an edit as a step of no generations, which left this many slots in use. */
  record(generations: number, used: number): void {
    if (used < this.#halfway) {
      this.#earlyGenerations += generations;
    } else {
      this.#lateGenerations += generations;
      this.#lateSteps++;
    }
  }

  get isEarned(): boolean {
    if (this.#capacity < FREE_CAPACITY || this.#lateSteps < FEW_STEPS) return true;
    return this.#lateGenerations > LEAST_GAIN * this.#earlyGenerations;
  }
}
