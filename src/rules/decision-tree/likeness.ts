// What a decision tree cannot tell apart. Where it treats some cells alike, it only counts them.
import { groupsOf, remembering } from "../lists.js";
import type { DecisionTree } from "../rule.js";

/** Levels that test cells of which any two can change places, with no change to the outcome. */
export interface AlikeCells {
  readonly cells: number[];
  /**
   * The states that come to the same thing in these cells. With one group, the cells do not matter. Small groups come
   * first, and then those that leave least to be decided, since counting them first most often settles the outcome.
   */
  readonly groups: number[][];
}

/** The offsets of the nodes on each level. */
export function levelsOf({ cells, nodes, root }: DecisionTree, states: number): number[][] {
  const levels = [[root]];
  while (levels.length < cells.length) {
    const next = new Set<number>();
    for (const node of levels[levels.length - 1])
      for (let state = 0; state < states; state++) next.add(nodes[node + state]);
    levels.push([...next]);
  }
  return levels;
}

/** The cells from the root down, in runs of levels that are alike. */
export function alikeCellsOf(tree: DecisionTree, states: number): AlikeCells[] {
  const { cells, nodes } = tree;
  const levels = levelsOf(tree, states);
  const runs: (AlikeCells & { first: number })[] = [];
  for (const [depth, level] of levels.entries()) {
    const groups = groupsOf(states, (state) => `${level.map((node) => nodes[node + state])}`);
    const last = runs.at(-1);
    const commutes = (node: number): boolean =>
      groups.every(([a]) => groups.every(([b]) => nodes[nodes[node + a] + b] === nodes[nodes[node + b] + a]));
    if (last?.groups.join(" ") === groups.join(" ") && levels[depth - 1].every(commutes)) last.cells.push(cells[depth]);
    else runs.push({ cells: [cells[depth]], groups, first: level[0] });
  }
  for (const { cells, groups, first } of runs) {
    const choicesAfter = remembering(
      (state: number) => new Set(nodes.slice(nodes[first + state], nodes[first + state] + states)).size,
    );
    if (cells.length > 1) groups.sort((a, b) => a.length - b.length || choicesAfter(a[0]) - choicesAfter(b[0]));
  }
  return runs;
}

/** Of a tree that tests the centre first: the states that share each of its branches, and the tree on that branch. */
export function branchesOf({ cells, nodes, root }: DecisionTree, states: number): [number[], DecisionTree][] {
  return groupsOf(states, (state) => nodes[root + state]).map((centre) => [
    centre,
    { cells: cells.slice(1), nodes, root: nodes[root + centre[0]] },
  ]);
}

/**
 * For each of `branchesOf`, the groups of states that it counts. Undefined unless every branch treats all its cells alike.
 */
export function countedGroups(tree: DecisionTree, states: number): number[][][] | undefined {
  const counted: number[][][] = [];
  for (const [, below] of branchesOf(tree, states)) {
    const runs = alikeCellsOf(below, states);
    if (runs.length > 1) return undefined;
    counted.push(runs[0].groups);
  }
  return counted;
}
