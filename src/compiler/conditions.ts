// The gates that say whether a cell has one of some states, and whether a count of such cells is one of some numbers.
// They repeat one another freely, since a listing computes equal gates once.
import { layersFor } from "../quadtree/bitmap.js";
import { remembering, upTo } from "../rules/lists.js";
import { and, andNot, CELLS, connect, MIDDLE, not, ONE, or, type Signal, xor, ZERO } from "./circuit.js";
import type { SharedQuestion } from "./shared-counters.js";
import { solve } from "./synthesis.js";
import { add, rowSums, tableCircuits } from "./table-circuits.js";

/** A 0 or a 1 for each state or sum. One that cannot occur may be undefined. */
export type Members = readonly (number | undefined)[];

/** Whether the state in some layers is a member. It splits on the highest layer, so sets share their tests of the lower ones. */
export function isAmong(members: Members, layers: readonly Signal[]): Signal {
  if (!members.includes(1)) return ZERO;
  if (!members.includes(0)) return ONE;
  const half = 2 ** (layers.length - 1);
  const [low, high] = [members.slice(0, half), members.slice(half)];
  const [top, lower] = [layers[layers.length - 1], layers.slice(0, -1)];
  if (high.every((member, at) => member === low[at])) return isAmong(low, lower);
  return or(andNot(isAmong(low, lower), top), and(isAmong(high, lower), top));
}

/** A count of up to 8, as signals that weigh 1, 2, 2 and 4. The last carries are left to whatever reads them. */
function digitsOf(cells: readonly Signal[]): Signal[] {
  const [above, , below] = rowSums(cells);
  const level = [xor(cells[3], cells[5]), and(cells[3], cells[5])];
  const [ones, twos] = [0, 1].map((digit) => add(above[digit], below[digit], level[digit]));
  return [...ones, ...twos];
}

const anyOf = (cells: readonly Signal[]): Signal =>
  [0, 3, 6].map((at) => or(or(cells[at], cells[at + 2]), cells[at + 1])).reduce(or);

/** Gives the signal for a condition on one cell's state, on a count of neighbours, or on the index of a rule's table. */
export function conditionMaker(states: number): (question: SharedQuestion, holds: Members) => Signal {
  const layersOf = (cell: number): Signal[] => upTo(layersFor(states)).map((layer) => layer * CELLS + cell);
  const fromDigits = remembering((key: string) => {
    const holds: Members = JSON.parse(key);
    const table = (digits: number): number | undefined => holds[(digits & 3) + 2 * (digits >> 2)] ?? undefined;
    return solve({ inputs: 4, outputs: 1, table });
  });

  return ({ weights, counted, targets }, holds) => {
    const cells = upTo(CELLS).filter((cell) => weights[cell]);
    const values = upTo(states).map((state) => counted[state]);
    if (cells.length === 1)
      return isAmong(
        values.map((value) => holds[value]),
        layersOf(cells[0]),
      );
    const target =
      targets &&
      layersOf(MIDDLE).map((_, layer, all) =>
        isAmong(
          upTo(states).map((state) => (targets[state] >> layer) & 1),
          all,
        ),
      );
    const isCounted = (layers: Signal[]): Signal =>
      target ? not(layers.map((signal, layer) => xor(signal, target[layer])).reduce(or)) : isAmong(values, layers);
    const counts = upTo(CELLS).map((cell) => isCounted(layersOf(cell)));
    const having = (value: number): Signal[] =>
      counts.map((signal, cell) => (!weights[cell] ? ZERO : value ? signal : not(signal)));
    if (holds.length > CELLS) {
      const live = having(1);
      const table = tableCircuits({ table: Uint8Array.from(holds as number[]), states: 2 }).next().value;
      return connect(table, (cell) => live[cell])[0];
    }
    // The cells out of a set can be counted in the place of those in it.
    const byCount = upTo(cells.length + 1).map((count) => holds[count]);
    const sides = [[...byCount].reverse(), byCount];
    for (const [value, [none, ...some]] of sides.entries()) {
      if (none === undefined || some.includes(none)) continue;
      return none ? not(anyOf(having(value))) : anyOf(having(value));
    }
    // Counting the side without state 0 lets a set and its complement share a counter.
    const value = 1 - values[0];
    const digits = digitsOf(having(value));
    return connect(fromDigits(JSON.stringify(sides[value])), (digit) => digits[digit])[0];
  };
}
