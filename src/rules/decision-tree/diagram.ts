// Builds decision trees by combining small ones.
//
// A diagram is a tree in which equal nodes are one node, and some branches may have no outcome yet. A line of a rule
// table is a single path, and the table is its lines laid over one another. Because nodes are shared, the cost of that
// follows the size of the diagrams and not the number of neighbourhoods, which is up to 256^9.
//
// A node holds its branches as runs of states that lead to the same place, so it is small however many states there are.

import { LimitError } from "../../errors.js";
import { mix } from "../../hash.js";
import { remembering } from "../lists.js";
import type { DecisionTree } from "../rule.js";

/** An outcome (a state, below 256), a node (its offset in the store), or NONE. */
export type Diagram = number;

/** No outcome, at any level. */
export const NONE = -1;
const FIRST_NODE = 256;

/** The runs that may be made, whether or not they are kept. This bounds both time and memory. */
const MAX_RUNS = 8_000_000;
const MAX_TREE_ENTRIES = 16_000_000;

/** Pairs of a state and a diagram, which is the branch of every state from the end of the last run to just before that one. */
type Runs = number[];

/** A set of states, as a node's runs that lead to 0 for members and to NONE for the rest. */
export type StateSet = Readonly<Runs>;

function addRun(runs: Runs, end: number, branch: Diagram): void {
  if (runs.length > 0 && runs[runs.length - 1] === branch) runs[runs.length - 2] = end;
  else runs.push(end, branch);
}

export function ruleTooLarge(limit: number, things: string): LimitError {
  return new LimitError(`The rule is too large: it expands past the limit of ${limit} ${things}.`);
}

/** What `build` gives, unless it passes a limit. */
export function ifItFits<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

// A node in the store. Its last run ends at the number of states.
const HASH = 0;
/** The next node in the same bucket, or 0. */
const NEXT = 1;
/** 1 if every branch has an outcome. */
const IS_COMPLETE = 2;
const RUNS = 3;

export class Diagrams {
  readonly #states: number;
  readonly #cells: readonly number[];
  #mostRuns: number;
  #store = new Int32Array(4096);
  #end = FIRST_NODE;
  #buckets = new Int32Array(256);
  /** Recent results of `#combine`, three words each. One overwrites another with the same hash. */
  #recent = new Int32Array(3 * 256);
  #runsMade = 0;

  /** `cells` are those that the levels test, from the root down. */
  constructor(states: number, cells: readonly number[], mostRuns = MAX_RUNS) {
    this.#mostRuns = mostRuns;
    this.#states = states;
    this.#cells = cells;
  }

  /** Raises the work that may be done, as far as the limit. */
  allow(runs: number): void {
    this.#mostRuns = Math.min(this.#mostRuns + runs, MAX_RUNS);
  }

  set(has: (state: number) => boolean): StateSet {
    return this.#runsOf((state) => (has(state) ? 0 : NONE));
  }

  /** The node with a branch for each state. The branches must all be of one level. */
  node(branch: (state: number) => Diagram): Diagram {
    this.#spend(this.#states);
    return this.#intern(this.#runsOf(branch));
  }

  /** Leads to `end` where each level's cell is in its set. */
  path(sets: readonly StateSet[], end: Diagram): Diagram {
    let below = end;
    for (let level = sets.length - 1; level >= 0 && below !== NONE; level--) {
      const runs = sets[level].slice();
      for (let at = 1; at < runs.length; at += 2) if (runs[at] !== NONE) runs[at] = below;
      below = this.#intern(runs);
    }
    return below;
  }

