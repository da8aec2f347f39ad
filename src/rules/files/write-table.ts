// Writes a decision tree as a @TABLE, with a line for each path on which the cell changes.
import { ruleTooLarge } from "../decision-tree/diagram.js";
import { branchesOf } from "../decision-tree/likeness.js";
import { groupsOf, remembering, upTo } from "../lists.js";
import { CENTRE_CELL } from "../neighborhoods.js";
import type { DecisionTree } from "../rule.js";
import type { States } from "./list.js";
import { layouts } from "./table.js";

const MAX_PATHS = 150_000;
const SEVERAL = -1;

/**
 * The table of a tree that tests the centre first, and its cost: its length or, if more, the lines that Golly makes of
 * it by listing their permutations.
 * @param counted What `countedGroups` gives for the tree.
 */
export function writeTable(tree: DecisionTree, states: number, counted?: States[][]): [text: string, cost: number] {
  const { cells, nodes } = tree;
  const [[neighborhood, { ring }]] = [...layouts()]
    .filter(([, { ring }]) => cells.slice(1).every((cell) => ring.includes(cell)))
    .sort(([, a], [, b]) => a.ring.length - b.ring.length);
  const isPermuted = counted !== undefined && cells.length > ring.length;
  const all = upTo(states);
  const groupsAt = remembering((node: number) => groupsOf(states, (state) => nodes[node + state]));
  const variables = new Variables();
  const lines: string[] = [];
  let paths = 0;
  let orders = 0;

  /** `sets` go by level. The cells past them have a state of `rest`. */
  function addLine(sets: States[], rest: States, next: number): void {
    if (++paths > MAX_PATHS) throw ruleTooLarge(MAX_PATHS, "paths");
    if (sets[0].every((state) => state === next)) return;
    const entries = [CENTRE_CELL, ...ring].map((cell) => sets[cells.indexOf(cell)] ?? rest);
    lines.push(`${variables.namesOf(entries)},${next}\n`);
    orders += isPermuted ? arrangementsOf(entries.slice(1)) : 1;
  }

  function addPaths(node: number, sets: States[]): void {
    if (sets.length === cells.length) addLine(sets, all, node);
    else for (const set of groupsAt(node)) addPaths(nodes[node + set[0]], [...sets, set]);
  }

  /** Under "permute", only the paths on which the groups come in order are needed, up to where the rest cannot matter. */
  function addOrderedPaths(root: number, centre: States, groups: States[]): void {
    // By level and first group: the one outcome below a node, if the later groups lead to no other.
    const outcomes = cells.map((_, level) =>
      groups.map(([state], at) =>
        remembering((node: number): number => {
          const next = outcomeOf(nodes[node + state], level + 1, at);
          return at + 1 === groups.length || next === outcomeOf(node, level, at + 1) ? next : SEVERAL;
        }),
      ),
    );
    const outcomeOf = (node: number, level: number, at: number): number =>
      level < cells.length ? outcomes[level][at](node) : node;
    const rests = groups.map((_, at) =>
      groups
        .slice(at)
        .flat()
        .sort((a, b) => a - b),
    );
    const walk = (node: number, sets: States[], at: number): void => {
      const next = outcomeOf(node, sets.length, at);
      if (next === SEVERAL) {
        walk(nodes[node + groups[at][0]], [...sets, groups[at]], at);
        walk(node, sets, at + 1);
      } else {
        addLine(sets, rests[at], next);
      }
    };
    walk(root, [centre], 0);
  }

  for (const [at, [centre, below]] of branchesOf(tree, states).entries()) {
    if (isPermuted) addOrderedPaths(below.root, centre, counted[at]);
    else addPaths(below.root, [centre]);
  }
  const settings = `n_states:${states}\nneighborhood:${neighborhood}\nsymmetries:${isPermuted ? "permute" : "none"}`;
  const text = `@TABLE\n${settings}\n${variables.text}${lines.join("")}`;
  return [text, Math.max(text.length, orders)];
}

/** The distinct orders of a list in which equal items are side by side. */
function arrangementsOf(items: readonly unknown[]): number {
  return items.reduce((count: number, item, at) => (count * (at + 1)) / (at + 1 - items.indexOf(item)), 1);
}

/** A variable that is used twice in a line is bound. So a set is a1 at its first use in a line, b1 at its second, and so on. */
class Variables {
  text = "";
  readonly #declared = new Set<string>();
  #count = 0;
  readonly #numberOfKey = remembering((_: string) => ++this.#count);
  readonly #numberOf = remembering((set: States) => this.#numberOfKey(`${set}`));

  namesOf(sets: readonly States[]): string[] {
    const numbers = sets.map((set) => (set.length > 1 ? this.#numberOf(set) : 0));
    return numbers.map((number, at) => {
      if (!number) return `${sets[at]}`;
      const uses = numbers.slice(0, at).filter((other) => other === number).length;
      const name = "abcdefghi"[uses] + number;
      if (!this.#declared.has(name)) this.text += `var ${name}={${uses ? `a${number}` : sets[at]}}\n`;
      this.#declared.add(name);
      return name;
    });
  }
}
