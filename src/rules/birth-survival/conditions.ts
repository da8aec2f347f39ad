// Splits B/S notation into its halves, in all its spellings: B3/S23, s23b3, 23/3, 23B3, B5-8/S4-8, B2/S34H, B2-a_S12.
import { MOORE, NEIGHBORHOODS, type NeighborhoodKind } from "../neighborhoods.js";
import { Mistake } from "../refusals.js";
import type { Counts } from "../rule.js";

/** Two halves, each an optional B or S and then conditions, and a neighbourhood. Only digits start conditions. */
const HALVES = /^([bs]?)(\d[-,\dac-fi-km-rtw-z]*)?(?:([/_]|(?=[bs]))([bs]?)(\d[-,\dac-fi-km-rtw-z]*)?)?([hv]?)$/;

export interface Conditions {
  readonly birth: string;
  readonly survival: string;
  readonly neighborhood: NeighborhoodKind;
  /** Whether letters pick arrangements of neighbours. */
  readonly hasLetters: boolean;
}

/** The text must have no spaces. Nothing is returned for one of another notation. */
export function readConditions(text: string): Conditions | undefined {
  const match = HALVES.exec(text.toLowerCase());
  if (!match) return undefined;
  const [, firstLabel, first = "", separator, secondLabel, second = "", suffix] = match;
  // "23" does not say which half it is, and "B3/B4" gives one twice.
  if (firstLabel ? firstLabel === secondLabel : !separator && !secondLabel) return undefined;
  const both = `${first}/${second}`;
  const hasLetters = /[a-z]/.test(both);
  if (separator === "_" && !/[-a-z]/.test(both)) throw new Mistake('a "/" between counts that have no letters');
  if (/\D-/.test(both)) throw new Mistake("a minus only straight after a count");
  // "S2,10" must not be read as 2, 1 and 0.
  if ([first, second].some((half) => /,./.test(half) && /\d\d|,\D/.test(half))) {
    throw new Mistake("counts of one digit between commas");
  }
  if ([first, second].some((half) => !/[a-z]/.test(half) && endsInLongCount(half, hasLetters))) {
    throw new Mistake("counts and ranges of single digits", [
      "largerCounts",
      "; for larger counts, use HROT or { birth, survival }",
    ]);
  }
  const neighborhood = NEIGHBORHOODS.find((candidate) => candidate.suffix === suffix.toUpperCase()) ?? MOORE;
  // Without labels, survival comes first.
  const halves = firstLabel === "b" || secondLabel === "s" ? [first, second] : [second, first];
  const [birth, survival] = halves.map((half) => (hasLetters ? half : spellOutRanges(half)).replaceAll(",", ""));
  return { birth, survival, neighborhood, hasLetters };
}

/**
 * Whether a range ends in a count of two digits, as "4-10" does. "1-35" is 1 to 3, and then 5. In a rule with letters
 * a minus is no range, so there only 10 to 19 are taken for such a count.
 */
function endsInLongCount(counts: string, hasLetters: boolean): boolean {
  const ranges = [...counts.matchAll(/(\d)-(\d)(?=(\d))/g)];
  return ranges.some(([, least, most, next]) => most === "1" || (!hasLetters && (least >= most || most >= next)));
}

/** "5-8" becomes "5678". A minus that is not between ascending digits stays. */
function spellOutRanges(half: string): string {
  return half.replace(/(\d)-(?=(\d))/g, (range, least, most) => "0123456789".slice(least, most) || range);
}

export function countsOf({ birth, survival }: Conditions): Counts {
  const digitsIn = (half: string): number[] => [..."0123456789"].filter((digit) => half.includes(digit)).map(Number);
  return { birth: digitsIn(birth), survival: digitsIn(survival) };
}

/** The counts, none of which may pass the size of the neighbourhood. */
export function checkedCounts(conditions: Conditions): Counts {
  const counts = countsOf(conditions);
  const size = conditions.neighborhood.ring.length;
  if (Math.max(...counts.birth, ...counts.survival) > size) throw new Mistake(`counts from 0 to ${size}`);
  return counts;
}

export function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, "");
}
