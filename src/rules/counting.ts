// Two-state rules as tables, and those that depend only on a cell and its number of live neighbours.
import { blankArray } from "../slab.js";
import { MOORE, type NeighborhoodKind } from "./neighborhoods.js";
import type { Counts, TableRule, Weights } from "./rule.js";

export const TABLE_SIZE = 512;
/** The cell's own bit in a table index. */
export const CENTRE = 16;

/** The bit of a table index for one of the nine cells, in reading order. */
export function bitOf(cell: number): number {
  return 256 >> cell;
}

let conway: TableRule | undefined;

export function conwayRule(): TableRule {
  conway ??= countingRule(MOORE, { birth: [3], survival: [2, 3] });
  return conway;
}

export function tableRule(name: string, weights: Weights, table: Uint8Array): TableRule {
  return {
    kind: "table",
    family: "life",
    name,
    states: 2,
    radius: 1,
    weights,
    counted: Uint8Array.of(0, 1),
    birthOnZero: table[0] === 1,
    period: table[0] && !table[TABLE_SIZE - 1] ? 2 : 1,
    lattice: "square",
    table,
  };
}

/** The weighted sum of each of the 512 neighbourhoods. */
export function neighborhoodSums({ values }: Weights): Int16Array {
  const sums = blankArray(Int16Array, TABLE_SIZE);
  for (let at = 8, bit = 1; at >= 0; at--, bit *= 2) {
    for (let index = 0; index < bit; index++) sums[bit + index] = sums[index] + values[at];
  }
  return sums;
}

/** The table of a function from the weighted sum and the cell's own state to the next state. */
export function sumTable(weights: Weights, nextState: (sum: number, state: number) => number): Uint8Array {
  const sums = neighborhoodSums(weights);
  const table = new Uint8Array(TABLE_SIZE);
  for (let index = 0; index < TABLE_SIZE; index++) table[index] = nextState(sums[index], index & CENTRE ? 1 : 0);
  return table;
}

/** Counts that cannot occur are dropped, so that equal rules get one name. */
export function countingRule({ ring, suffix, weights }: NeighborhoodKind, counts: Counts): TableRule {
  const possible = (list: number[]): number[] => ascending(list.filter((count) => count <= ring.length));
  const birth = possible(counts.birth);
  const survival = possible(counts.survival);
  const masks = [birth, survival].map((list) => list.reduce((mask, count) => mask | (1 << count), 0));
  const table = sumTable(weights, (sum, state) => (masks[state] >> sum) & 1);
  return tableRule(`B${birth.join("")}/S${survival.join("")}${suffix}`, weights, table);
}

export function ascending(counts: readonly number[]): number[] {
  return [...new Set(counts)].sort((a, b) => a - b);
}
