import type { Kernel } from "./rule.js";

export const MAX_RADIUS = 7;
export const MAX_WEIGHT = 127;

/** A neighbourhood that B/S notation can name. */
export interface Neighborhood {
  readonly suffix: string;
  readonly size: number;
  readonly kernel: Kernel;
}

function neighborhood(suffix: string, size: number, weights: number[]): Neighborhood {
  return { suffix, size, kernel: { radius: 1, weights: new Int8Array(weights) } };
}

export const MOORE: Neighborhood = neighborhood("", 8, [1, 1, 1, 1, 0, 1, 1, 1, 1]);

export const NEIGHBORHOODS: readonly Neighborhood[] = [
  MOORE,
  neighborhood("V", 4, [0, 1, 0, 1, 0, 1, 0, 1, 0]),
  neighborhood("H", 6, [1, 1, 0, 1, 0, 1, 0, 1, 1]),
];

export function neighborhoodOf({ radius, weights }: Kernel): Neighborhood | undefined {
  if (radius > 1) return undefined;
  return NEIGHBORHOODS.find(({ kernel }) => kernel.weights.every((weight, at) => weight === weights[at]));
}

/** The smallest kernel, 3 × 3 at least, that gives the same sums as an odd-sized square of weights. */
export function trimmedKernel(square: readonly number[]): Kernel {
  const side = Math.sqrt(square.length);
  const taps = square
    .map((weight, at) => ({ weight, dx: (at % side) - (side >> 1), dy: Math.floor(at / side) - (side >> 1) }))
    .filter(({ weight }) => weight !== 0);
  const radius = Math.max(1, ...taps.map(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy))));
  const weights = new Int8Array((2 * radius + 1) ** 2);
  for (const { weight, dx, dy } of taps) weights[(dy + radius) * (2 * radius + 1) + dx + radius] = weight;
  return { radius, weights };
}

/** The counts, ascending and once each, that some neighbourhood of a dead (0) or live (1) cell adds up to. */
export function possibleCounts({ weights }: Kernel, state: number, counts: readonly number[]): number[] {
  const centre = weights.length >> 1;
  // Subset sums: bit n of `sums` says that `least + n` can occur.
  let least = state * weights[centre];
  let sums = 1n;
  weights.forEach((weight, at) => {
    if (at === centre) return;
    least += Math.min(weight, 0);
    sums |= sums << BigInt(Math.abs(weight));
  });
  // The bits are a palindrome, since the cells left out of a subset are a subset too.
  const bits = sums.toString(2);
  return ascending(counts).filter((count) => bits[count - least] === "1");
}

export function ascending(counts: readonly number[]): number[] {
  return [...new Set(counts)].sort((a, b) => a - b);
}
