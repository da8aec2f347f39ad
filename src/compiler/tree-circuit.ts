// The circuit of a decision tree, for trees that are small. Each node has a signal that says the walk has reached it.

import { layersFor } from "../quadtree/bitmap.js";
import { upTo } from "../rules/lists.js";
import type { TreeRule } from "../rules/rule.js";
import { and, CELLS, type Circuit, connect, ONE, or, type Signal, ZERO } from "./circuit.js";
import { solve } from "./synthesis.js";

/** Each takes two gates. Past this many, walking the tree is as fast. */
const MOST_BRANCHES = 640;

/** The nodes of each level, as lists of entries by offset. Undefined if they have too many branches. */
export function levelsOf({ states, tree }: TreeRule): Map<number, Int32Array>[] | undefined {
  const levels: Map<number, Int32Array>[] = [];
  let offsets = [tree.root];
  for (let branches = 0; levels.length < tree.cells.length; ) {
    const level = new Map(offsets.map((offset) => [offset, tree.nodes.subarray(offset, offset + states)]));
    levels.push(level);
    offsets = [...level.values()].flatMap((entries) => [...new Set(entries)]);
    branches += offsets.length;
    if (branches > MOST_BRANCHES) return undefined;
  }
  return levels;
}

export function treeCircuit({ states, tree }: TreeRule, levels: Map<number, Int32Array>[]): Circuit {
  const layers = layersFor(states);
  const tests = new Map<string, Circuit>();
  /** Whether a cell's state is among some, which are given as a 0 or a 1 for each state. */
  const isAmong = (cell: number, members: Int32Array): Signal => {
    const test = tests.get(`${members}`) ?? solve({ inputs: layers, outputs: 1, table: (state) => members[state] });
    tests.set(`${members}`, test);
    return connect(test, (layer) => layer * CELLS + cell)[0];
  };

  let reached = new Map<number, Signal>([[tree.root, ONE]]);
  for (const [depth, level] of levels.entries()) {
    // The branches of the last level lead to the layers in which the next state has a 1.
    const isLast = depth === levels.length - 1;
    const next = new Map<number, Signal>();
    for (const [offset, entries] of level) {
      for (const target of isLast ? upTo(layers) : new Set(entries)) {
        const members = entries.map((entry) => (isLast ? (entry >> target) & 1 : Number(entry === target)));
        const taken = and(reached.get(offset) as Signal, isAmong(tree.cells[depth], members));
        next.set(target, or(next.get(target) ?? ZERO, taken));
      }
    }
    reached = next;
  }
  return [...reached.values()];
}
