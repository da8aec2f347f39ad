// Checks a circuit against every entry of its rule's table.

import { groupsOf, upTo } from "../rules/lists.js";
import type { TableRule } from "../rules/rule.js";
import { CELLS, type Circuit, evaluator, MIDDLE, XOR } from "./circuit.js";
import { combine, occurs, tabulate } from "./truth-table.js";

function resultOf(rule: TableRule, stateOf: (cell: number) => number): number {
  let index = 0;
  for (let cell = 0; cell < CELLS; cell++) index = 2 * index + Number(stateOf(cell) === 1);
  const state = stateOf(MIDDLE);
  return state < 2 && rule.table[index] ? 1 : state && (state + 1) % rule.states;
}

/** There is a case for each state of the centre and each set of neighbours in state 1. The other states take turns. */
export function checkerOf(rule: TableRule): (circuit: Circuit) => boolean {
  const groups = upTo(CELLS).map((cell) => groupsOf(rule.states, (state) => (cell === MIDDLE ? state : state === 1)));
  const count = 256 * rule.states;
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
