// Turns a table into a tree. Each transition stands for one path for every value of its bound variables
// and every image under its symmetry, and the first path that matches gives the next state.
import { type Diagram, Diagrams, type StateSet } from "../decision-tree/diagram.js";
import { reflected, rotations, upTo } from "../lists.js";
import { CENTRE_CELL } from "../neighborhoods.js";
import type { DecisionTree } from "../rule.js";
import { checkTransitions, type Table, type Transition, type Variable } from "./table.js";

export function expandTable({ states, ring, symmetry, transitions }: Table): DecisionTree {
  const orders = ordersOf(symmetry, ring.length);
  const bound = transitions.map(boundVariables);
  const bindings = bound.map((variables) => variables.reduce((count, { values }) => count * values.length, 1));
  checkTransitions(bindings.reduce((sum, count) => sum + count, 0) * orders.length);

  const diagrams = new Diagrams(states, [CENTRE_CELL, ...ring]);
  const sets = new Sets(diagrams);
  const permutations = new Map<string, Diagram>();

  /** Leads to `next` where the neighbours are in these sets in any order. The sets ascend, so equal lists are found. */
  function permuted(neighbors: number[], next: number): Diagram {
    if (neighbors.length === 0) return next;
    const key = `${neighbors}:${next}`;
    let diagram = permutations.get(key);
    if (diagram === undefined) {
      const startingWith = (set: number): Diagram => {
        const rest = neighbors.filter((_, at) => at !== neighbors.indexOf(set));
        return diagrams.path([sets.all[set]], permuted(rest, next));
      };
      diagram = diagrams.first([...new Set(neighbors)].map(startingWith));
      permutations.set(key, diagram);
    }
    return diagram;
  }

  const paths = new Set<Diagram>();
  for (const [at, transition] of transitions.entries()) {
    for (let binding = 0; binding < bindings[at]; binding++) {
      const entries = bind(transition, bound[at], binding);
      const last = entries.pop() as number | Variable;
      const next = typeof last === "number" ? last : last.values[0];
      const [centre, ...neighbors] = entries.map((entry) => sets.numberOf(entry));
      const images =
        symmetry === "permute"
          ? [permuted(neighbors.sort(), next)]
          : orders.map((order) =>
              diagrams.path(
                order.map((from) => sets.all[neighbors[from]]),
                next,
              ),
            );
      paths.add(diagrams.path([sets.all[centre]], diagrams.first(images)));
    }
  }
  return diagrams.treeOrStay(diagrams.first([...paths]));
}

/** The orders of the neighbours that a symmetry allows. "permute" has too many to list, and gets only the first. */
function ordersOf(symmetry: string, size: number): number[][] {
  const order = upTo(size);
  // In one dimension, a reflection is a half turn.
  if (symmetry === "reflect") return rotations(order, 2);
  const turns = Number(/\d/.exec(symmetry)?.[0] ?? 1);
  return (symmetry.includes("reflect") ? [order, reflected(order)] : [order]).flatMap((side) => rotations(side, turns));
}

/** The variables that are used more than once, in the order of their names. */
function boundVariables(transition: Transition): Variable[] {
  const repeated = transition.filter(
    (entry, at): entry is Variable => typeof entry !== "number" && transition.indexOf(entry) < at,
  );
  return [...new Set(repeated)].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Gives the bound variables values. As `binding` counts up, the first changes fastest, which is Golly's priority. */
function bind(transition: Transition, variables: Variable[], binding: number): (number | Variable)[] {
  let entries = [...transition];
  let rest = binding;
  for (const variable of variables) {
    const { values } = variable;
    entries = entries.map((entry) => (entry === variable ? values[rest % values.length] : entry));
    rest = Math.floor(rest / values.length);
  }
  return entries;
}

/** Numbers sets of states. Tables give one set many names, to keep it unbound, and those all get one number. */
class Sets {
  readonly all: StateSet[] = [];
  readonly #diagrams: Diagrams;
  readonly #byEntry = new Map<number | Variable, number>();
  readonly #byMembers = new Map<string, number>();

  constructor(diagrams: Diagrams) {
    this.#diagrams = diagrams;
  }

  numberOf(entry: number | Variable): number {
    let number = this.#byEntry.get(entry);
    if (number === undefined) {
      const members = new Set(typeof entry === "number" ? [entry] : entry.values);
      const set = this.#diagrams.set((state) => members.has(state));
      number = this.#byMembers.get(`${set}`) ?? this.all.push(set) - 1;
      this.#byMembers.set(`${set}`, number);
      this.#byEntry.set(entry, number);
    }
    return number;
  }
}
