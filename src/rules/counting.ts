// Rules that depend on a cell's state and one weighted sum.
import { formatHrot } from "./hrot.js";
import { neighborhoodOf, possibleCounts } from "./kernels.js";
import type { Counts, Kernel, Rule } from "./rule.js";

export const TABLE_SIZE = 512;
/** The cell's own bit in a table index. */
export const CENTRE = 16;

/** The weighted sum of each of the 512 neighbourhoods. */
export function neighborhoodSums({ weights }: Kernel): Int16Array {
  const sums = new Int16Array(TABLE_SIZE);
  for (let at = 8, bit = 1; at >= 0; at--, bit *= 2) {
    for (let index = 0; index < bit; index++) sums[bit + index] = sums[index] + weights[at];
  }
  return sums;
}

function countingTable(kernel: Kernel, { birth, survival }: Counts): Uint8Array {
  const sums = neighborhoodSums(kernel);
  const table = new Uint8Array(TABLE_SIZE);
  for (let index = 0; index < TABLE_SIZE; index++) {
    if ((index & CENTRE ? survival : birth).includes(sums[index])) table[index] = 1;
  }
  return table;
}

/** The rule of a trimmed kernel. Counts that cannot occur are dropped, so that equal rules get one name. */
export function countingRule(kernel: Kernel, counts: Counts): Rule {
  const birth = possibleCounts(kernel, 0, counts.birth);
  const survival = possibleCounts(kernel, 1, counts.survival);
  const neighborhood = neighborhoodOf(kernel);
  const name = neighborhood
    ? `B${birth.join("")}/S${survival.join("")}${neighborhood.suffix}`
    : formatHrot(kernel, { birth, survival });
  const birthOnZero = birth[0] === 0;
  if (kernel.radius > 1) return { name, kernel, birthOnZero, birth, survival };
  return { name, kernel, birthOnZero, table: countingTable(kernel, { birth, survival }) };
}