  /** Leads to one outcome, whatever the last `levels` cells are. */
  constant(outcome: number, levels: number): Diagram {
    return this.path(new Array(levels).fill([this.#states, 0]), outcome);
  }

  /** Leads to the outcome for a sum, to which each cell adds a term. Levels before `first` are left out. */
  sum(term: (cell: number, state: number) => number, outcome: (sum: number) => Diagram, first = 0): Diagram {
    const after = (below: (sum: number) => Diagram, cell: number): ((sum: number) => Diagram) =>
      remembering((sum) => this.node((state) => below(sum + term(cell, state))));
    return this.#cells.slice(first).reduceRight(after, outcome)(0);
  }

  /** The outcome of the first item whose diagram has one. Each diagram is made only when its turn comes. */
  first<T>(items: readonly T[], diagramOf: (item: T) => Diagram = Number): Diagram {
    if (items.length < 2) return items.length ? diagramOf(items[0]) : NONE;
    // In halves, so that no large diagram is rebuilt for each small one.
    const half = items.length >> 1;
    return this.#combine(this.first(items.slice(0, half), diagramOf), this.first(items.slice(half), diagramOf), false);
  }

  /** The outcome of `diagram` where `condition` has any. */
  where(condition: Diagram, diagram: Diagram): Diagram {
    return this.#combine(condition, diagram, true);
  }

  /** The tree of a diagram that starts with the centre cell, which stays as it is where there is no outcome. */
  treeOrStay(diagram: Diagram): DecisionTree {
    const stay = this.node((state) => this.constant(state, this.#cells.length - 1));
    return this.tree(this.first([diagram, stay]));
  }

  /** The tree of a diagram in which every branch has an outcome. */
  tree(root: Diagram): DecisionTree {
    const states = this.#states;
    const store = this.#store;
    // A Map's iteration takes in the entries that are added on the way.
    const offsets = new Map([[root, 0]]);
    for (const node of offsets.keys()) {
      for (let at = node + RUNS, start = 0; start < states; start = store[at], at += 2) {
        const branch = store[at + 1];
        if (branch >= FIRST_NODE && !offsets.has(branch)) offsets.set(branch, offsets.size * states);
      }
    }
    if (offsets.size * states > MAX_TREE_ENTRIES) throw ruleTooLarge(MAX_TREE_ENTRIES, "branches in its tree");
    const nodes = new Int32Array(offsets.size * states);
    for (const [node, offset] of offsets) {
      for (let at = node + RUNS, start = 0; start < states; start = store[at], at += 2) {
        nodes.fill(offsets.get(store[at + 1]) ?? store[at + 1], offset + start, offset + store[at]);
      }
    }
    return { cells: this.#cells, nodes, root: 0 };
  }

  /** `b` where `a` has an outcome if `a` is a condition, and otherwise `a` where it has one and `b` elsewhere. */
  #combine(a: Diagram, b: Diagram, isCondition: boolean): Diagram {
    if (a === b) return a;
    if (a === NONE) return isCondition ? NONE : b;
    if (b === NONE) return isCondition ? NONE : a;
    if (this.#isComplete(a)) return isCondition ? b : a;
    // The store may be replaced by a larger one below, but these two nodes are the same in both.
    const store = this.#store;
    const recent = this.#recent;
    const key = isCondition ? -a : a;
    const slot = 3 * (mix(mix(0, key), b) & (this.#buckets.length - 1));
    if (recent[slot] === key && recent[slot + 1] === b) return recent[slot + 2];
    const runs: Runs = [];
    for (let i = a + RUNS, j = b + RUNS, end = 0; end < this.#states; ) {
      end = Math.min(store[i], store[j]);
      addRun(runs, end, this.#combine(store[i + 1], store[j + 1], isCondition));
      if (store[i] === end) i += 2;
      if (store[j] === end) j += 2;
    }
    const result = this.#intern(runs);
    recent[slot] = key;
    recent[slot + 1] = b;
    recent[slot + 2] = result;
    return result;
  }

  #isComplete(diagram: Diagram): boolean {
    return diagram < FIRST_NODE ? diagram !== NONE : this.#store[diagram + IS_COMPLETE] === 1;
  }

  #runsOf(branch: (state: number) => Diagram): Runs {
    const runs: Runs = [];
    for (let state = 0; state < this.#states; state++) addRun(runs, state + 1, branch(state));
    return runs;
  }

  /** The one node with these runs. */
  #intern(runs: Runs): Diagram {
    this.#spend(runs.length / 2);
    if (runs.length === 2 && runs[1] === NONE) return NONE;
    if (this.#end + RUNS + runs.length > this.#store.length) this.#grow();
    const store = this.#store;
    let hash = 0;
    for (let at = 0; at < runs.length; at++) hash = mix(hash, runs[at]);
    const bucket = hash & (this.#buckets.length - 1);
    for (let node = this.#buckets[bucket]; node; node = store[node + NEXT]) {
      if (store[node + HASH] === hash && runs.every((value, at) => value === store[node + RUNS + at])) return node;
    }
    const node = this.#end;
    let isComplete = true;
    for (let at = 1; at < runs.length && isComplete; at += 2) isComplete = this.#isComplete(runs[at]);
    store[node + HASH] = hash;
    store[node + NEXT] = this.#buckets[bucket];
    store[node + IS_COMPLETE] = Number(isComplete);
    for (let at = 0; at < runs.length; at++) store[node + RUNS + at] = runs[at];
    this.#buckets[bucket] = node;
    this.#end += RUNS + runs.length;
    return node;
  }

  #grow(): void {
    const store = new Int32Array(2 * this.#store.length);
    const buckets = new Int32Array(2 * this.#buckets.length);
    store.set(this.#store);
    // In the order of the store, since following the old buckets would miss the cache at every node.
    for (let node = FIRST_NODE; node < this.#end; node += 2) {
      const bucket = store[node + HASH] & (buckets.length - 1);
      store[node + NEXT] = buckets[bucket];
      buckets[bucket] = node;
      node += RUNS;
      while (store[node] < this.#states) node += 2;
    }
    this.#store = store;
    this.#buckets = buckets;
    this.#recent = new Int32Array(3 * buckets.length);
  }

  #spend(runs: number): void {
    this.#runsMade += runs;
    if (this.#runsMade > this.#mostRuns) throw ruleTooLarge(this.#mostRuns, "branches while its tree is built");
  }
}
