// A name for a rule that was given none. A saved board needs one, and Golly keeps one file for each name.
import { mix } from "../../hash.js";
import { remembering, upTo } from "../lists.js";
import type { DecisionTree } from "../rule.js";

const PRIME = 0x1fff_ffff_ffff_ffffn;

/** "Custom-" and 16 hex digits, which no notation reads. */
export function contentName(content: string): string {
  let name = "Custom-";
  for (let hash of [1, 2]) {
    for (let at = 0; at < content.length; at++) hash = mix(hash, content.charCodeAt(at));
    name += (hash >>> 0).toString(16).padStart(8, "0");
  }
  return name;
}

/** Equal rules get one name, however they were written. */
export function treeName(tree: DecisionTree, states: number): string {
  return contentName(`${states} ${fingerprintOf(tree, states)}`);
}

/**
 * A hash of what a tree does, whatever cells it tests and in whatever order. It is a weighted mean of the outcomes,
 * modulo a prime, where each cell's states have random weights that add up to 1.
 */
function fingerprintOf({ cells, nodes, root }: DecisionTree, states: number): bigint {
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
