// Turns a table into a tree. Each transition stands for one path for every value of its bound variables
// and every image under its symmetry, and the first path that matches gives the next state.
//
// Where paths have many wildcards, the tree has to remember which of them still match, and grows exponentially.
// Such a table is kept as a list.
import { type Diagram, Diagrams, ifItFits, NONE, type StateSet } from "../decision-tree/diagram.js";
import type { TransitionList } from "../decision-tree/rule.js";
import { remembering } from "../lists.js";
import { CENTRE_CELL } from "../neighborhoods.js";
import type { DecisionTree } from "../rule.js";
import { listOf, type Path, type States } from "./list.js";
import { checkTransitions, type Table, type Transition, type Variable } from "./table.js";

/** The work that a tree may take: some at once, and more for each path that is added. So a doomed one is soon dropped. */
const FIRST_RUNS = 100_000;
const RUNS_PER_PATH = 50;
const RUNS_PER_PERMUTED_PATH = 500;

export function expandTable({ states, ring, orders, isPermuted, transitions }: Table): DecisionTree | TransitionList {
  const bound = transitions.map(boundVariables);
  const bindings = bound.map((variables) => variables.reduce((count, { values }) => count * values.length, 1));
  checkTransitions(bindings.reduce((sum, count) => sum + count, 0) * orders.length);

  const setOf = setFinder();
  const paths: Path[] = [];
  for (const [at, transition] of transitions.entries()) {
    for (let binding = 0; binding < bindings[at]; binding++) {
      const [centre, ...rest] = bind(transition, bound[at], binding).map(setOf);
      const [next] = rest[ring.length];
      for (const order of orders) paths.push({ centre, neighbors: order.map((from) => rest[from]), next });
    }
  }
  const diagrams = new Diagrams(states, [CENTRE_CELL, ...ring], FIRST_RUNS);
  return (
    ifItFits(() => treeOf(diagrams, paths, isPermuted)) ?? { ring, transitions: listOf(paths, states, isPermuted) }
  );
}

function treeOf(diagrams: Diagrams, paths: readonly Path[], isPermuted: boolean): DecisionTree {
  const sets: StateSet[] = [];
  const numberOf = remembering((members: States) => sets.push(diagrams.set((state) => members.includes(state))) - 1);
  const path = (numbers: number[], end: Diagram): Diagram =>
    diagrams.path(
      numbers.map((number) => sets[number]),
      end,
    );
  const permutations = new Map<string, Diagram>();

  /** Leads to `next` where the neighbours are in these sets in any order. The sets ascend, so equal lists are found. */
  function permuted(neighbors: number[], next: number): Diagram {
    if (neighbors.length === 0) return next;
    const key = `${neighbors}:${next}`;
    let diagram = permutations.get(key);
    if (diagram === undefined) {
      const startingWith = (set: number): Diagram => {
        const rest = neighbors.filter((_, at) => at !== neighbors.indexOf(set));
        return path([set], permuted(rest, next));
      };
      diagram = diagrams.first([...new Set(neighbors)], startingWith);
      permutations.set(key, diagram);
    }
    return diagram;
  }

  const seen = new Set<Diagram>();
  const diagramOf = ({ centre, neighbors, next }: Path): Diagram => {
    diagrams.allow(isPermuted ? RUNS_PER_PERMUTED_PATH : RUNS_PER_PATH);
    const numbers = neighbors.map(numberOf);
    const diagram = path([numberOf(centre)], isPermuted ? permuted(numbers.sort(), next) : path(numbers, next));
    if (seen.has(diagram)) return NONE;
    seen.add(diagram);
    return diagram;
  };
  return diagrams.treeOrStay(diagrams.first(paths, diagramOf));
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

/** Tables give one set many names, to keep it unbound, and those all get one list. */
function setFinder(): (entry: number | Variable) => States {
  const withKey = remembering((key: string) => key.split(",").map(Number));
  return remembering((entry) => withKey(`${typeof entry === "number" ? entry : [...entry.values].sort()}`));
}
