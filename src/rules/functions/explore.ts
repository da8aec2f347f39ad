// From a function to the tree of the questions that it asks. It is called once for each way to answer them, which for
// most rules is a tiny share of their neighbourhoods.
import { LimitError } from "../../errors.js";
import { seededRandom } from "../../hash.js";
import type { RuleFunction } from "../../types.js";
import { countOf, QuestionNodes, type QuestionTree, stateOf } from "../decision-tree/questions.js";
import { remembering } from "../lists.js";
import type { Question } from "../rule.js";
import { FIRST_COUNT, Interview } from "./interview.js";

const MAX_CALLS = 2 ** 24;
const SAMPLES = 1024;
/** The samples refuse a function that is within the limit less than once in this many. */
const CERTAINTY = 1e12;

export interface Exploration {
  readonly root: QuestionTree;
  /** The cells that it sees: the centre, those that `at` asks about in the order that it does, and the rest that it counts. */
  readonly cells: number[];
}

export function explore(rule: RuleFunction, states: number, ring: readonly number[]): Exploration {
  sample(new Interview(rule, states, ring));
  const interview = new Interview(rule, states, ring);
  const { stack } = interview;
  const nodes = new QuestionNodes();
  const keys = new Set<number>();
  const questionOf = remembering(
    (key: number): Question => (key < FIRST_COUNT ? stateOf(key, states) : countOf(ring, [key - FIRST_COUNT], states)),
  );
  const found: QuestionTree[][] = [];
  for (let calls = 0; calls < MAX_CALLS; calls++) {
    let tree: QuestionTree = interview.call();
    while (found.length < stack.length) keys.add(stack[found.push([]) - 1].key);
    // Back up to the last question that has another answer.
    for (;;) {
      const asked = stack[stack.length - 1];
      if (!asked) return { root: tree, cells: [...new Set([...keys, ...ring])].filter((key) => key < FIRST_COUNT) };
      const branches = found[found.length - 1];
      while (branches.length < asked.answers[asked.choice]) branches.push(undefined);
      branches.push(tree);
      if (++asked.choice < asked.answers.length) break;
      tree = nodes.ask(questionOf(asked.key), branches);
      stack.pop();
      found.pop();
    }
  }
  throw tooManyCalls();
}

/**
 * Tries random answers, each set of them twice, to catch a function that is not pure.
 *
 * The product of the numbers of possible answers is also a fair estimate of the calls that are needed (Knuth, 1975).
 * Betting a sixteenth of the odds on it each time loses on average within the limit, and soon wins far past it.
 */
function sample(interview: Interview): void {
  const random = seededRandom();
  const results = new Map<string, number>();
  let odds = 1;
  interview.choose = (answers) => Math.floor(random() * answers);
  for (let left = SAMPLES; left > 0; left--) {
    interview.stack.length = 0;
    const result = interview.call();
    const path = interview.stack.map(({ key, choice }) => 256 * key + choice).join();
    if (interview.call() !== result || (results.get(path) ?? result) !== result) throw interview.inconsistency();
    results.set(path, result);
    odds *= (15 + interview.stack.reduce((calls, { answers }) => calls * answers.length, 1) / MAX_CALLS) / 16;
    if (odds > CERTAINTY) throw tooManyCalls();
  }
}

function tooManyCalls(): LimitError {
  return new LimitError(
    `rule.next needs more than the limit of ${MAX_CALLS} calls, one for each way to answer its questions. ` +
      "Have it ask fewer: near.count has at most 9 answers, and near.at has one for each state.",
  );
}
