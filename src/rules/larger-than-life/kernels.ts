// Two-state rules over a small square of weights, as { birth, survival, kernel } gives them.
// Equal rules get one name: B/S where that can say it, or else HROT with no outer ring of zeros and no impossible count.
import { countingRule } from "../counting.js";
import { onlyStateOne } from "../decay.js";
import { neighborhoodOf } from "../neighborhoods.js";
import type { Counts, Range, Rule, Weights } from "../rule.js";
import { formatRanges, mergeRanges } from "./ranges.js";
import { sumRule } from "./sums.js";
import { formatWeights, resized } from "./weights.js";

/** `square` has an odd side, and its rows end to end. */
export function kernelRule(square: ArrayLike<number>, counts: Counts): Rule {
  const weights = resized(square, reachOf(square));
  const neighborhood = neighborhoodOf(weights);
  if (neighborhood) return countingRule(neighborhood, counts);
  const birth = possibleSums(weights, 0, counts.birth);
  const survival = possibleSums(weights, 1, counts.survival);
  const name = `R${weights.radius},C2,S${formatRanges(survival)},B${formatRanges(birth)},NW${formatWeights(weights)}`;
  return sumRule({ name, weights, counted: onlyStateOne(2), birth, survival, lattice: "square" });
}

/** The least radius, 1 or more, that holds every weight but zeros. */
function reachOf(square: ArrayLike<number>): number {
  const side = Math.sqrt(square.length);
  const distance = (at: number): number => Math.abs(at - (side >> 1));
  return Math.max(
    1,
    ...Array.from(square, (weight, at) => weight && Math.max(distance(at % side), distance(Math.floor(at / side)))),
  );
}

/** Those of the counts that some neighbourhood of a dead (0) or live (1) cell adds up to. */
function possibleSums({ values }: Weights, state: number, counts: readonly number[]): Range[] {
  const centre = values.length >> 1;
  // Subset sums: bit n of `sums` says that `least + n` can occur.
  let least = state * values[centre];
  let sums = 1n;
  values.forEach((weight, at) => {
    if (at === centre) return;
    least += Math.min(weight, 0);
    sums |= sums << BigInt(Math.abs(weight));
  });
  // The bits are a palindrome, since the cells left out of a subset are a subset too.
  const bits = sums.toString(2);
  return mergeRanges(counts.filter((count) => bits[count - least] === "1").map((count) => [count, count]));
}
