import { mix } from "../../hash.js";
import { remembering, upTo } from "../lists.js";
import type { DecisionTree } from "../rule.js";

const PRIME = 0x1fff_ffff_ffff_ffffn;

/**
 * A hash of what a tree does, whatever cells it tests and in whatever order. It is a weighted mean of the outcomes,
 * modulo a prime, where each cell's states have random weights that add up to 1.
 */
export function fingerprintOf({ cells, nodes, root }: DecisionTree, states: number): bigint {
  const after = (below: (node: number) => bigint, cell: number): ((node: number) => bigint) => {
    const weights = upTo(states).map((state) => BigInt(mix(mix(1, cell), state) >>> 0));
    return remembering((node) => {
      const first = below(nodes[node]);
      const add = (sum: bigint, weight: bigint, state: number): bigint =>
        nodes[node + state] === nodes[node] ? sum : sum + weight * (below(nodes[node + state]) - first + PRIME);
      return weights.reduce(add, first) % PRIME;
    });
  };
  return cells.reduceRight(after, BigInt)(root);
}
