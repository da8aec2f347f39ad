// Writes the body of a rule file. A table suits a rule in which the centre picks what is counted, since Golly's trees
// test the centre last and would have to keep every count. A tree suits a rule with many cases and few outcomes.
import { ifItFits, ruleTooLarge } from "../decision-tree/diagram.js";
import { levelsOf } from "../decision-tree/likeness.js";
import { reordered } from "../decision-tree/questions.js";
import type { DecisionTree } from "../rule.js";
import { MAX_LENGTH } from "./rule-file.js";
import { TREE_CELLS } from "./tree.js";
import { writeTable } from "./write-table.js";

/** The rest of a file fits in what this leaves. */
const MAX_BODY = MAX_LENGTH - 10_000;
/** The work that a tree may take, for each character of the table that it has to beat. */
const BRANCHES_PER_CHARACTER = 32;

/** For a tree that tests the centre first. */
export function writeBody(tree: DecisionTree, states: number): string {
  const [table = "", tableCost = Infinity] = ifItFits(() => writeTable(tree, states)) ?? [];
  const cells = TREE_CELLS[tree.cells.every((cell) => TREE_CELLS[4].includes(cell)) ? 4 : 8];
  const other =
    ifItFits(() => writeTree(reordered(tree, states, cells, BRANCHES_PER_CHARACTER * tableCost), states)) ?? "";
  const body = (other.length < tableCost ? [other, table] : [table, other]).find(
    (text) => text && text.length < MAX_BODY,
  );
  if (!body) throw ruleTooLarge(MAX_LENGTH, "characters as a rule file, which is how it is saved");
  return body;
}

function writeTree(tree: DecisionTree, states: number): string {
  const numbers = new Map<number, number>();
  const lines = levelsOf(tree, states)
    .reverse()
    .flatMap((level, height) =>
      level.map((node) => {
        const entries = tree.nodes.subarray(node, node + states);
        numbers.set(node, numbers.size);
        return `${height + 1} ${(height ? entries.map((entry) => numbers.get(entry) as number) : entries).join(" ")}\n`;
      }),
    );
  return `@TREE\nnum_states=${states}\nnum_neighbors=${tree.cells.length - 1}\nnum_nodes=${lines.length}\n${lines.join("")}`;
}
