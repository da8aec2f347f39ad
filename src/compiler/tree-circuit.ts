// The circuit of a rule with more than two states. It has two parts: conditions on the neighbours (conditions.ts), and
// the logic that picks the next state from those and from the cell's own.
import { layersFor } from "../quadtree/bitmap.js";
import type { QuestionTree } from "../rules/decision-tree/questions.js";
import { upTo } from "../rules/lists.js";
import type { Row } from "../rules/rule.js";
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
import { conditionMaker, isAmong, type Members } from "./conditions.js";
import { nodesOf, STAY } from "./counting.js";
import type { SharedQuestion } from "./shared-counters.js";
import { solve } from "./synthesis.js";

/** Logic with no more inputs than this is made afresh from its truth table, which makes it far smaller. */
const MOST_TABULATED = 8;

/** Gives the signal for a condition. */
type Test = (question: SharedQuestion, holds: Members) => Signal;

/** Gives the layers of the next state, from those of the cell. */
export type Logic = (test: Test, layers: readonly Signal[]) => Signal[];

/** Each node has a signal that says the walk has reached it. */
export function logicOfQuestions(root: QuestionTree): Logic {
  return (test, layers) => {
    const reached = new Map<QuestionTree, Signal>([[root, ONE]]);
    const next = layers.map((_, layer): Signal => (typeof root === "number" && (root >> layer) & 1 ? ONE : ZERO));
    for (const node of nodesOf(root)) {
      const taken = (isWanted: (branch: QuestionTree) => unknown): Signal =>
        and(
          reached.get(node) as Signal,
          test(
            node.question,
            node.branches.map((branch) => Number(!!isWanted(branch))),
          ),
        );
      for (const target of new Set(node.branches)) {
        if (typeof target === "number" && target !== STAY) continue;
        reached.set(
          target,
          or(
            reached.get(target) ?? ZERO,
            taken((branch) => branch === target),
          ),
        );
      }
      for (const layer of next.keys()) {
        next[layer] = or(
          next[layer],
          taken((branch) => typeof branch === "number" && (branch >> layer) & 1),
        );
      }
    }
    return next.map((signal, layer) => or(signal, and(reached.get(STAY) ?? ZERO, layers[layer])));
  };
}

/** From the last row to the first, each overwrites the next state where it holds. */
export function logicOfRows(rows: readonly Row[]): Logic {
  return (test, layers) =>
    rows.reduceRight(
      (later, [next, ...conditions]) => {
        const taken = conditions.reduce(
          (all: Signal, { question, holds }) => (all === ZERO ? all : and(all, test(question, holds))),
          ONE,
        );
        return later.map((signal, layer) => ((next >> layer) & 1 ? or : andNot)(signal, taken));
      },
      [...layers],
    );
}

/** The circuit for cells below `states`, whose next states have `outputs` layers. */
export function treeCircuit(logic: Logic, states: number, outputs: number): Circuit {
  const layers = upTo(layersFor(states));
  const conditionOf = conditionMaker(states);
  // The logic's inputs are the cell's layers, and then each distinct condition.
  const inputs: Signal[] = layers.map((layer) => layer * CELLS + MIDDLE);
  const known = new Map<string, number>();
  const test: Test = (question, holds) => {
    const weights = Array.from(question.weights);
    const values = upTo(states).map((state) => question.counted[state]);
    if (weights.every((weight, cell) => !weight || cell === MIDDLE))
      return isAmong(
        values.map((value) => holds[value]),
        layers,
      );
    if (!values.some(Boolean) || !holds.includes(holds[0] ? 0 : 1)) return holds[0] ? ONE : ZERO;
    if (holds[0])
      return not(
        test(
          question,
          holds.map((member) => 1 - (member as number)),
        ),
      );
    const key = `${weights}/${values}/${question.targets}/${holds}`;
    if (!known.has(key)) known.set(key, inputs.push(conditionOf(question, holds)) - 1);
    return known.get(key) as number;
  };
  const built = logic(
    test,
    upTo(outputs).map((layer) => layers[layer] ?? ZERO),
  );
  const table = (index: number): number | undefined => {
    const bitOf = evaluator(
      (input) => (index >> input) & 1,
      (op, a, b) => (op >> (a + 2 * b)) & 1,
    );
    return index % 2 ** layers.length < states
      ? built.reduce((state: number, signal, layer) => state | (bitOf(signal) << layer), 0)
      : undefined;
  };
  const next = inputs.length > MOST_TABULATED ? built : solve({ inputs: inputs.length, outputs, table });
  return connect(next, (input) => inputs[input]);
}
