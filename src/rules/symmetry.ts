import type { Rule } from "./rule.js";

/** A table index with its left and right columns swapped. */
function mirror(index: number): number {
  return ((index & 0b100_100_100) >> 2) | (index & 0b010_010_010) | ((index & 0b001_001_001) << 2);
}

/** A table index with rows for columns: each diagonal trades places with its opposite. */
function transpose(index: number): number {
  const near = ((index & 0b010_001_000) >> 2) | ((index & 0b000_100_010) << 2);
  const far = ((index & 0b001_000_000) >> 4) | ((index & 0b000_000_100) << 4);
  return (index & 0b100_010_001) | near | far;
}

/** A table index under each of the eight symmetries of the square, which the two reflections generate. */
export function orientations(index: number): number[] {
  const images = [index];
  for (let step = 0; step < 7; step++) images.push((step % 2 ? mirror : transpose)(images[step]));
  return images;
}

/** Whether turning or reflecting a pattern does the same to its future. A wide rule is judged by its kernel. */
export function hasAllSymmetries({ table, kernel: { radius, weights } }: Rule): boolean {
  if (table) return table.every((next, index) => next === table[mirror(index)] && next === table[transpose(index)]);
  const side = 2 * radius + 1;
  return weights.every((weight, at) => {
    const x = at % side;
    const y = Math.floor(at / side);
    return weight === weights[y * side + side - 1 - x] && weight === weights[x * side + y];
  });
}
