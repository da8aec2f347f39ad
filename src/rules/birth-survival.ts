// B/S notation in all its spellings: B3/S23, s23b3, 23/3, B2/S34H, B2-a_S12.
import { countingRule } from "./counting.js";
import { isotropicRule } from "./isotropic.js";
import { MOORE, NEIGHBORHOODS, type Neighborhood } from "./kernels.js";
import { malformed, unsupported } from "./refusals.js";
import type { Counts, Rule } from "./rule.js";

/** Two halves, each an optional B or S and then conditions, and a neighbourhood. Only digits start conditions. */
const HALVES = /^([bs]?)(\d[-\dac-gi-km-rtw-z]*)?(?:([/_]|(?=[bs]))([bs]?)(\d[-\dac-gi-km-rtw-z]*)?)?([hv]?)$/;

export interface Conditions {
  readonly birth: string;
  readonly survival: string;
  readonly neighborhood: Neighborhood;
  readonly hasLetters: boolean;
}

export function readConditions(text: string): Conditions | undefined {
  const match = HALVES.exec(text.toLowerCase());
  if (!match) return undefined;
  const [, firstLabel, first = "", separator, secondLabel, second = "", suffix] = match;
  // "23" and "23B3" do not say where a half ends, and "B3/B4" gives one twice.
  if (firstLabel ? firstLabel === secondLabel : !separator) return undefined;
  const hasLetters = /\D/.test(first + second);
  if (separator === "_" && !hasLetters) throw malformed(text, 'a "/" between counts that have no letters');
  if (/\D-/.test(first + second)) throw malformed(text, "a minus only straight after a count");
  const neighborhood = NEIGHBORHOODS.find((candidate) => candidate.suffix === suffix.toUpperCase()) ?? MOORE;
  // Without labels, survival comes first.
  const [birth, survival] = firstLabel === "b" || secondLabel === "s" ? [first, second] : [second, first];
  return { birth, survival, neighborhood, hasLetters };
}

export function countsOf({ birth, survival }: Conditions): Counts {
  const digitsIn = (half: string): number[] => [..."0123456789"].filter((digit) => half.includes(digit)).map(Number);
  return { birth: digitsIn(birth), survival: digitsIn(survival) };
}

export function readBirthSurvival(text: string): Rule | undefined {
  const conditions = readConditions(text);
  if (!conditions) return undefined;
  const { birth, survival, neighborhood, hasLetters } = conditions;
  const counts = countsOf(conditions);
  if (Math.max(...counts.birth, ...counts.survival) > neighborhood.size) {
    throw malformed(text, `counts from 0 to ${neighborhood.size}`);
  }
  if (!hasLetters) return countingRule(neighborhood.kernel, counts);
  if (neighborhood !== MOORE) throw unsupported("Non-totalistic hexagonal and von Neumann rules", text);
  return isotropicRule(text, birth, survival);
}
