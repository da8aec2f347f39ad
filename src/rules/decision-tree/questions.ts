// A rule as a tree of questions, such as "how many neighbours have state 2?". It is far smaller than a decision tree
// for a rule that counts, since that has to keep the count in its nodes. Equal nodes are one node.
import { mix } from "../../hash.js";
import { remembering, upTo } from "../lists.js";
import { weightsOf } from "../neighborhoods.js";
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
export const MAX_BRANCHES = 40_000_000;

/** How many of some cells have one of some states. */
export function countOf(cells: readonly number[], members: readonly number[], states: number): Question {
  return { weights: weightsOf(cells).values, counted: upTo(states).map((state) => Number(members.includes(state))) };
}

/** Which state a cell has. */
export function stateOf(cell: number, states: number): Question {
  return { weights: weightsOf([cell]).values, counted: upTo(states) };
}

export class QuestionNodes {
  readonly #byHash = new Map<number, QuestionNode>();
  #left: number;

  constructor(mostBranches = MAX_BRANCHES) {
    this.#left = mostBranches;
  }

  /** A question is not asked if its answer makes no difference. */
  ask(question: Question, branches: readonly QuestionTree[]): QuestionTree {
    this.#spend(branches.length);
    const first = branches.find((branch) => branch !== undefined);
    if (branches.every((branch) => branch === undefined || branch === first)) return first;
    let hash = 0;
    let cells = 0;
    for (let cell = 0; cell < 9; cell++) cells |= question.weights[cell] && 1 << cell;
    for (const branch of branches) {
      hash = mix(hash, typeof branch === "object" ? branch.hash : (branch ?? -1) + 2);
      cells |= typeof branch === "object" ? branch.cells : 0;
    }
    // Hashes that clash move on to others.
    for (; this.#byHash.has(hash >> 2); hash = mix(hash, 1)) {
      const node = this.#byHash.get(hash >> 2) as QuestionNode;
      const isSame = node.question === question && node.branches.length === branches.length;
      if (isSame && branches.every((branch, answer) => branch === node.branches[answer])) return node;
    }
    const node = { question, branches, cells, hash };
    this.#byHash.set(hash >> 2, node);
    return node;
  }

  /**
   * The decision tree that tests these cells in turn. Knowing a cell's state shifts the answers of each question that
   * counts it, and what is left after the last cell is an outcome.
   */
  tree(root: QuestionTree, states: number, cells: readonly number[]): DecisionTree {
    let trees = [root];
    // For each level and state, where each tree of that level goes among the trees of the next.
    const levels = cells.map((cell, level) => {
      const next: QuestionTree[] = [];
      const numberOf = remembering((tree: QuestionTree) => next.push(tree) - 1);
      const later = cells.slice(level + 1);
      const mostLeft = remembering(
        ({ weights, counted }: Question) =>
          later.reduce((sum, other) => sum + weights[other], 0) * Math.max(...Array.from(counted)),
      );
      const links = upTo(states).map((state) => {
        const shifted = remembering(({ question, branches }: QuestionNode): QuestionTree => {
          const start = question.weights[cell] * question.counted[state];
          return this.ask(question, branches.slice(start, start + mostLeft(question) + 1).map(given));
        });
        const given = (tree: QuestionTree): QuestionTree =>
          typeof tree === "object" && tree.cells & (1 << cell) ? shifted(tree) : tree;
        this.#spend(trees.length);
        return trees.map((tree) => numberOf(given(tree)));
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
