import { parseRule } from "../../src/rules/index.js";

export const ruleOf = (rule, options = {}) => parseRule(rule, options).rule;

/** A Rule value as a rule for the naive stepper, read as src/rules/rule.ts describes it. */
export function asNaive(rule) {
  const { states, radius, weights, counted } = rule;
  const isOn = (at, isOdd) => {
    let sum = 0;
    for (let dy = -radius, cell = 0; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++, cell++) {
        if (rule.kind === "table") sum = 2 * sum + Number(at(dx, dy) === 1);
        else sum += weights.values[cell] * counted[at(dx, rule.lattice === "triangular" && isOdd ? -dy : dy)];
      }
    }
    if (rule.kind === "table") return rule.table[sum];
    return (at(0, 0) ? rule.survivalRanges : rule.birthRanges).some(([least, most]) => least <= sum && sum <= most);
  };
  const next = (at, isOdd) => {
    if (rule.kind === "tree") {
      const { cells, nodes, root } = rule.tree;
      return cells.reduce((node, cell) => nodes[node + at((cell % 3) - 1, Math.floor(cell / 3) - 1)], root);
    }
    const state = at(0, 0);
    return state < 2 && isOn(at, isOdd) ? 1 : state && (state + 1) % states;
  };
  return { radius, states, next };
}
