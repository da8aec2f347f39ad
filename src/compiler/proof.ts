// Proves that a circuit agrees with a decision tree on every neighbourhood, though there may be 256^9 of them. Both
// become binary decision diagrams over the layers of the cells, in which equal functions are one node.
import { layersFor } from "../quadtree/bitmap.js";
import { ruleTooLarge } from "../rules/decision-tree/diagram.js";
import { remembering, upTo } from "../rules/lists.js";
import type { DecisionTree } from "../rules/rule.js";
import { CELLS, type Circuit, evaluator, MIDDLE } from "./circuit.js";

/** It bounds the time for a proof, and is the radix of the keys below. */
const MOST_STEPS = 2 ** 19;
const STEPS_BETWEEN_PAUSES = 40_000;

/** A diagram is 0, 1, or the number of a node. */
class BinaryDiagrams {
  /** For each node, the variable that it tests, and its two branches. */
  readonly #nodes: number[][] = [[Infinity], [Infinity]];
  readonly #numbers = new Map<number, number>();
  readonly #results = new Map<number, number>();

  get steps(): number {
    return this.#numbers.size + this.#results.size;
  }

  node(variable: number, low: number, high: number): number {
    if (low === high) return low;
    const key = (variable * MOST_STEPS + low) * MOST_STEPS + high;
    return this.#numbers.get(key) ?? remember(this.#numbers, key, this.#nodes.push([variable, low, high]) - 1);
  }

  /** As for a `Gate`. */
  gate(op: number, a: number, b: number): number {
    if (a < 2 || b < 2) {
      // What the gate gives when its other input is 0, and when it is 1.
      const [off, on] = a < 2 ? [(op >> a) & 1, (op >> (a + 2)) & 1] : [(op >> (2 * b)) & 1, (op >> (2 * b + 1)) & 1];
      const other = a < 2 ? b : a;
      if (off === on || other < 2) return other ? on : off;
      if (on) return other;
    }
    const key = (op * MOST_STEPS + a) * MOST_STEPS + b;
    const known = this.#results.get(key);
    if (known !== undefined) return known;
    const [x, y] = [this.#nodes[a], this.#nodes[b]];
    const variable = Math.min(x[0], y[0]);
    const side = (at: number): number => this.gate(op, x[0] === variable ? x[at] : a, y[0] === variable ? y[at] : b);
    return remember(this.#results, key, this.node(variable, side(1), side(2)));
  }
}

function remember(known: Map<number, number>, key: number, value: number): number {
  if (known.set(key, value).size + 2 >= MOST_STEPS) throw ruleTooLarge(MOST_STEPS, "steps");
  return value;
}

/**
 * For a tree that tests the centre first, and cells below `states`. It pauses every few milliseconds.
 * @throws LimitError if the proof would take too long.
 */
export function* agrees(
  circuit: Circuit,
  { cells, nodes, root }: DecisionTree,
  states: number,
): Generator<undefined, boolean> {
  const diagrams = new BinaryDiagrams();
  const layers = layersFor(states);
  const order = [...new Set([...cells, ...upTo(CELLS)])];
  /** Chooses by a cell's state. Layers that spell no state are read as 0, on both sides of the proof. */
  const byState = (cell: number, branch: (state: number) => number, layer = 0, state = 0): number =>
    layer === layers
      ? branch(state < states ? state : 0)
      : diagrams.node(
          order.indexOf(cell) * layers + layer,
          byState(cell, branch, layer + 1, state),
          byState(cell, branch, layer + 1, state | (1 << layer)),
        );
  const inputOf = remembering((input: number) =>
    byState(input % CELLS, (state) => (state >> Math.floor(input / CELLS)) & 1),
  );
  const wanted = circuit.map((_, layer) =>
    cells.slice(1).reduceRight(
      (below: (node: number) => number, cell) =>
        remembering((node) => byState(cell, (state) => below(nodes[node + state]))),
      (next) => (next >> layer) & 1,
    ),
  );
  let pausedAt = 0;
  for (const centre of upTo(states)) {
    if (diagrams.steps > pausedAt + STEPS_BETWEEN_PAUSES) {
      pausedAt = diagrams.steps;
      yield;
    }
    const diagramOf = evaluator(
      (input) => (input % CELLS === MIDDLE ? (centre >> Math.floor(input / CELLS)) & 1 : inputOf(input)),
      (op, a, b) => diagrams.gate(op, a, b),
    );
    if (circuit.some((signal, layer) => diagramOf(signal) !== wanted[layer](nodes[root + centre]))) return false;
  }
  return true;
}
