// A rule as logic gates. A circuit is a plain value, and knows nothing of what will run it.

/** Any function of two bits. Bit a + 2b of `op` is its result. */
export interface Gate {
  readonly op: number;
  readonly a: Signal;
  readonly b: Signal;
}

/** A gate, or an input by its number. */
export type Signal = Gate | number;

/**
 * The next state of a cell, as a signal for each of its layers. Input 9p + c is layer p of cell c, where the nine
 * cells of the neighbourhood are in reading order.
 */
export type Circuit = readonly Signal[];

/** Circuits of one rule for the upper and the lower of two rows, chosen to have gates in common. */
export type RowPair = readonly [upper: Circuit, lower: Circuit, shortcut?: Shortcut];

/** A far smaller circuit, which is right where no cell has a 1 past the first `layers`. */
export interface Shortcut {
  readonly layers: number;
  readonly circuit: Circuit;
}

export const CELLS = 9;
export const MIDDLE = 4;

export const AND = 0b1000;
export const AND_NOT = 0b0010;
export const OR = 0b1110;
export const XOR = 0b0110;
/** These ignore b. */
export const COPY = 0b1010;
export const NOT = 0b0101;

export const ZERO: Gate = { op: 0, a: 0, b: 0 };
export const ONE: Gate = { op: 0b1111, a: 0, b: 0 };

// Where an input decides a gate, its other input is dropped, with all that only it needs.
export const and = (a: Signal, b: Signal): Gate => (a === ZERO || b === ZERO ? ZERO : { op: AND, a, b });
export const andNot = (a: Signal, b: Signal): Gate => (a === ZERO ? ZERO : { op: AND_NOT, a, b });
export const or = (a: Signal, b: Signal): Gate => ({ op: OR, a, b });
export const not = (a: Signal): Gate => ({ op: NOT, a, b: a });
export const xor = (a: Signal, b: Signal): Gate => ({ op: XOR, a, b });

/** Gives a meaning to signals, by giving one to inputs and to gates. Each signal is visited once. */
export function evaluator<T>(input: (index: number) => T, gate: (op: number, a: T, b: T) => T): (signal: Signal) => T {
  const values = new Map<Signal, T>();
  return function evaluate(signal: Signal): T {
    let value = values.get(signal);
    if (value === undefined) {
      value = typeof signal === "number" ? input(signal) : gate(signal.op, evaluate(signal.a), evaluate(signal.b));
      values.set(signal, value);
    }
    return value;
  };
}

/** The same signals, with others in the place of their inputs. */
export function connect(signals: readonly Signal[], input: (index: number) => Signal): Signal[] {
  return signals.map(evaluator(input, (op, a, b): Signal => ({ op, a, b })));
}
