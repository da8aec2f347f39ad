import type { Rule } from "./rule.js";

/** A table index with its left and right columns swapped. */
export function mirror(index: number): number {
  return ((index & 0b100_100_100) >> 2) | (index & 0b010_010_010) | ((index & 0b001_001_001) << 2);
}

/** A table index with rows for columns: each diagonal trades places with its opposite. */
export function transpose(index: number): number {
  const near = ((index & 0b010_001_000) >> 2) | ((index & 0b000_100_010) << 2);
  const far = ((index & 0b001_000_000) >> 4) | ((index & 0b000_000_100) << 4);
  return (index & 0b100_010_001) | near | far;
}

/**
 * Whether turning or reflecting a pattern is known to do the same to its future.
 * A wide rule is judged by its weights. A tree or a list, which has more than two states, is not examined.
 */
export function hasAllSymmetries(rule: Rule): boolean {
  if (rule.kind === "table") {
    const { table } = rule;
    return table.every((next, index) => next === table[mirror(index)] && next === table[transpose(index)]);
  }
  if (rule.kind !== "wide" || rule.lattice !== "square") return false;
  const { radius, values: weights } = rule.weights;
  const side = 2 * radius + 1;
  return weights.every((weight, at) => {
    const x = at % side;
    const y = Math.floor(at / side);
    return weight === weights[y * side + side - 1 - x] && weight === weights[x * side + y];
  });
}
