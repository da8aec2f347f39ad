export type Cell = readonly [x: number, y: number];

/** Compares cells by row, and then by column. Anything after their x and y is ignored. */
export function readingOrder(one: readonly number[], other: readonly number[]): number {
  return one[1] - other[1] || one[0] - other[0];
}
