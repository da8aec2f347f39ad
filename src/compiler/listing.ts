// Straight-line vector code, in which nothing is computed twice and nothing is inverted until it must be.
import { AND, AND_NOT, COPY, OR, XOR } from "./circuit.js";
import {
  bytesOf,
  type Code,
  FIRST_VECTOR,
  get,
  set,
  V128_AND,
  V128_ANDNOT,
  V128_NOT,
  V128_OR,
  V128_XOR,
  vectorOp,
} from "./encoding.js";

/** Twice the number of the local that holds a vector, plus 1 if it stands for that vector's complement. */
export type Value = number;

/** The first vector local is never set, so it stays 0. */
export const ZEROS: Value = 2 * FIRST_VECTOR;

export class Listing {
  readonly code: Code[] = [];
  readonly #values = new Map<string, Value>();

  /** The instructions that give a vector so far. Each has a local of its own, and the host allots the registers. */
  get size(): number {
    return this.#values.size;
  }

  value(code: Code): Value {
    const bytes = bytesOf(code);
    const key = String.fromCharCode(...bytes);
    let value = this.#values.get(key);
    if (!value) {
      value = ZEROS + 2 * (this.size + 1);
      this.#values.set(key, value);
      this.code.push(set(value >> 1, bytes));
    }
    return value;
  }

  /** The code that puts a value on the stack. */
  read(value: Value): Code {
    return value & 1 ? vectorOp(V128_NOT, get(value >> 1)) : get(value >> 1);
  }

  /** Any gate is at most one instruction, since complements are only noted. */
  gate(op: number, a: Value, b: Value): Value {
    // The gate's table as a function of the two locals, taken in ascending order so that equal gates look alike.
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
    if (table === 0b0100) return this.#plainGate(AND_NOT, b, a);
    const opcode = { [AND]: V128_AND, [OR]: V128_OR, [XOR]: V128_XOR }[table] ?? V128_ANDNOT;
    return this.value(vectorOp(opcode, this.read(a), this.read(b)));
  }
}
