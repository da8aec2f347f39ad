// Calls a rule's function with a `near` that has no cells behind it. Each new question goes on a stack, with the answers
// that the earlier ones leave possible. So the function is never shown a neighbourhood that cannot exist, and a call that
// starts with a stack must ask those same questions in turn.
import { checkCell, describe, isCell, mismatch } from "../../arguments.js";
import { RuleError } from "../../errors.js";
import { errorOf, faultOf } from "../../faults.js";
import type { Neighborhood, RuleFunction } from "../../types.js";
import { CENTRE_CELL } from "../neighborhoods.js";

/** A question's key is one of the nine cells, or this plus the state that is counted. */
export const FIRST_COUNT = 9;

interface Asked {
  readonly key: number;
  /** In ascending order. */
  readonly answers: readonly number[];
  /** Which of them is given. */
  choice: number;
  /** The neighbours that the earlier answers did not account for. */
  readonly free: number;
  /** How many of the questions so far are counts, this one included. */
  readonly counts: number;
}

/** Picks the answer to a new question, given how many it has. The default is the first. */
type Chooser = (key: number, answers: number) => number;

const answerOf = ({ answers, choice }: Asked): number => answers[choice];

export class Interview {
  /** The first question is the state of the centre. */
  readonly stack: Asked[] = [];
  readonly #rule: RuleFunction;
  readonly #states: number;
  readonly #ring: readonly number[];
  readonly #near: Neighborhood;
  /** Where each question was last put on the stack. */
  readonly #places: number[] = [];
  /** The questions of the stack that this call has come to. */
  #asked = 0;
  #hasStrayed = false;
  #choose: Chooser | undefined;
  /** By stack, for the calls that were compared. */
  readonly #results = new Map<string, number>();

  constructor(rule: RuleFunction, states: number, ring: readonly number[]) {
    this.#rule = rule;
    this.#states = states;
    this.#ring = ring;
    this.#near = {
      count: (state, second?: unknown, list?: unknown) => {
        // As the callback of `map`, it is given an index and a list too.
        if (second !== undefined && !Array.isArray(list))
          throw new TypeError("near.count takes one state. Add up the counts of several.");
        if (state === undefined) return ring.length - this.#answer(FIRST_COUNT);
        return this.#answer(FIRST_COUNT + checkCell("The argument of near.count", state, states));
      },
      at: (dx, dy) => this.#answer(CENTRE_CELL + checkOffset("dx", dx) + 3 * checkOffset("dy", dy)),
    };
  }

  /** The function's result, for the answers on the stack and any that it adds. */
  call(choose?: Chooser): number {
    let result: unknown;
    this.#asked = 0;
    this.#choose = choose;
    try {
      result = this.#rule.next(this.#answer(CENTRE_CELL), this.#near);
    } catch (cause) {
      throw new RuleError(`rule.next threw an error ${this.#where()}: ${faultOf(cause).message}`, { cause });
    }
    if (this.#hasStrayed || this.#asked < this.stack.length) throw this.#inconsistency();
    if (isCell(result, this.#states)) return Number(result) | 0;
    const expected = `a state from 0 to ${this.#states - 1}, or a boolean`;
    const advice = Number.isInteger(result) && (result as number) > 0 ? " For more states, give rule.states." : "";
    throw new RuleError(`rule.next returned ${describe(result)} ${this.#where()}, expected ${expected}.${advice}`);
  }

  /** Calls twice. Both must ask the same, and agree with each other and with any earlier comparison on those answers. */
  compare(choose?: Chooser): number {
    const result = this.call(choose);
    const { length } = this.stack;
    const path = `${this.stack.map(({ key, choice }) => 256 * key + choice)}`;
    const isSame = this.call() === result && this.stack.length === length;
    if (!isSame || (this.#results.get(path) ?? result) !== result) throw this.#inconsistency();
    this.#results.set(path, result);
    return result;
  }

  #inconsistency(): RuleError {
    return new RuleError(
      `rule.next answered in two ways ${this.#where()}. It must depend only on its arguments, so it cannot be random or keep state.`,
    );
  }

  #where(): string {
    const facts = this.stack.map((asked) => {
      const { key } = asked;
      const question =
        key < FIRST_COUNT ? `at(${(key % 3) - 1}, ${Math.floor(key / 3) - 1})` : `count(${key - FIRST_COUNT})`;
      return `${key === CENTRE_CELL ? "cell" : question} = ${answerOf(asked)}`;
    });
    return `where ${facts.join(", ")}`;
  }

  #placeOf(key: number): number | undefined {
    const place = this.#places[key];
    return this.stack[place]?.key === key ? place : undefined;
  }

  #answerTo(key: number): number | undefined {
    const place = this.#placeOf(key);
    return place === undefined ? undefined : answerOf(this.stack[place]);
  }

  /** The neighbours that `at` has found in a state. */
  #seen(state: number): number {
    let seen = 0;
    for (const cell of this.#ring) if (this.#answerTo(cell) === state) seen++;
    return seen;
  }

  /** The neighbours that no answer on the stack accounts for. */
  #free(): number {
    const last = this.stack.at(-1);
    if (!last) return this.#ring.length;
    const { key, free } = last;
    if (key >= FIRST_COUNT) return free - answerOf(last) + this.#seen(key - FIRST_COUNT);
    return free - Number(this.#ring.includes(key) && this.#answerTo(FIRST_COUNT + answerOf(last)) === undefined);
  }

  #answer(key: number): number {
    const { stack } = this;
    let place = this.#placeOf(key);
    if (place === undefined) {
      const free = stack[this.#asked]?.free ?? this.#free();
      // Once every neighbour is accounted for, a count is no question.
      if (key >= FIRST_COUNT && !free) return this.#seen(key - FIRST_COUNT);
      const counts = (stack.at(-1)?.counts ?? 0) + Number(key >= FIRST_COUNT);
      const answers = this.#possibleAnswers(key, free, counts);
      place = this.#places[key] = stack.length;
      stack.push({ key, answers, choice: this.#choose?.(key, answers.length) ?? 0, free, counts });
    }
    if (place > this.#asked) this.#hasStrayed = true;
    if (place === this.#asked) this.#asked++;
    return answerOf(stack[place]);
  }

  #possibleAnswers(key: number, free: number, counts: number): number[] {
    const answers: number[] = [];
    if (key >= FIRST_COUNT) {
      const seen = this.#seen(key - FIRST_COUNT);
      // The last state to be counted has all that are left.
      for (let more = counts === this.#states ? free : 0; more <= free; more++) answers.push(seen + more);
      return answers;
    }
    for (let state = 0; state < this.#states; state++) {
      const count = this.#answerTo(FIRST_COUNT + state);
      const isLeft = count === undefined ? free > 0 : count > this.#seen(state);
      if (isLeft || !this.#ring.includes(key)) answers.push(state);
    }
    return answers;
  }
}

function checkOffset(name: string, value: number): number {
  if (value === 0 || value === 1 || value === -1) return value;
  throw errorOf(RangeError, mismatch(`${name} of near.at`, value, "-1, 0 or 1"));
}
