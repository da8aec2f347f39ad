// The three neighbourhoods that B/S notation can name. The nine nearest cells are numbered in reading order:
//
//     0 1 2
//     3 4 5
//     6 7 8
import type { Weights } from "./rule.js";

export const CENTRE_CELL = 4;

export interface NeighborhoodKind {
  /** The letter that ends a rule's string. */
  readonly suffix: string;
  /** The neighbours, clockwise from north. */
  readonly ring: readonly number[];
  readonly weights: Weights;
}

/** A weight of 1 on each of some cells. */
export function weightsOf(cells: readonly number[]): Weights {
  return { radius: 1, values: new Int16Array(9).map((_, cell) => Number(cells.includes(cell))) };
}

function neighborhood(suffix: string, ring: number[]): NeighborhoodKind {
  return { suffix, ring, weights: weightsOf(ring) };
}

export const MOORE: NeighborhoodKind = /* @__PURE__ */ neighborhood("", [1, 2, 5, 8, 7, 6, 3, 0]);
export const VON_NEUMANN: NeighborhoodKind = /* @__PURE__ */ neighborhood("V", [1, 5, 7, 3]);
export const HEXAGONAL: NeighborhoodKind = /* @__PURE__ */ neighborhood("H", [1, 5, 8, 7, 3, 0]);

export const NEIGHBORHOODS: readonly NeighborhoodKind[] = [MOORE, VON_NEUMANN, HEXAGONAL];

/** By their names in a function rule. */
export const NAMED_NEIGHBORHOODS = { moore: MOORE, vonNeumann: VON_NEUMANN, hexagonal: HEXAGONAL } as const;

export function neighborhoodOf({ radius, values }: Weights): NeighborhoodKind | undefined {
  if (radius > 1) return undefined;
  return NEIGHBORHOODS.find(({ weights }) => weights.values.every((weight, cell) => weight === values[cell]));
}

/** The distances from the centre to some cells, where those to the next row and the next column are given. */
export function offsetsOf(cells: readonly number[], down: number, across: number): number[] {
  return cells.map((cell) => (Math.floor(cell / 3) - 1) * down + ((cell % 3) - 1) * across);
}
