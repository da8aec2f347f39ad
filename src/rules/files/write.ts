// Writes the body of a rule file. A table suits a rule in which the centre picks what is counted, since Golly's trees
// test the centre last and would have to keep every count. A tree suits a rule with many cases and few outcomes.
// A rule that is too large for both is written as a tree in its own order, which Golly does not read.
import { ifItFits, ruleTooLarge } from "../decision-tree/diagram.js";
import { reordered } from "../decision-tree/from-questions.js";
import { countedGroups, levelsOf } from "../decision-tree/likeness.js";
import { CENTRE_CELL } from "../neighborhoods.js";
import type { DecisionTree } from "../rule.js";
import { MAX_LENGTH } from "./rule-file.js";
import { TREE_CELLS } from "./tree.js";
import { writeTable } from "./write-table.js";

/** The rest of a file fits in what this leaves. */
const MAX_BODY = MAX_LENGTH - 10_000;
/** The work that a tree may take: in all, and for each character of the table that it has to beat. */
const MOST_BRANCHES = 20_000_000;
const BRANCHES_PER_CHARACTER = 32;

/** For a tree that tests the centre first. */
export function writeBody(tree: DecisionTree, states: number): string {
  const counted = countedGroups(tree, states);
  const [table = "", tableCost = Infinity] = ifItFits(() => writeTable(tree, states, counted)) ?? [];
  const neighbors = tree.cells.every((cell) => TREE_CELLS[4].includes(cell)) ? 4 : 8;
  // Neighbours that are only counted can stay in any order.
  const cells =
    counted && tree.cells.length > neighbors ? [...tree.cells.slice(1), CENTRE_CELL] : TREE_CELLS[neighbors];
  const most = Math.min(BRANCHES_PER_CHARACTER * tableCost, MOST_BRANCHES);
  const other =
    ifItFits(() => writeTree(reordered(tree, states, cells, most), states, `num_neighbors=${neighbors}`)) ?? "";
  const fits = (text: string): boolean => text.length > 0 && text.length < MAX_BODY;
  const body =
    (other.length < tableCost ? [other, table] : [table, other]).find(fits) ??
    writeTree(tree, states, `cells=${tree.cells}`);
  if (!fits(body)) throw ruleTooLarge(MAX_LENGTH, "characters as a rule file, so its boards cannot be saved");
  return body;
}

function writeTree(tree: DecisionTree, states: number, order: string): string {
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
  return `@TREE\nnum_states=${states}\n${order}\nnum_nodes=${lines.length}\n${lines.join("")}`;
}
