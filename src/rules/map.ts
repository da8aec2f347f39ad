// MAP notation: the 512 entries of the table in base64, first entry in the highest bit.
import { CENTRE, countingRule, neighborhoodSums, TABLE_SIZE } from "./counting.js";
import { MOORE } from "./kernels.js";
import type { Counts, Rule } from "./rule.js";

export function readMap(text: string): Rule | undefined {
  const payload = /^map([a-z\d+/]{86})(?:==)?$/i.exec(text)?.[1];
  if (!payload) return undefined;
  const bytes = atob(payload);
  const table = new Uint8Array(TABLE_SIZE).map((_, index) => (bytes.charCodeAt(index >> 3) >> (7 - (index & 7))) & 1);
  const { kernel } = MOORE;
  return asBirthSurvival(table) ?? { name: `MAP${payload}`, kernel, birthOnZero: table[0] === 1, table };
}

/** The same rule under its B/S name, if only the number of live neighbours matters to it. */
function asBirthSurvival(table: Uint8Array): Rule | undefined {
  const counts: Counts = { birth: [], survival: [] };
  neighborhoodSums(MOORE.kernel).forEach((sum, index) => {
    if (table[index]) (index & CENTRE ? counts.survival : counts.birth).push(sum);
  });
  const rule = countingRule(MOORE.kernel, counts);
  return rule.table?.every((next, index) => next === table[index]) ? rule : undefined;
}
