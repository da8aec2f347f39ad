// Circuits as straight-line code for any target, in which nothing is inverted until it must be.
import { AND_NOT, CELLS, COPY, evaluator, type RowPair } from "./circuit.js";

/** Twice the number of the variable that holds a vector, plus 1 if it stands for that vector's complement. */
export type Value = number;

/** Variable 0 holds zeros. */
export const ZEROS: Value = 0;

export abstract class Gates {
  /** One instruction, which is AND, AND_NOT, OR or XOR, on two variables. The same one must give the same value. */
  protected abstract emit(op: number, a: Value, b: Value): Value;

  /** Any gate is at most one instruction, since complements are only noted. */
  gate(op: number, a: Value, b: Value): Value {
    // The gate's table as a function of the two variables, taken in ascending order so that equal gates look alike.
    const [low, high] = [Math.min(a, b) & ~1, Math.max(a, b) & ~1];
    let table = 0;
    for (let row = 0; row < 4; row++) {
      const bitOf = (value: Value): number =>
        (value & 1) ^ (value <= ZEROS + 1 ? 0 : (value & ~1) === low ? row & 1 : row >> 1);
      table |= ((op >> (bitOf(a) + 2 * bitOf(b))) & 1) << row;
    }
    const isInverted = table & 1;
    return this.#plainGate(table ^ (15 * isInverted), low, high) + isInverted;
  }

  /** For the eight tables that give 0 for two 0s. */
  #plainGate(table: number, a: Value, b: Value): Value {
    if (table === 0) return ZEROS;
    if (table === COPY) return a;
    if (table === 0b1100) return b;
    return table === 0b0100 ? this.emit(AND_NOT, b, a) : this.emit(table, a, b);
  }
}

/** The next generation of a row, by layer. `input` takes a column from 0 to 2, and a row that may be one outside. */
export function nextRow(
  gates: Gates,
  circuits: RowPair,
  row: number,
  input: (layer: number, column: number, row: number) => Value,
): Value[] {
  const evaluate = evaluator(
    (index) => input(Math.floor(index / CELLS), index % 3, row - 1 + Math.floor((index % CELLS) / 3)),
    (op, a, b) => gates.gate(op, a, b),
  );
  return circuits[row % 2 ? 1 : 0].map(evaluate);
}
