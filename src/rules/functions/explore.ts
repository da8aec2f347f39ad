// From a function to a decision tree, by way of the questions that it asks. It is called for each way to answer them,
// which for most rules is a tiny share of their neighbourhoods.
import { LimitError } from "../../errors.js";
import { seededRandom } from "../../hash.js";
import type { RuleFunction } from "../../types.js";
import { treeOfQuestions } from "../decision-tree/from-questions.js";
import { QuestionNodes, type QuestionTree } from "../decision-tree/questions.js";
import { remembering } from "../lists.js";
import type { DecisionTree, Question } from "../rule.js";
import { FIRST_COUNT, Interview } from "./interview.js";

const MAX_CALLS = 2 ** 24;
const SAMPLES = 1024;
/** A chance such as a forest's lightning is the commonest impurity, and seldom shows. So code that speaks of one gets more. */
const SAMPLES_IF_SUSPECT = 200_000;
/** The samples refuse a function that is within the limit less than once in this many. */
const CERTAINTY = 1e12;

/** The tree tests the centre, then the cells that `at` asks about in the order that it does, and then the rest of the ring. */
export function explore(rule: RuleFunction, states: number, ring: readonly number[]): DecisionTree {
  const interview = new Interview(rule, states, ring);
  sample(interview, /rand/i.test(`${rule.next}`) ? SAMPLES_IF_SUSPECT : SAMPLES, ring.length / (ring.length + states));
  const { stack } = interview;
  const nodes = new QuestionNodes();
  const keys = new Set<number>();
  const questionOf = remembering(
    (key: number): Question => (key < FIRST_COUNT ? { cells: [key] } : { cells: ring, members: [key - FIRST_COUNT] }),
  );
  // For each question on the stack, the branches that are known so far.
  const found: QuestionTree[][] = [];
  for (let calls = 0; calls < MAX_CALLS; calls++) {
    // The first sets of answers are compared too, since the samples may have missed them.
    let tree: QuestionTree = calls < SAMPLES ? interview.compare() : interview.call();
    while (found.length < stack.length) {
      keys.add(stack[found.length].key);
      found.push([]);
    }
    // Back up to the last question that has another answer.
    for (let asked = stack.at(-1); asked; stack.pop(), asked = stack.at(-1)) {
      const branches = found[found.length - 1];
      while (branches.length < asked.answers[asked.choice]) branches.push(undefined);
      branches.push(tree);
      if (++asked.choice < asked.answers.length) break;
      tree = nodes.ask(questionOf(asked.key), branches);
      found.pop();
    }
    if (stack.length) continue;
    const cells = [...new Set([...keys, ...ring])].filter((key) => key < FIRST_COUNT);
    return treeOfQuestions(nodes, tree, states, cells, ring);
  }
  throw tooManyCalls();
}

/**
 * Tries random answers, which may catch a function that is not pure, and shows at once if it is far past the limit.
 *
 * The inverse of a sample's chance is an unbiased estimate of the calls that are needed (Knuth, 1975). Each sample multiplies
 * `odds` by a factor whose mean is at most 1 for a function within the limit, so only one past it makes them large.
 * @param onward The chance that a count goes on from one number to the next.
 */
function sample(interview: Interview, samples: number, onward: number): void {
  const random = seededRandom();
  let chance = 1;
  const choose = (key: number, answers: number): number => {
    let choice = 0;
    for (; choice < answers - 1; choice++) {
      const share = key < FIRST_COUNT ? 1 - 1 / (answers - choice) : onward;
      const goesOn = random() < share;
      chance *= goesOn ? share : 1 - share;
      if (!goesOn) break;
    }
    return choice;
  };
  for (let left = samples, odds = 1; left > 0; left--, chance = 1) {
    interview.compare(choose);
    interview.stack.length = 0;
    odds *= (15 + 1 / chance / MAX_CALLS) / 16;
    if (odds > CERTAINTY) throw tooManyCalls();
  }
}

function tooManyCalls(): LimitError {
  return new LimitError(
    `rule.next needs more than the limit of ${MAX_CALLS} calls, one for each way to answer its questions. ` +
      "Have it ask fewer: near.count has at most 9 answers, and near.at has one for each state.",
  );
}
