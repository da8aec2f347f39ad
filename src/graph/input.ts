// From a caller's iterables to numbered nodes.

import { checkOptions, describe, isIterable, mismatch } from "../arguments.js";
import { LimitError } from "../errors.js";
import { errorOf } from "../faults.js";
import { lengthened } from "../lengthened.js";
import { Ids, MAX_NODES } from "./ids.js";
import type { GraphId, GraphInput } from "./types.js";

/** 2^27, which take 1 GiB in the kernel. */
const MAX_EDGES = 134_217_728;

interface NumberedGraph<Id extends GraphId> {
  readonly ids: Ids<Id>;
  /** The two nodes of each edge in turn, with any repeats. */
  readonly ends: Int32Array;
  readonly live: number[];
}

export function readGraph<Id extends GraphId>(input: GraphInput<Id>): NumberedGraph<Id> {
  const { edges, nodes, live = [] } = checkOptions("graph", input, ["edges", "nodes", "live"]);
  checkIterable("edges", edges, "[id, id]", MAX_EDGES);
  checkIterable("live", live, "ids", MAX_NODES);
  const ids = new Ids<Id>();
  if (nodes !== undefined) {
    checkIterable("nodes", nodes, "ids", MAX_NODES);
    readNodes("nodes", nodes, ids);
    ids.isClosed = true;
  }
  const graph = { ids, ends: readEdges(edges, ids), live: readNodes("live", live, ids) };
  ids.isClosed = true;
  return graph;
}

function checkIterable(name: string, list: unknown, items: string, most: number): asserts list is Iterable<unknown> {
  if (!isIterable(list)) throw errorOf(TypeError, mismatch(name, list, `an iterable of ${items}`));
  if ("length" in list && Number(list.length) > most) throw tooLong(name, most);
}

function tooLong(name: string, most: number): LimitError {
  return new LimitError(`${name} has more than ${most} entries; the limit is 2^${Math.log2(most)}.`);
}

function readNodes<Id extends GraphId>(name: string, list: Iterable<Id>, ids: Ids<Id>): number[] {
  const numbers: number[] = [];
  const where = (): string => `${name}[${numbers.length}]`;
  for (const id of list) {
    if (numbers.length === MAX_NODES) throw tooLong(name, MAX_NODES);
    numbers.push(ids.numberOf(id, where));
  }
  return numbers;
}

function readEdges<Id extends GraphId>(edges: Iterable<readonly Id[]>, ids: Ids<Id>): Int32Array {
  let ends = new Int32Array(16);
  let count = 0;
  const edgeName = (): string => `edges[${count}]`;
  const firstName = (): string => `${edgeName()}[0]`;
  const secondName = (): string => `${edgeName()}[1]`;
  for (const edge of edges) {
    if (count === MAX_EDGES) throw tooLong("edges", MAX_EDGES);
    if (typeof edge !== "object" || typeof edge?.length !== "number") {
      throw errorOf(TypeError, mismatch(edgeName(), edge, "[id, id]"));
    }
    if (edge.length !== 2) throw new TypeError(`${edgeName()} has length ${edge.length}, expected [id, id].`);
    const first = ids.numberOf(edge[0], firstName);
    const second = ids.numberOf(edge[1], secondName);
    if (first === second) {
      throw new RangeError(`${edgeName()} is a self-loop on ${describe(edge[0])}, expected two different nodes.`);
    }
    if (2 * count === ends.length) ends = lengthened(ends, 2 * ends.length);
    ends[2 * count] = first;
    ends[2 * count + 1] = second;
    count++;
  }
  return ends.subarray(0, 2 * count);
}
