// In a cyclic rule, each state counts another. Only one of those counts matters to a cell, so one counter can serve
// them all, if it compares each neighbour with the state that the centre picks.
import { layersFor } from "../quadtree/bitmap.js";
import type { QuestionNodes, QuestionTree } from "../rules/decision-tree/questions.js";
import { remembering } from "../rules/lists.js";
import type { Question } from "../rules/rule.js";

/** With `targets`, it counts the cells whose state is the target for the centre's. */
export type SharedQuestion = Question & { readonly targets?: number[] };

/** Takes the questions for each state of the centre, and gives them back as they are if sharing would not pay. */
export function shareCounters(byCentre: QuestionTree[], neighbors: number, store: QuestionNodes): QuestionTree[] {
  const counters: (Question & { targets: number[] })[] = [];
  const replaced = new Set<Question>();
  const shared = byCentre.map((root, centre) => {
    let used = 0;
    const counterFor = remembering((question: Question): Question => {
      if (question.cells.length < neighbors || question.members?.length !== 1) return question;
      replaced.add(question);
      counters[used] ??= { ...question, targets: [] };
      counters[used].targets[centre] = question.members[0];
      return counters[used++];
    });
    const rewritten: (tree: QuestionTree) => QuestionTree = remembering((tree) =>
      typeof tree === "object" ? store.ask(counterFor(tree.question), tree.branches.map(rewritten)) : tree,
    );
    return rewritten(root);
  });
  // Comparing takes about as many gates for each layer as a whole counter of its own does.
  return replaced.size > counters.length * layersFor(byCentre.length) ? shared : byCentre;
}
