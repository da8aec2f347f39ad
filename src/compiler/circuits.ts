// From a rule to circuits that have been checked.
import { LimitError } from "../errors.js";
import { layersFor } from "../quadtree/bitmap.js";
import { reordered } from "../rules/decision-tree/from-questions.js";
import type { TableRule, TreeRule } from "../rules/rule.js";
import { checkerOf } from "./check.js";
import { CELLS, connect, MIDDLE, type RowPair, type Shortcut } from "./circuit.js";
import { questionsOf } from "./find-counts.js";
import { agrees } from "./proof.js";
import { conwayCircuits, tableCircuits } from "./table-circuits.js";
import { logicOfQuestions, logicOfRows, treeCircuit } from "./tree-circuit.js";

/** A larger tree is not examined. */
const MOST_ENTRIES = 1_000_000;

/**
 * Searches for a few milliseconds at each step, and yields circuits whenever it has clearly better ones. A table has
 * some at the first step, and a tree that is too large has none.
 */
export function circuitsOf(rule: TableRule | TreeRule): Generator<RowPair | undefined> {
  return rule.kind === "tree" ? fromTree(rule) : fromTable(rule);
}

function* fromTable(rule: TableRule): Generator<RowPair | undefined> {
  const isRight = checkerOf(rule);
  const known = conwayCircuits();
  if (rule.states === 2 && isRight(known[0]) && isRight(known[1])) {
    yield known;
    return;
  }
  for (const circuit of tableCircuits(rule)) {
    // Turned half round, a circuit shares its work with the row above in place of the row below. That suits most rules.
    const turned = circuit && connect(circuit, (input) => input + CELLS - 1 - 2 * (input % CELLS));
    yield turned && isRight(circuit) ? [circuit, isRight(turned) ? turned : circuit] : undefined;
  }
}

function* fromTree(rule: TreeRule): Generator<RowPair | undefined> {
  const { states, rows, usualStates } = rule;
  if (rule.tree.nodes.length > MOST_ENTRIES) return;
  try {
    // A @TREE tests the centre last.
    const cells = [...new Set([MIDDLE, ...rule.tree.cells])];
    const tree = rule.tree.cells[0] === MIDDLE ? rule.tree : reordered(rule.tree, states, cells, MOST_ENTRIES);
    const logic = rows ? logicOfRows(rows) : logicOfQuestions(questionsOf(rule, tree));
    const circuit = treeCircuit(logic, states, layersFor(states));
    if (!(yield* agrees(circuit, tree, states))) return;
    let shortcut: Shortcut | undefined;
    if (usualStates) {
      const usual = treeCircuit(logic, usualStates, circuit.length);
      if (yield* agrees(usual, tree, usualStates)) shortcut = { layers: layersFor(usualStates), circuit: usual };
    }
    yield [circuit, circuit, shortcut];
  } catch (error) {
    // The rule is too large to be worth a circuit, and stays interpreted.
    if (!(error instanceof LimitError)) throw error;
  }
}
