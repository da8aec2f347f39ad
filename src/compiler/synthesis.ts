// From a truth table to a small circuit. A first circuit comes from decomposing the table. Then, again and again, one
// gate is rebuilt from other signals, using the freedom that it need only be right in the cases where an output
// depends on it. Most such moves change nothing in size, but they wander on to places where gates fall out of use.

import { seededRandom } from "../hash.js";
import { upTo } from "../rules/lists.js";
import { AND, evaluator, NOT, OR, type Signal, XOR, ZERO } from "./circuit.js";
import { decompose, type Node, nodeOf, pick, type Random, rebuild } from "./decompose.js";
import { type Bits, combine, tabulate } from "./truth-table.js";

interface Problem {
  /** Input i is bit i of an index into `table`. */
  readonly inputs: number;
  /** Output i is bit i of an entry. An entry that is undefined may come out as anything. */
  readonly outputs: number;
  table(index: number): number | undefined;
  /** Signals that are to be had for nothing, with all that they are made of. */
  readonly free?: readonly Signal[];
  /** Signals that are likely to be of use, at their usual cost. */
  readonly hints?: readonly Signal[];
}

const FIRST_TRIES = 3;
const ROUNDS = 24;
const MOVES_PER_GATE = 8;
const MOST_MOVES = 300;
/** A smaller circuit is worth compiling afresh below this share of the size. */
const WORTHWHILE = 0.93;

/** The gates that some outputs need, each after its inputs. */
function gatesOf(outputs: readonly Node[]): Node[] {
  const gates = new Set<Node>();
  const visit = (node: Node): void => {
    if (node.given !== undefined || gates.has(node)) return;
    visit(node.a);
    visit(node.b);
    gates.add(node);
  };
  outputs.forEach(visit);
  return [...gates];
}

/** A gate with one input is a wire or an inverter, which costs nothing in the end. */
const isReal = ({ a, b }: Node): boolean => a !== b;
const sizeOf = (outputs: readonly Node[]): number => gatesOf(outputs).filter(isReal).length;

function signalsOf(outputs: readonly Node[]): Signal[] {
  const copies = new Map<Node, Signal>();
  const copyOf = (node: Node): Signal => node.given ?? (copies.get(node) as Signal);
  for (const gate of gatesOf(outputs)) copies.set(gate, { op: gate.op, a: copyOf(gate.a), b: copyOf(gate.b) });
  return outputs.map(copyOf);
}

/** Rebuilds one gate, unless that would take the circuit past `most` gates. */
function move(outputs: readonly Node[], cases: Bits, given: readonly Node[], most: number, random: Random): void {
  const gates = gatesOf(outputs);
  const gate = pick(gates, random);
  const dependents = new Set([gate]);
  const usable = [...given];
  for (const other of gates) {
    if (dependents.has(other.a) || dependents.has(other.b)) dependents.add(other);
    else if (other !== gate && isReal(other)) usable.push(other);
  }
  const change = (to: Partial<Node>): void => {
    Object.assign(gate, to);
    for (const node of dependents) if (node !== gate) combine(node.op, node.a.bits, node.b.bits, node.bits);
  };

  // The gate matters in the cases where inverting it changes an output.
  const old = { ...gate };
  const before = outputs.map(({ bits }) => bits.slice());
  change({ bits: combine(NOT, old.bits, old.bits) });
  const changed = outputs
    .map(({ bits }, index) => combine(XOR, bits, before[index]))
    .reduce((a, b) => combine(OR, a, b));
  change(rebuild(old.bits, combine(AND, changed, cases), usable, random) ?? old);
  if (sizeOf(outputs) > most) change(old);
}

/** Searches for a few milliseconds at each step. It yields a circuit first, and later whenever it has a clearly smaller one. */
export function* synthesize({
  inputs,
  outputs: width,
  table,
  free = [],
  hints = [],
}: Problem): Generator<Signal[] | undefined> {
  const random = seededRandom();
  const indexes = Uint16Array.from(upTo(2 ** inputs));
  const cases = tabulate(indexes.map((index) => Number(table(index) !== undefined)));
  const entries = indexes.map((index) => table(index) ?? 0);
  const wanted = upTo(width).map((bit) => tabulate(entries, bit));

  const given: Node[] = [];
  const nodeFor = evaluator((input) => ({ bits: tabulate(indexes, input) }) as Node, nodeOf);
  const give = (signal: Signal): void => {
    const node = nodeFor(signal);
    if (given.includes(node)) return;
    node.given = signal;
    given.push(node);
    if (typeof signal === "object") [signal.a, signal.b].forEach(give);
  };
  [...upTo(inputs), ZERO, ...free].forEach(give);

  const tries = upTo(FIRST_TRIES).map(() => {
    const nodes = [ZERO, ...upTo(inputs), ...hints].map(nodeFor);
    return wanted.map((bits) => decompose(bits, cases, nodes, random));
  });
  const outputs = tries.reduce((best, other) => (sizeOf(other) < sizeOf(best) ? other : best));
  let best = signalsOf(outputs);
  let least = sizeOf(outputs);
  let yielded = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    for (let moves = Math.min(MOVES_PER_GATE * least, MOST_MOVES); moves > 0; moves--) {
      move(outputs, cases, given, 1.1 * least + 2, random);
      if (sizeOf(outputs) < least) [best, least] = [signalsOf(outputs), sizeOf(outputs)];
    }
    const isNews = least < WORTHWHILE * yielded;
    if (isNews) yielded = least;
    yield isNews ? best : undefined;
  }
}

/** The first circuit found, for a problem too small to need more. */
export const solve = (problem: Problem): Signal[] => synthesize(problem).next().value;
