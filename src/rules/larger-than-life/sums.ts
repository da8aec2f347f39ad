// Rules that depend on a cell's state and one weighted sum, each as the simplest kind that can hold it.
import { gradient, RED, YELLOW } from "../colors.js";
import { sumTable, tableRule } from "../counting.js";
import { birthOnZeroError, countsOnlyStateOne } from "../decay.js";
import { type Diagram, Diagrams } from "../decision-tree/diagram.js";
import { treeRule } from "../decision-tree/rule.js";
import { CENTRE_CELL, MOORE } from "../neighborhoods.js";
import type { DecisionTree, Lattice, Range, Rule, Weights } from "../rule.js";
import { inRanges } from "./ranges.js";
import { resized, totalsOf } from "./weights.js";

interface SumRule {
  readonly name: string;
  readonly weights: Weights;
  /** One entry for each state. */
  readonly counted: Uint8Array;
  readonly birth: readonly Range[];
  readonly survival: readonly Range[];
  readonly lattice: Lattice;
}

export function sumRule(spec: SumRule): Rule {
  const { name, counted, birth, survival, lattice } = spec;
  // A rule that tells odd cells from even ones is no table, and wide rules start at a radius of 2.
  const weights =
    lattice === "triangular" && spec.weights.radius === 1 ? resized(spec.weights.values, 2) : spec.weights;
  const states = counted.length;
  const { all } = totalsOf(weights);
  const birthOnZero = inRanges(birth, all * counted[0]);
  if (birthOnZero && states > 2) throw birthOnZeroError();
  const colors = states > 2 ? gradient(states, YELLOW, RED) : undefined;
  const traits = { family: "largerThanLife", name, weights, counted, colors } as const;
  if (weights.radius > 1) {
    return {
      kind: "wide",
      ...traits,
      states,
      radius: weights.radius,
      birthOnZero,
      period: birthOnZero && !inRanges(survival, all * counted[1]) ? 2 : 1,
      birthRanges: birth,
      survivalRanges: survival,
      lattice,
    };
  }
  if (!countsOnlyStateOne(counted)) return treeRule(sumTree(spec), traits);
  const table = sumTable(weights, (sum, state) => Number(inRanges(state ? survival : birth, sum)));
  return { ...tableRule(name, weights, table), ...traits, states };
}

/** For a radius of 1, where states have weights of their own. */
function sumTree({ weights: { values }, counted, birth, survival }: SumRule): DecisionTree {
  const ring = MOORE.ring.filter((cell) => values[cell]);
  const diagrams = new Diagrams(counted.length, [CENTRE_CELL, ...ring]);
  const branchOf = (state: number): Diagram => {
    const decayed = state && (state + 1) % counted.length;
    if (state > 1) return diagrams.constant(decayed, ring.length);
    const own = values[CENTRE_CELL] * counted[state];
    const outcome = (sum: number): number => (inRanges(state ? survival : birth, own + sum) ? 1 : decayed);
    return diagrams.sum((cell, seen) => values[cell] * counted[seen], outcome, 1);
  };
  return diagrams.tree(diagrams.node(branchOf));
}
