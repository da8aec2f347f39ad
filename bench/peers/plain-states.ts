// A rule that counts states, as a tuned loop in JavaScript. Counts of up to eight states ride in the nibbles of one
// integer, the sums of columns slide along each row, and the next state is one look-up with no branch.
import type { RuleFunction } from "../../dist/index.js";

export interface CountingRule {
  states: number;
  next: RuleFunction["next"];
  /** The one or two states that `next` counts for a cell. If it counts the live ones, these must be all of them. */
  counted(cell: number): number[];
}

export function runOnTorus(rule: CountingRule, cells: Uint8Array, size: number, generations: number): Uint8Array {
  const { states } = rule;
  const shifts = new Uint8Array(2 * states);
  const table = new Uint8Array(256 * states).map((_, index) => {
    const cell = index >> 8;
    const [first, second = first] = rule.counted(cell);
    const [a, b] = [index & 15, (index >> 4) & 15];
    const count = (state?: number): number => (state === undefined ? a + b : state === first ? a : b);
    shifts.set([4 * first, 4 * second], 2 * cell);
    return Number(rule.next(cell, { count, at: () => cell }));
  });
  let [from, to] = [cells.slice(), cells.slice()];
  for (let done = 0; done < generations; done++) {
    step(from, to, size, shifts, table);
    [from, to] = [to, from];
  }
  return from;
}

function columnOf(a: number, b: number, c: number): number {
  return ((1 << (4 * a)) + (1 << (4 * b)) + (1 << (4 * c))) | 0;
}

function step(from: Uint8Array, to: Uint8Array, size: number, shifts: Uint8Array, table: Uint8Array): void {
  for (let y = 0; y < size; y++) {
    const above = ((y + size - 1) % size) * size;
    const here = y * size;
    const below = ((y + 1) % size) * size;
    let west = columnOf(from[above + size - 1], from[here + size - 1], from[below + size - 1]);
    let middle = columnOf(from[above], from[here], from[below]);
    for (let x = 0; x < size; x++) {
      const next = x + 1 === size ? 0 : x + 1;
      const east = columnOf(from[above + next], from[here + next], from[below + next]);
      const cell = from[here + x];
      const counts = (west + middle + east - (1 << (4 * cell))) | 0;
      to[here + x] =
        table[(cell << 8) | ((counts >> shifts[2 * cell]) & 15) | (((counts >> shifts[2 * cell + 1]) & 15) << 4)];
      west = middle;
      middle = east;
    }
  }
}
