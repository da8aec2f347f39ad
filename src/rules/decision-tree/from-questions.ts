// From a tree of questions to a decision tree. Knowing a cell answers any question of its state, and shifts the answers
// of any count that takes it in. That leaves a smaller tree of questions, and after the last cell, an outcome.
import { remembering, upTo } from "../lists.js";
import type { DecisionTree } from "../rule.js";
import { type Diagram, Diagrams } from "./diagram.js";
import { type QuestionNode, QuestionNodes, type QuestionTree } from "./questions.js";

/** Gives what is left of a tree once a cell's state is known. `later` cells of the counted ring are still unknown. */
function knowing(
  nodes: QuestionNodes,
  cell: number,
  state: number,
  later: number,
): (tree: QuestionTree) => QuestionTree {
  const known = upTo(later + 1).map(() => new Map<QuestionNode, QuestionTree>());
  /** A count can be no more than `unclaimed`: the later cells, less the answers of the counts above it. */
  function rest(tree: QuestionTree, unclaimed: number): QuestionTree {
    if (typeof tree !== "object" || !(tree.cells & (1 << cell))) return tree;
    let result = known[unclaimed].get(tree);
    if (result !== undefined) return result;
    const { question, branches } = tree;
    const { members } = question;
    const isAsked = question.cells.includes(cell);
    if (isAsked && !members) return rest(branches[state], unclaimed);
    const shift = Number(isAsked && members?.includes(state));
    const answers = members ? Math.min(branches.length - shift, unclaimed + 1) : branches.length;
    const below: QuestionTree[] = [];
    for (let answer = 0; answer < answers; answer++)
      below.push(rest(branches[answer + shift], members ? unclaimed - answer : unclaimed));
    result = nodes.ask(question, below);
    known[unclaimed].set(tree, result);
    return result;
  }
  return (tree) => rest(tree, later);
}

/** The tree that tests `cells` in turn. Every count is of the cells of `ring`, and no two on a path share a state. */
export function treeOfQuestions(
  nodes: QuestionNodes,
  root: QuestionTree,
  states: number,
  cells: readonly number[],
  ring: readonly number[] = [],
): DecisionTree {
  let trees = [root];
  // For each level and state, where each tree of that level goes among the trees of the next.
  const levels = cells.map((cell, level) => {
    const next: QuestionTree[] = [];
    const numberOf = remembering((tree: QuestionTree) => next.push(tree) - 1);
    const later = ring.filter((other) => cells.indexOf(other) > level).length;
    nodes.spend(trees.length * states);
    const links = upTo(states).map((state) => trees.map(knowing(nodes, cell, state, later)).map(numberOf));
    trees = next;
    return links;
  });
  const diagrams = new Diagrams(states, cells);
  const [top] = levels.reduceRight(
    (below, links) => links[0].map((_, at) => diagrams.node((state) => below[links[state][at]])),
    trees as Diagram[],
  );
  return diagrams.tree(top);
}

/**
 * The same rule, with its cells tested in another order.
 * @throws LimitError if that takes more than `mostBranches`.
 */
export function reordered(
  tree: DecisionTree,
  states: number,
  cells: readonly number[],
  mostBranches: number,
): DecisionTree {
  const nodes = new QuestionNodes(mostBranches);
  return treeOfQuestions(nodes, nodes.asking(tree, states), states, cells);
}
