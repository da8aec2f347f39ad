import type { AbstractGraph } from "graphology-types";
import { GraphLife, type GraphOptions } from "wasm-life";

export type Cell = { alive: boolean };

/** Runs a graphology graph from its `alive` attributes, and writes the new states back. Direction is ignored. */
export function runLife(graph: AbstractGraph<Cell>, generations: number, options?: GraphOptions): void {
  const life = new GraphLife(
    {
      nodes: graph.nodes(),
      edges: graph.mapEdges((_edge, _attributes, source, target) => [source, target]),
      live: graph.filterNodes((_node, { alive }) => alive),
    },
    options,
  ).run(generations);
  graph.forEachNode((node) => graph.setNodeAttribute(node, "alive", life.get(node) === 1));
}
