// Rules that are decision trees, or lists of transitions.
import { bitOf, TABLE_SIZE, tableRule } from "../counting.js";
import { CENTRE_CELL } from "../neighborhoods.js";
import type { DecisionTree, ListRule, NeighborTest, Rule, TreeRule } from "../rule.js";

/** The next state of a cell, given the state of each of the nine cells. */
function nextState({ cells, nodes, root }: DecisionTree, stateOf: (cell: number) => number): number {
  return cells.reduce((node, cell) => nodes[node + stateOf(cell)], root);
}

function firstMatch({ ring, transitions }: TransitionList, stateOf: (cell: number) => number): number {
  const state = stateOf(CENTRE_CELL);
  const isPassed = ({ sets, least }: NeighborTest): boolean =>
    sets.filter((set, near) => set.includes(stateOf(ring[near]))).length >= least;
  return transitions.find(({ centre, tests }) => centre.includes(state) && tests.every(isPassed))?.next ?? state;
}

type Traits = Pick<
  TreeRule,
  "family" | "name" | "weights" | "counted" | "colors" | "source" | "base" | "rows" | "usualStates"
>;

/** The transitions of a rule that is too large for a tree. */
export type TransitionList = Pick<ListRule, "ring" | "transitions">;

function resultOf(body: DecisionTree | TransitionList, stateOf: (cell: number) => number): number {
  return "nodes" in body ? nextState(body, stateOf) : firstMatch(body, stateOf);
}

/** For two states. */
export function tableOf(body: DecisionTree | TransitionList): Uint8Array {
  return new Uint8Array(TABLE_SIZE).map((_, index) => resultOf(body, (cell) => (index & bitOf(cell) ? 1 : 0)));
}

/** The rule of a tree or a list, with a state for each entry of `counted`. With two it is a table, which runs faster. */
export function treeRule(body: DecisionTree | TransitionList, traits: Traits): Rule {
  const states = traits.counted.length;
  if (states === 2) return { ...tableRule(traits.name, traits.weights, tableOf(body)), ...traits };
  const birthOnZero = resultOf(body, () => 0) > 0;
  const facts = { states, radius: 1, birthOnZero, period: 1, lattice: "square", ...traits } as const;
  return "nodes" in body ? { kind: "tree", tree: body, ...facts } : { kind: "list", ...body, ...facts };
}
