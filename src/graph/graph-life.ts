import { checkCell, checkCount, checkOptions, checkSingleStep } from "../arguments.js";
import { checkGeneration } from "../limits.js";
import { parseCounts } from "../rules/index.js";
import type { Int } from "../types.js";
import { adjacencyOf } from "./adjacency.js";
import type { Ids } from "./ids.js";
import { readGraph } from "./input.js";
import { Network } from "./network.js";
import type { GraphId, GraphInput, GraphOptions } from "./types.js";

/** A birth and survival rule on an undirected graph: the cells are its nodes, and an edge makes two of them neighbours. */
export class GraphLife<Id extends GraphId = GraphId> {
  readonly #ids: Ids<Id>;
  readonly #network: Network;
  #generation = 0n;

  constructor(graph: GraphInput<Id>, options?: GraphOptions) {
    const { rule = "B3/S23" } = checkOptions("options", options, ["rule"]);
    const counts = parseCounts(rule);
    const { ids, ends, live } = readGraph(graph);
    this.#ids = ids;
    this.#network = new Network(adjacencyOf(ids.count, ends), counts);
    for (const node of live) this.#network.set(node, 1);
  }

  /** Advances one generation. */
  step(): this;
  step(generations?: unknown): this {
    checkSingleStep(generations);
    return this.run(1n);
  }

  /** Advances exactly this many generations. Once the graph repeats, whole cycles are skipped. */
  run(generations: Int): this {
    const count = BigInt(checkCount("generations", generations));
    const target = checkGeneration(this.#generation + count);
    this.#network.advance(count);
    this.#generation = target;
    return this;
  }

  /** Rounded past 2^53. */
  get generation(): number {
    return Number(this.#generation);
  }

  /** The number of live nodes. */
  get population(): number {
    return this.#network.population;
  }

  /** A node's state, 0 or 1. */
  get(id: Id): number {
    return this.#network.get(this.#numberOf(id));
  }

  set(id: Id, alive: number | boolean): this {
    this.#network.set(this.#numberOf(id), checkCell("alive", alive));
    return this;
  }

  /** How many of a node's neighbours are alive. */
  neighborCount(id: Id): number {
    return this.#network.neighborCount(this.#numberOf(id));
  }

  /** Every id, in the order in which the input first named them. */
  nodes(): Id[] {
    return this.#ids.list();
  }

  /** The ids of the live nodes, in the order of `nodes()`. */
  liveNodes(): Id[] {
    return this.nodes().filter((_, node) => this.#network.get(node));
  }

  /** Tells Vue not to wrap the graph in a proxy, which would hide its private fields. */
  get [Symbol.toStringTag](): string {
    return "GraphLife";
  }

  #numberOf(id: Id): number {
    return this.#ids.numberOf(id, () => "id");
  }
}
