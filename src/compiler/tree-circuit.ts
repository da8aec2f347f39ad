// The circuit of a rule with more than two states. It has two parts: conditions on the neighbours (conditions.ts), and
// the logic that picks the next state from those and from the cell's own.
import { layersFor } from "../quadtree/bitmap.js";
import type { QuestionTree } from "../rules/decision-tree/questions.js";
import { upTo } from "../rules/lists.js";
import type { Condition, Row } from "../rules/rule.js";
import {
  and,
  andNot,
  CELLS,
  type Circuit,
  connect,
  evaluator,
  MIDDLE,
  not,
  ONE,
  or,
  type Signal,
  ZERO,
} from "./circuit.js";
import { type BitList, bitFor, bitsOf, conditionMaker } from "./conditions.js";
import { nodesOf, STAY } from "./find-counts.js";
import type { SharedQuestion } from "./shared-counters.js";
import { solve } from "./synthesis.js";
import { combine, tabulate } from "./truth-table.js";

/** Logic with no more inputs than this is made afresh from its truth table, which makes it far smaller. */
const MOST_TABULATED = 9;

/** Gives the signal for a condition. */
type Test = (question: SharedQuestion, holds: BitList) => Signal;

/** Gives the layers of the next state, from those of the cell. */
type Logic = (test: Test, layers: Signal[]) => Signal[];

/** Each node has a signal that says the walk has reached it. */
export function logicOfQuestions(root: QuestionTree): Logic {
  const hasBit = (tree: QuestionTree, layer: number): boolean => typeof tree === "number" && (tree >> layer) % 2 === 1;
  return (test, layers) => {
    const reached = new Map<QuestionTree, Signal>([[root, ONE]]);
    let next = layers.map((_, layer): Signal => (hasBit(root, layer) ? ONE : ZERO));
    for (const node of nodesOf(root)) {
      const orTaken = (signal: Signal, isWanted: (branch: QuestionTree) => boolean): Signal => {
        const holds = node.branches.map(isWanted).map(Number);
        return or(signal, and(reached.get(node) as Signal, test(node.question, holds)));
      };
      for (const target of new Set(node.branches)) {
        if (typeof target === "number" && target !== STAY) continue;
        const signal = orTaken(reached.get(target) ?? ZERO, (branch) => branch === target);
        reached.set(target, signal);
      }
      next = next.map((signal, layer) => orTaken(signal, (branch) => hasBit(branch, layer)));
    }
    return next.map((signal, layer) => or(signal, and(reached.get(STAY) ?? ZERO, layers[layer])));
  };
}

/** From the last row to the first, each overwrites the next state where it holds. */
export function logicOfRows(rows: readonly Row[]): Logic {
  return (test, layers) => {
    const also = (all: Signal, { question, holds }: Condition): Signal =>
      all === ZERO ? all : and(all, test(question, holds));
    return rows.reduceRight((later, [next, ...conditions]) => {
      const taken = conditions.reduce(also, ONE);
      return later.map((signal, layer) => ((next >> layer) & 1 ? or : andNot)(signal, taken));
    }, layers);
  };
}

/** The circuit for cells below `states`, whose next states have `outputs` layers. */
export function treeCircuit(logic: Logic, states: number, outputs: number): Circuit {
  const layers = upTo(layersFor(states));
  const conditionOf = conditionMaker(states);
  // The logic's inputs are the cell's layers, and then each distinct condition.
  const inputs: Signal[] = layers.map((layer) => layer * CELLS + MIDDLE);
  const known = new Map<string, number>();
  const test: Test = (question, holds) => {
    if (question.cells.every((cell) => cell === MIDDLE)) return bitFor(bitsOf(question, holds, states), layers);
    const opposite = holds.map((bit) => 1 - bit);
    if (holds[0]) return not(test(question, opposite));
    const members = question.members?.filter((state) => state < states);
    if (members?.length === 0 || !holds.includes(1)) return ZERO;
    const key = JSON.stringify({ ...question, members, holds });
    if (!known.has(key)) known.set(key, inputs.push(conditionOf(question, holds)) - 1);
    return known.get(key) as number;
  };
  const own = upTo(outputs).map((layer) => layers[layer] ?? ZERO);
  const built = logic(test, own);
  const next = inputs.length > MOST_TABULATED ? built : remade(built, inputs.length, states);
  return connect(next, (input) => inputs[input]);
}

/** The same logic from its truth table. Its first inputs spell a state. */
function remade(signals: readonly Signal[], inputs: number, states: number): Signal[] {
  const indexes = Uint16Array.from(upTo(2 ** inputs));
  const tables = signals.map(evaluator((input) => tabulate(indexes, input), combine));
  const table = (index: number): number | undefined =>
    index % 2 ** layersFor(states) < states
      ? tables.reduceRight((next, bits) => 2 * next + ((bits[index >> 5] >> index) & 1), 0)
      : undefined;
  return solve({ inputs, outputs: signals.length, table });
}
