// A table's paths as transitions that are matched one by one, for a table that is too large as a tree.
import { ruleTooLarge } from "../decision-tree/diagram.js";
import { remembering, upTo } from "../lists.js";
import type { Clause, NeighborTest } from "../rule.js";

/** Equal sets of states are one list. */
export type States = readonly number[];

/** A line of a table, with values for its bound variables, in one of its rotations or reflections. */
export interface Path {
  readonly centre: States;
  readonly neighbors: readonly States[];
  readonly next: number;
}

const NO_STATES: States = [];
/** For a permuted table. Each of a path's tests, of which it has about eight at most, takes a byte or two for each state. */
const MAX_PATHS_TIMES_STATES = 8_000_000;

export function listOf(paths: readonly Path[], states: number, isPermuted: boolean): Clause[] {
  if (isPermuted && paths.length * states > MAX_PATHS_TIMES_STATES)
    throw ruleTooLarge(MAX_PATHS_TIMES_STATES, "transitions times states");
  const everything = (1n << BigInt(states)) - 1n;
  const bitsOf = remembering((set: States) => set.reduce((bits, state) => bits | (1n << BigInt(state)), 0n));
  const setOf = remembering((bits: bigint) => upTo(states).filter((state) => (bits >> BigInt(state)) & 1n));

  function inOrder(neighbors: readonly States[]): NeighborTest[] {
    const sets = neighbors.map((set) => (set.length < states ? set : NO_STATES));
    const least = sets.filter(({ length }) => length).length;
    return least ? [{ sets, least }] : [];
  }

  /**
   * By Hall's marriage theorem, the neighbours can each be given a set of their own if every union of sets holds as
   * many neighbours as it holds sets. A union of sets that do not overlap follows from its parts.
   */
  function inAnyOrder(neighbors: readonly States[]): NeighborTest[] {
    const sets = neighbors.map(bitsOf);
    const unions = new Set(sets);
    for (const union of unions) for (const set of sets) if (union & set) unions.add(union | set);
    unions.delete(everything);
    return [...unions].map((union) => ({
      sets: sets.map(() => setOf(union)),
      least: sets.filter((set) => (set & union) === set).length,
    }));
  }

  // A cell is tried only against the pages that have its state. Paths for different states can change places.
  let barrier = 0;
  return paths
    .map(({ centre, neighbors, next }) => {
      if (centre.length > 1) barrier += states + 1;
      const place = barrier + (centre.length > 1 ? 0 : 1 + centre[0]);
      return { centre, tests: (isPermuted ? inAnyOrder : inOrder)(neighbors), next, place };
    })
    .sort((a, b) => a.place - b.place);
}
