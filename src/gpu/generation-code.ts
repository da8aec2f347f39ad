// One generation of a thread's rows, in WGSL, from a rule's circuits. A row of a layer is a vec4u, with a word for each lane.
import { AND, OR, type RowPair, XOR } from "../compiler/circuit.js";
import { Gates, nextRow, type Value } from "../compiler/gates.js";
import { upTo } from "../rules/lists.js";
import { LANES } from "./layout.js";

/** The variable that holds a row. Those just outside a thread's own, -1 and `rows`, are its neighbours'. */
export function rowName(row: number, layer: number): string {
  return `row${row + 1}_${layer}`;
}

export class GenerationCode extends Gates {
  readonly lines: string[] = ["let v0 = vec4u();"];
  /** On single words. */
  operations = 0;
  readonly #values = new Map<string, Value>();

  constructor(circuits: RowPair, rows: number) {
    super();
    const next = upTo(rows).map((row) => nextRow(this, circuits, row, (...place) => this.#cells(...place)));
    for (const [row, layers] of next.entries()) {
      for (const [layer, value] of layers.entries()) {
        this.lines.push(`${rowName(row, layer)} = ${value & 1 ? "~" : ""}${nameOf(value)};`);
        this.operations += LANES * (value & 1);
      }
    }
  }

  /** A row, or its left or right neighbours. */
  #cells(layer: number, column: number, row: number): Value {
    const name = rowName(row, layer);
    if (column === 1) return this.#value(name, 0);
    return this.#value(column ? `vec4(${name}.yzw, ${name}.x >> 1)` : `vec4(${name}.w << 1, ${name}.xyz)`, 1);
  }

  protected emit(op: number, a: Value, b: Value): Value {
    const operator = { [AND]: "& ", [OR]: "| ", [XOR]: "^ " }[op];
    return this.#value(`${nameOf(a)} ${operator ?? "& ~"}${nameOf(b)}`, operator ? LANES : 2 * LANES);
  }

  #value(expression: string, operations: number): Value {
    let value = this.#values.get(expression);
    if (!value) {
      value = 2 * (this.#values.size + 1);
      this.#values.set(expression, value);
      this.lines.push(`let ${nameOf(value)} = ${expression};`);
      this.operations += operations;
    }
    return value;
  }
}

function nameOf(value: Value): string {
  return `v${value >> 1}`;
}
