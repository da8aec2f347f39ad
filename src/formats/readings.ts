// The one policy for text that could mean several things: try the few plain readings, take the only one that parses,
// and refuse when two do.
import { RuleError } from "../errors.js";
import { PatternError } from "./pattern-error.js";

/**
 * The only reading that parses, if any does.
 * @param meaningOf Parses a reading and says what it gives. Readings that give the same count as one.
 * @param refusal Makes the error from the words "could mean this or that".
 */
export function onlyReading<T>(
  readings: readonly T[],
  meaningOf: (reading: T) => string | undefined,
  refusal: (reason: string) => Error,
): T | undefined {
  const byMeaning = new Map<string, T>();
  for (const reading of readings) {
    const meaning = ifItParses(() => meaningOf(reading));
    if (meaning && !byMeaning.has(meaning)) byMeaning.set(meaning, reading);
    if (byMeaning.size > 1) throw refusal(`could mean ${[...byMeaning.keys()].join(" or ")}`);
  }
  return [...byMeaning.values()][0];
}

export function ifItParses<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch (error) {
    if (error instanceof RuleError || error instanceof PatternError) return undefined;
    throw error;
  }
}
