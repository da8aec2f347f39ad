// Checks a circuit against every entry of its rule's table, or every path through its tree.

import { nextState } from "../rules/decision-tree/rule.js";
import { upTo } from "../rules/lists.js";
import type { TableRule, TreeRule } from "../rules/rule.js";
import { CELLS, type Circuit, evaluator, MIDDLE, XOR } from "./circuit.js";
import { combine, occurs, tabulate } from "./truth-table.js";

const MOST_CASES = 2 ** 17;

function resultOf(rule: TableRule | TreeRule, stateOf: (cell: number) => number): number {
  if (rule.kind === "tree") return nextState(rule.tree, stateOf);
  let index = 0;
  for (let cell = 0; cell < CELLS; cell++) index = 2 * index + Number(stateOf(cell) === 1);
  const state = stateOf(MIDDLE);
  return state < 2 && rule.table[index] ? 1 : state && (state + 1) % rule.states;
}

/**
 * `groupOf` names the group of states that the rule cannot tell apart in a cell. There is a case for each combination
 * of groups, and a group's members take turns. Undefined if there would be too many cases.
 */
export function checkerOf(
  rule: TableRule | TreeRule,
  groupOf: (cell: number, state: number) => unknown,
): ((circuit: Circuit) => boolean) | undefined {
  const groups = upTo(CELLS).map((cell) => {
    const members = new Map<unknown, number[]>();
    for (const state of upTo(rule.states)) {
      const name = groupOf(cell, state);
      members.set(name, [...(members.get(name) ?? []), state]);
    }
    return [...members.values()];
  });
  const combinations = groups.reduce((product, { length }) => product * length, 1);
  if (combinations > MOST_CASES) return undefined;

  // Enough cases for every member to have a turn.
  const count = Math.max(combinations, 2 * 256);
  let period = 1;
  const states = groups.map((choices) => {
    const turns = choices.map(() => 0);
    const column = new Uint8Array(count).map((_, index) => {
      const choice = Math.floor(index / period) % choices.length;
      return choices[choice][turns[choice]++ % choices[choice].length];
    });
    period *= choices.length;
    return column;
  });
  const results = states[0].map((_, index) => resultOf(rule, (cell) => states[cell][index]));
  const cases = tabulate(new Uint8Array(count).fill(1));
  return (circuit) =>
    circuit
      .map(evaluator((input) => tabulate(states[input % CELLS], Math.floor(input / CELLS)), combine))
      .every((bits, layer) => !occurs(cases, combine(XOR, bits, tabulate(results, layer)), 1));
}
