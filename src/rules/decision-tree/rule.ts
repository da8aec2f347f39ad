// Rules that are decision trees.
import { bitOf, TABLE_SIZE, tableRule } from "../counting.js";
import type { DecisionTree, Rule, TreeRule } from "../rule.js";

/** The next state of a cell, given the state of each of the nine cells. */
export function nextState({ cells, nodes, root }: DecisionTree, stateOf: (cell: number) => number): number {
  return cells.reduce((node, cell) => nodes[node + stateOf(cell)], root);
}

type Traits = Pick<TreeRule, "family" | "name" | "weights" | "counted" | "colors" | "source" | "base">;

/** The rule of a tree, with a state for each entry of `counted`. With two it is a table, which runs faster. */
export function treeRule(tree: DecisionTree, traits: Traits): Rule {
  const states = traits.counted.length;
  if (states === 2) {
    const table = new Uint8Array(TABLE_SIZE).map((_, index) =>
      nextState(tree, (cell) => (index & bitOf(cell) ? 1 : 0)),
    );
    return { ...tableRule(traits.name, traits.weights, table), ...traits };
  }
  return { kind: "tree", states, radius: 1, birthOnZero: false, period: 1, lattice: "square", tree, ...traits };
}
