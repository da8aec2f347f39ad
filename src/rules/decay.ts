// What Generations and Larger than Life share: only state 1 counts, and the later states are a cell's fading.
import { Mistake } from "./refusals.js";

export const MAX_STATES = 256;

export function checkStateCount(states: number): number {
  if (states >= 2 && states <= MAX_STATES) return states;
  throw new Mistake(`from 2 to ${MAX_STATES} states`);
}

export function onlyStateOne(states: number): Uint8Array {
  return new Uint8Array(states).fill(1, 1, 2);
}

export function countsOnlyStateOne(counted: Uint8Array): boolean {
  return counted.every((count, state) => count === Number(state === 1));
}

/** A background that fades through several states cannot be stored as a difference, and Golly refuses it too. */
export function birthOnZeroError(): Error {
  return new Mistake("no birth on 0 neighbours, since it has more than two states");
}
