// Which states can go from one rule to another.
import { advised, type Fault, plainFault } from "../faults.js";
import type { Rule } from "./rule.js";

/** The state of History and Super that kills its neighbours, which no two-state rule can imitate. */
export const BOUNDARY_STATE = 6;

export function boundaryFault(): Fault {
  const problem = "A cell has state 6, a boundary that no two-state rule can imitate.";
  return advised(problem, "keepStates", "Leave out history: false to keep the states.");
}

/** The History or Super rule whose states `history: false` flattens, when cells go from one rule to another. */
export function markedRule(from: Rule, to: Rule): Rule | undefined {
  return to.base || to.states === 2 ? [from, to].find(({ base }) => base) : undefined;
}

/** Why a cell cannot go from one rule to another that lacks its state. */
export function missingState(state: number, from: Rule, to: Rule): Fault {
  const problem = `A cell has state ${state}, but ${to.name} has only states 0 to ${to.states - 1}.`;
  if (!from.base || to.states > 2) return plainFault(problem);
  return advised(problem, "flatten", "To keep only which cells are alive, pass history: false.");
}
