// Macrocell is Golly's quadtree format: a node a line, numbered from 1, with the root last.
//
//     .*$..*$***$     a leaf of 8 × 8 cells, row by row
//     4 1 0 0 1       a square of side 2^4, and the numbers of its quadrants; 0 is empty
//     1 0 3 0 1       in multi-state files, a leaf of 2 × 2 states
import { LimitError } from "../../errors.js";

export const FILE_LEAF_LEVEL = 3;
export const FILE_LEAF_SIZE: number = 1 << FILE_LEAF_LEVEL;

/** The centre of the root is at (0, 1), since Golly's own y axis points up. */
export const ROOT_CENTRE_Y = 1n;

const MAX_NODES = 2 ** 23;

export function checkNodeCount(count: number): void {
  if (count > MAX_NODES) throw new LimitError(`The macrocell file has more than the limit of ${MAX_NODES} nodes.`);
}
