// Finds what a decision tree counts. Cells that the tree treats alike can be taken in any order, so a walk may take all
// those of one group of states first, then those of the next, and so on. That walk needs only the count of each group.
import { ifItFits, ruleTooLarge } from "../rules/decision-tree/diagram.js";
import { type AlikeCells, alikeCellsOf, branchesOf } from "../rules/decision-tree/likeness.js";
import { type QuestionNode, QuestionNodes, type QuestionTree } from "../rules/decision-tree/questions.js";
import { remembering, rotations, upTo } from "../rules/lists.js";
import { CENTRE_CELL } from "../rules/neighborhoods.js";
import type { DecisionTree, Question, TreeRule } from "../rules/rule.js";
import { shareCounters } from "./shared-counters.js";

/** The outcome at which a cell keeps its state. With it, states that behave alike share their questions. */
export const STAY = 256;

/** Each takes two gates or more. Past this many, walking the tree is as fast. */
const MOST_BRANCHES = 640;
/** The questions that may be drafted, of which many merge or fall away. */
const MOST_DRAFTS = 4000;
/** Which group goes uncounted can make a large difference, so this many are tried. */
const ORDERS = 4;
const FEW_CELLS = 4;

/** A tree of questions that keeps those with only one outcome, so that its branches can be compared. */
type Draft =
  number | { readonly question: Question; readonly branches: Draft[]; readonly covered: Map<Draft, boolean> };

/** The nodes of some trees of questions, each before those that it leads to. */
export function nodesOf(...roots: QuestionTree[]): QuestionNode[] {
  const nodes = new Set<QuestionNode>();
  const visit = (tree: QuestionTree): void => {
    if (typeof tree !== "object" || nodes.has(tree)) return;
    tree.branches.forEach(visit);
    nodes.add(tree);
  };
  roots.forEach(visit);
  return [...nodes].reverse();
}

const sizeOf = (...roots: QuestionTree[]): number =>
  nodesOf(...roots).reduce((sum, { branches }) => sum + new Set(branches).size, 0);

const smallest = (roots: QuestionTree[]): QuestionTree => roots.reduce((a, b) => (sizeOf(b) < sizeOf(a) ? b : a));

function checkSize(...roots: QuestionTree[]): void {
  if (sizeOf(...roots) > MOST_BRANCHES) throw ruleTooLarge(MOST_BRANCHES, "branches");
}

/** Whether one draft can stand in for another that has fewer cells left to count. */
function covers(wide: Draft, narrow: Draft): boolean {
  if (typeof wide !== "object" || typeof narrow !== "object" || wide === narrow) return wide === narrow;
  const result = wide.covered.get(narrow) ?? narrow.branches.every((branch, at) => covers(wide.branches[at], branch));
  wide.covered.set(narrow, result);
  return result;
}

/**
 * The fewest questions that can be found for a rule.
 * @param centreFirst Its tree, with the centre tested first.
 * @throws LimitError if there are too many to be worth a circuit.
 */
export function questionsOf({ tree, states }: TreeRule, centreFirst: DecisionTree): QuestionTree {
  const store = new QuestionNodes();
  // Where every state of the centre asks the same of its neighbours, as an ant does, a @TREE is best as it stands.
  const tries = [ifItFits(() => countsOf(centreFirst, states, store)), store.asking(tree, states)];
  const best = smallest(tries.filter((root) => root !== undefined));
  checkSize(...(typeof best === "object" ? best.branches : []));
  return best;
}

function countsOf(tree: DecisionTree, states: number, store: QuestionNodes): QuestionTree {
  const { nodes } = tree;
  const questions = new Map<string, Question>();
  let drafts = 0;

  /** Equal questions are one object. */
  function questionOf(cells: number[], members?: number[]): Question {
    const key = `${cells}/${members}`;
    if (!questions.has(key)) questions.set(key, { cells, members });
    if (++drafts > MOST_DRAFTS) throw ruleTooLarge(MOST_DRAFTS, "questions");
    return questions.get(key) as Question;
  }

  const walk = (node: number, [state]: number[], cells: number): number =>
    cells ? walk(nodes[node + state], [state], cells - 1) : node;

  function through(after: (node: number) => Draft, { cells, groups }: AlikeCells): (node: number) => Draft {
    const counters = groups.map((group, at) =>
      upTo(cells.length + 1).map((left) =>
        remembering((node: number): Draft => {
          if (at === groups.length - 1) return after(walk(node, group, left));
          const branches: Draft[] = [];
          for (const count of upTo(left + 1)) {
            const own: Draft = counters[at + 1][left - count](walk(node, group, count));
            branches.push(branches.find((earlier) => covers(earlier, own)) ?? own);
          }
          return { question: questionOf(cells, group), branches, covered: new Map() };
        }),
      ),
    );
    if (cells.length > 1 || groups.length === 1) return counters[0][cells.length];
    return remembering((node) => ({
      question: questionOf(cells),
      branches: upTo(states).map((state) => after(nodes[node + state])),
      covered: new Map(),
    }));
  }

  const finished: (draft: Draft) => QuestionTree = remembering((draft) =>
    typeof draft === "object" ? store.ask(draft.question, draft.branches.map(finished)) : draft,
  );

  const byCentre: QuestionTree[] = [];
  for (const [centre, below] of branchesOf(tree, states)) {
    const runs = alikeCellsOf(below, states);
    const outcomeOf = (next: number): Draft => (centre.length === 1 && next === centre[0] ? STAY : next);
    const orders = Math.max(...runs.map(({ cells, groups }) => (cells.length > 1 ? groups.length : 1)));
    const plans = upTo(Math.min(orders, ORDERS)).map((turn) =>
      runs.map(({ cells, groups }) => ({ cells, groups: rotations(groups, groups.length)[turn % groups.length] })),
    );
    // A few cells with many groups may be cheaper to ask about one by one.
    if (runs.every(({ cells }) => cells.length <= FEW_CELLS)) {
      plans.push(runs.flatMap(({ cells, groups }) => cells.map((cell) => ({ cells: [cell], groups }))));
    }
    const tries = plans.map((plan) => finished(plan.reduceRight(through, outcomeOf)(below.root)));
    const best = smallest(tries);
    for (const state of centre) byCentre[state] = best;
    checkSize(...byCentre);
  }
  return store.ask(questionOf([CENTRE_CELL]), shareCounters(byCentre, tree.cells.length - 1, store));
}
