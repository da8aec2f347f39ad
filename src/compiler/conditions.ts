// The gates that say whether a cell has one of some states, and whether a count of such cells is one of some numbers.
// They repeat one another freely, since a listing computes equal gates once.
import { layersFor } from "../quadtree/bitmap.js";
import { remembering, upTo } from "../rules/lists.js";
import { and, andNot, CELLS, connect, MIDDLE, not, ONE, or, type Signal, xor, ZERO } from "./circuit.js";
import type { SharedQuestion } from "./shared-counters.js";
import { solve } from "./synthesis.js";
import { add, rowSums, tableCircuits } from "./table-circuits.js";

/** A 0 or a 1 for each state or answer. Those past the end cannot occur. */
export type BitList = readonly number[];

/** The bit for the state in some layers. It splits on the highest layer, so sets share their tests of the lower ones. */
export function bitFor(bits: BitList, layers: readonly Signal[]): Signal {
  if (!bits.includes(1)) return ZERO;
  if (!bits.includes(0)) return ONE;
  const half = 2 ** (layers.length - 1);
  const [low, high] = [bits.slice(0, half), bits.slice(half)];
  const [top, lower] = [layers[layers.length - 1], layers.slice(0, -1)];
  if (high.every((bit, at) => bit === low[at])) return bitFor(low, lower);
  return or(andNot(bitFor(low, lower), top), and(bitFor(high, lower), top));
}

/** For each state, whether a condition on one cell holds. */
export function bitsOf({ members }: SharedQuestion, holds: BitList, states: number): BitList {
  return upTo(states).map((state) => holds[members ? Number(members.includes(state)) : state]);
}

/** A count of up to 8, as signals that weigh 1, 2, 2 and 4. The last carries are left to whatever reads them. */
function digitsOf(cells: readonly Signal[]): Signal[] {
  const [above, , below] = rowSums(cells);
  const level = [xor(cells[3], cells[5]), and(cells[3], cells[5])];
  return [0, 1].flatMap((digit) => add(above[digit], below[digit], level[digit]));
}

const anyOf = (cells: readonly Signal[]): Signal =>
  [0, 3, 6].map((at) => or(or(cells[at], cells[at + 2]), cells[at + 1])).reduce(or);

/** Gives the signal for a condition, where the cells are below `states`. */
export function conditionMaker(states: number): (question: SharedQuestion, holds: BitList) => Signal {
  const layers = upTo(layersFor(states));
  const layersOf = (cell: number): Signal[] => layers.map((layer) => layer * CELLS + cell);
  const fromDigits = remembering((key: string) => {
    const holds: (number | null)[] = JSON.parse(key);
    return solve({ inputs: 4, outputs: 1, table: (digits) => holds[(digits & 3) + 2 * (digits >> 2)] ?? undefined });
  });

  /** For each of the nine cells, whether it is counted. */
  function membersOf(question: SharedQuestion): Signal[] {
    const { targets } = question;
    if (!targets) {
      const bits = bitsOf(question, [0, 1], states);
      return upTo(CELLS).map((cell) => bitFor(bits, layersOf(cell)));
    }
    const targetBits = layers.map((layer) => upTo(states).map((state) => (targets[state] >> layer) & 1));
    const target = targetBits.map((bits) => bitFor(bits, layersOf(MIDDLE)));
    return upTo(CELLS).map((cell) => not(layers.map((layer) => xor(layer * CELLS + cell, target[layer])).reduce(or)));
  }

  return (question, holds) => {
    const { cells, members, isIndex } = question;
    if (cells.length === 1) return bitFor(bitsOf(question, holds, states), layersOf(cells[0]));
    const inside = membersOf(question);
    if (isIndex) {
      const circuit = tableCircuits({ table: Uint8Array.from(holds), states: 2 }).next().value;
      return connect(circuit, (cell) => inside[cell])[0];
    }
    // The cells that are out of the set can be counted in the place of those in it.
    const byCount = upTo(cells.length + 1).map((count) => holds[count]);
    const sides = [inside, inside.map(not)].map((all, side) => ({
      counted: all.map((signal, cell) => (cells.includes(cell) ? signal : ZERO)),
      bits: side ? [...byCount].reverse() : byCount,
    }));
    const plain = sides.find(({ bits: [none, ...some] }) => none !== undefined && !some.includes(none));
    if (plain) return plain.bits[0] ? not(anyOf(plain.counted)) : anyOf(plain.counted);
    // Taking the side without state 0 lets a set and its complement share a counter.
    const { counted, bits } = sides[Number(members?.includes(0))];
    const digits = digitsOf(counted);
    return connect(fromDigits(JSON.stringify(bits)), (digit) => digits[digit])[0];
  };
}
