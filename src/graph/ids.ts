// Numbering the nodes of a graph, in the order in which they are first named.

import { describe, mismatch } from "../arguments.js";
import { LimitError } from "../errors.js";
import { errorOf } from "../faults.js";
import { lengthened } from "../lengthened.js";
import type { GraphId } from "./types.js";

/** 2^24, the most entries that V8 allows a Map. */
export const MAX_NODES = 16_777_216;

/** An integer id is small if it is below this many times the count of nodes. */
const TABLE_SPARSENESS = 4;

export class Ids<Id extends GraphId> {
  readonly #numbers = new Map<Id, number>();
  /** 1 + the number of each small integer id that has been met. A large Map takes several cache misses a look-up. */
  #table = new Int32Array(0);
  /** Once closed, an id that is new is an error. */
  isClosed = false;

  get count(): number {
    return this.#numbers.size;
  }

  list(): Id[] {
    return [...this.#numbers.keys()];
  }

  /** A node's number. `name` says where the id was met, and is a function so that only an error pays for it. */
  numberOf(id: Id, name: () => string): number {
    const isIndex = typeof id === "number" && id >>> 0 === id;
    if (isIndex && id < this.#table.length && this.#table[id]) return this.#table[id] - 1;
    const number = this.#numbers.get(id) ?? this.#add(id, name);
    if (isIndex && id < TABLE_SPARSENESS * this.count) {
      if (id >= this.#table.length) this.#table = lengthened(this.#table, 2 * id + 16);
      this.#table[id] = number + 1;
    }
    return number;
  }

  #add(id: Id, name: () => string): number {
    if (typeof id !== "string" && typeof id !== "number" && typeof id !== "bigint") {
      throw errorOf(TypeError, mismatch(name(), id, "a string, number or bigint"));
    }
    // Every failed conversion would be the same node.
    if (Number.isNaN(id)) throw errorOf(RangeError, mismatch(name(), id, "a string, a bigint or any other number"));
    if (this.isClosed) throw errorOf(RangeError, mismatch(name(), id, `a node of the graph${this.#hintFor(id)}`));
    const number = this.count;
    if (number === MAX_NODES) throw new LimitError(`${name()} is a new node, past the limit of 2^24 nodes.`);
    this.#numbers.set(id, number);
    return number;
  }

  /** Libraries and database drivers often hand an id back as another type. */
  #hintFor(id: Id): string {
    const text = String(id);
    const lookalikes = /^-?\d+$/.test(text) ? [text, Number(text), BigInt(text)] : [text, Number(text)];
    const twin = lookalikes.find((other) => String(other) === text && this.#numbers.has(other as Id));
    return twin === undefined ? "" : ` (it has ${describe(twin)}, which is a ${typeof twin})`;
  }
}
