import type { RuleSpec } from "../types.js";

/** Names a node. Ids are compared as a `Map` compares keys, so `1`, `1n` and `"1"` are three nodes. */
export type GraphId = string | number | bigint;

/** An undirected graph. Each iterable is read once, and not kept. */
export interface GraphInput<Id extends GraphId = GraphId> {
  /** Pairs of ids. An edge given twice, in either direction, counts once. */
  edges: Iterable<readonly Id[]>;
  /** Every node. Default: those that `edges` and `live` name. */
  nodes?: Iterable<Id>;
  /** The nodes that start alive. */
  live?: Iterable<Id>;
}

export interface GraphOptions {
  /** A B/S string, or counts of any size. Default `"B3/S23"`. */
  rule?: string | Omit<RuleSpec, "kernel">;
}
