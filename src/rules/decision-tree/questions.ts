// A rule as a tree of questions, such as "how many neighbours have state 2?". It is far smaller than a decision tree
// for a rule that counts, since that has to keep the count in its nodes. Equal nodes are one node.
import { LimitError } from "../../errors.js";
import { mix } from "../../hash.js";
import { remembering, upTo } from "../lists.js";
import type { DecisionTree, Question } from "../rule.js";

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

  constructor(mostBranches = MAX_BRANCHES) {
    this.#left = mostBranches;
  }

  /** A question is not asked if its answer makes no difference. */
  ask(question: Question, branches: readonly QuestionTree[]): QuestionTree {
    this.spend(branches.length);
    let first: QuestionTree;
    let isNeeded = false;
    let hash = 0;
    let cells = 0;
    for (const branch of branches) {
      first ??= branch;
      isNeeded ||= branch !== undefined && branch !== first;
      hash = mix(hash, typeof branch === "object" ? branch.hash : (branch ?? -1) + 2);
      if (typeof branch === "object") cells |= branch.cells;
    }
    if (!isNeeded) return first;
    for (const cell of question.cells) cells |= 1 << cell;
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

  spend(branches: number): void {
    this.#left -= branches;
    if (this.#left >= 0) return;
    throw new LimitError(
      `The rule is too large: building it takes past the limit of ${MAX_BRANCHES} steps. ` +
        "Have it tell fewer states apart: counting every one of many states is the costliest thing that it can do.",
    );
  }
}
