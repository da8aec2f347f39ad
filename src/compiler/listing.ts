// Straight-line WebAssembly on vectors, in which nothing is computed twice.
import { AND, OR, XOR } from "./circuit.js";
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
import { Gates, type Value } from "./gates.js";

/** Its variables are the vector locals. The first is never set, so it stays 0. */
export class Listing extends Gates {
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
      value = 2 * (this.size + 1);
      this.#values.set(key, value);
      this.code.push(set(FIRST_VECTOR + value / 2, bytes));
    }
    return value;
  }

  /** The code that puts a value on the stack. */
  read(value: Value): Code {
    const local = get(FIRST_VECTOR + (value >> 1));
    return value & 1 ? vectorOp(V128_NOT, local) : local;
  }

  protected emit(op: number, a: Value, b: Value): Value {
    const opcode = { [AND]: V128_AND, [OR]: V128_OR, [XOR]: V128_XOR }[op] ?? V128_ANDNOT;
    return this.value(vectorOp(opcode, this.read(a), this.read(b)));
  }
}
