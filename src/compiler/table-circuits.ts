// Circuits for table rules. Loops step rows in pairs, and compute once what two rows have in common. So neighbours are
// counted a row at a time, and the search may treat the rows' sums, and the sum of the pair, as free.

import { layersFor } from "../quadtree/bitmap.js";
import { upTo } from "../rules/lists.js";
import type { TableRule } from "../rules/rule.js";
import {
  and,
  andNot,
  CELLS,
  type Circuit,
  connect,
  MIDDLE,
  or,
  type RowPair,
  type Signal,
  xor,
  ZERO,
} from "./circuit.js";
import { solve, synthesize } from "./synthesis.js";

/** The two digits of a + b + c. */
export function add(a: Signal, b: Signal, c: Signal): Signal[] {
  const half = xor(a, b);
  return [xor(half, c), or(and(a, b), and(half, c))];
}

export const rowSums = (cells: readonly Signal[]): Signal[][] =>
  [0, 3, 6].map((at) => add(cells[at], cells[at + 2], cells[at + 1]));

/** B3/S23, which needs no search: this is the circuit of assembly/logic/circuits.ts. */
export function conwayCircuits(): RowPair {
  const lifeOf = ([u0, u1]: Signal[], [a0, a1]: Signal[], [b0, b1]: Signal[]): Circuit => {
    const p = xor(a1, b1);
    const x = xor(a0, u0);
    const y = xor(u1, p);
    const threeOrFour = andNot(xor(or(xor(p, b0), y), and(a1, b1)), xor(or(x, xor(a0, b0)), y));
    return [and(or(MIDDLE, xor(b0, x)), threeOrFour)];
  };
  const [above, level, below] = rowSums(upTo(CELLS));
  return [lifeOf(above, level, below), lifeOf(below, above, level)];
}

/** Wraps a circuit for two states in one where only state 1 counts, and cells that are not on decay. */
function decayOf(states: number): (outcome: Circuit) => Circuit {
  const layers = layersFor(states);
  const isOne = solve({
    inputs: layers,
    outputs: 1,
    table: (state) => (state < states ? Number(state === 1) : undefined),
  });
  // Input 0 is the outcome, and the rest are the state. Adding 1 to it is most of the answer.
  const carries: Signal[] = [1];
  for (let layer = 1; layer < layers; layer++) carries.push(and(carries[layer - 1], layer + 1));
  const next = solve({
    hints: carries.slice(0, -1).map((carry, layer) => xor(carry, layer + 2)),
    inputs: layers + 1,
    outputs: layers,
    table(index) {
      const state = index >> 1;
      if (state >= states) return undefined;
      return state < 2 && index & 1 ? 1 : state && (state + 1) % states;
    },
  });
  return (outcome) => {
    const [isOn] = connect(outcome, (cell) => connect(isOne, (layer) => layer * CELLS + cell)[0]);
    return connect(next, (input) => (input ? (input - 1) * CELLS + MIDDLE : isOn));
  };
}

/** Yields as `synthesize` does. */
export function* tableCircuits({ table, states }: Pick<TableRule, "table" | "states">): Generator<Circuit | undefined> {
  // The table's index has the first cell in its highest bit.
  const indexOf = (cells: number): number => upTo(CELLS).reduce((index, cell) => 2 * index + ((cells >> cell) & 1), 0);
  const outcomes = table.map((_, cells) => table[indexOf(cells)]);
  const matters = (cell: number): boolean =>
    outcomes.some((outcome, cells) => outcome !== outcomes[cells ^ (1 << cell)]);
  const rows = rowSums(upTo(CELLS).map((cell) => (cell === MIDDLE || matters(cell) ? cell : ZERO)));

  const [[u0, u1], [a0, a1], [b0, b1]] = rows;
  const pair = [xor(a0, b0), ...add(a1, b1, and(a0, b0))];
  const [twos, carry] = add(pair[1], u1, and(pair[0], u0));
  const total = [xor(pair[0], u0), twos, xor(pair[2], carry), and(pair[2], carry)];

  const decay = decayOf(states);
  const problem = { inputs: CELLS, outputs: 1, free: [u0, u1, ...pair], hints: total };
  for (const outcome of synthesize({ ...problem, table: (cells) => outcomes[cells] })) yield outcome && decay(outcome);
}
