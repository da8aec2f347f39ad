// A rule as a tree of questions, such as "how many neighbours have state 2?". It is far smaller than a decision tree
// for a rule that counts, since that has to keep the count in its nodes. Equal nodes are one node.
import { mix } from "../../hash.js";
import { remembering, upTo } from "../lists.js";
import type { DecisionTree, Question } from "../rule.js";
import { type Diagram, Diagrams, ruleTooLarge } from "./diagram.js";

export interface QuestionNode {
  readonly question: Question;
  /** By answer. */
  readonly branches: readonly QuestionTree[];
  /** A bit for each cell that it asks about, here or below. */
  readonly cells: number;
  readonly hash: number;
}

/** A node, an outcome, or nothing after an answer that cannot be given. */
export type QuestionTree = QuestionNode | number | undefined;

/** The branches that may be visited. This bounds both time and memory. */
const MAX_BRANCHES = 60_000_000;

export class QuestionNodes {
  readonly #byHash = new Map<number, QuestionNode>();
  #left: number;

  constructor(mostBranches = Infinity) {
    this.#left = Math.min(mostBranches, MAX_BRANCHES);
  }

  /** A question is not asked if its answer makes no difference. */
  ask(question: Question, branches: readonly QuestionTree[]): QuestionTree {
    this.#spend(branches.length);
    const first = branches.find((branch) => branch !== undefined);
    if (branches.every((branch) => branch === undefined || branch === first)) return first;
    let hash = 0;
    let cells = 0;
    for (const cell of question.cells) cells |= 1 << cell;
    for (const branch of branches) {
      hash = mix(hash, typeof branch === "object" ? branch.hash : (branch ?? -1) + 2);
      cells |= typeof branch === "object" ? branch.cells : 0;
    }
    // A hash that is taken moves on to another. A Map is fastest with keys of 30 bits.
    for (; ; hash = mix(hash, 1)) {
      const node = this.#byHash.get(hash >> 2) ?? { question, branches, cells, hash };
      if (node.branches === branches) this.#byHash.set(hash >> 2, node);
      const isAlike = node.question === question && node.branches.length === branches.length;
      if (isAlike && branches.every((branch, answer) => branch === node.branches[answer])) return node;
    }
  }

  /** A decision tree as it stands: a question for each cell's state. */
  asking({ cells, nodes, root }: DecisionTree, states: number): QuestionTree {
    const all = upTo(states);
    const after = (below: (node: number) => QuestionTree, cell: number): ((node: number) => QuestionTree) => {
      const question = { cells: [cell] };
      return remembering((node) =>
        this.ask(
          question,
          all.map((state) => below(nodes[node + state])),
        ),
      );
    };
    return cells.reduceRight(after, Number)(root);
  }

  /**
   * The decision tree that tests these cells in turn. Knowing a cell answers the question of its state, and shifts the
   * answers of its count. What is left after the last cell is an outcome. No two counts on a path may share a state.
   */
  tree(root: QuestionTree, states: number, cells: readonly number[], counted: readonly number[] = []): DecisionTree {
    let trees = [root];
    // For each level and state, where each tree of that level goes among the trees of the next.
    const levels = cells.map((cell, level) => {
      const next: QuestionTree[] = [];
      const numberOf = remembering((tree: QuestionTree) => next.push(tree) - 1);
      const later = counted.filter((other) => cells.indexOf(other) > level).length;
      const links = upTo(states).map((state) => {
        const known = upTo(later + 1).map(() => new Map<QuestionNode, QuestionTree>());
        /** `left` is how many of the later cells no count above has claimed. */
        const given = (tree: QuestionTree, left: number): QuestionTree => {
          if (typeof tree !== "object" || !(tree.cells & (1 << cell))) return tree;
          const { question, branches } = tree;
          const isAsked = question.cells.includes(cell);
          if (isAsked && !question.members) return given(branches[state], left);
          if (known[left].has(tree)) return known[left].get(tree);
          const first = Number(isAsked && question.members?.includes(state));
          const rest = question.members
            ? branches.slice(first, first + left + 1).map((branch, count) => given(branch, left - count))
            : branches.map((branch) => given(branch, left));
          const result = this.ask(question, rest);
          known[left].set(tree, result);
          return result;
        };
        this.#spend(trees.length);
        return trees.map((tree) => numberOf(given(tree, later)));
      });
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

  #spend(branches: number): void {
    this.#left -= branches;
    if (this.#left < 0) throw ruleTooLarge(MAX_BRANCHES, "branches while its tree is built");
  }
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
  return nodes.tree(nodes.asking(tree, states), states, cells);
}
