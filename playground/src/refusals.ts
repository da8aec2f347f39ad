// Errors in a visitor's words. The library's are written for programmers, so only those about a file's text or a rule
// are shown. The others are worded from their class and their fault.
import { LimitError, PatternError, RuleError } from "wasm-life";
import { faultOf, type Remedy } from "../../src/faults.js";

/** An error that is in a visitor's words already. */
export class Refusal extends Error {}

/** What to say when a limit is reached, and for any other error that has no words of its own here. */
export interface Fallbacks {
  readonly limit?: string;
  readonly other?: string;
}

const LIMIT = "The board has reached the playground's limit on size, distance or generations.";
const OTHER = "The playground could not do that. The board may be too large for this browser.";
const LARGE_PICTURE = "The picture would be too large. Make the window smaller, or zoom in.";

const BY_REMEDY: Partial<Record<Remedy, string>> = {
  clip: "The live cells do not fit on a field of that size.",
  macrocell: "The pattern is too large for RLE. Save it as macrocell instead.",
  validJSON: "The list of rows cannot be read. Check its brackets and commas.",
  plainEdges:
    "This rule sees past the nearest cells, so it needs Unbounded, Bounded, Walled, or Toroidal with no shift.",
  smallerView: LARGE_PICTURE,
  smallerCells: LARGE_PICTURE,
};

/** By the option at fault: the sentence, given a problem that goes on from the option's name. */
const BY_OPTION: Record<string, ((problem: string) => string) | undefined> = {
  rule: (problem) => `The rule ${asNeed(problem)}`,
  "The rule's suffix": (problem) => `The grid ${asNeed(problem)}`,
  "data.version": () => "The board was saved by a later version of the playground.",
};

export function wordsFor(error: unknown, { limit = LIMIT, other = OTHER }: Fallbacks = {}): string {
  if (error instanceof Refusal) return error.message;
  const { option, problem, remedy } = faultOf(error);
  const words = (remedy && BY_REMEDY[remedy]) ?? (option && BY_OPTION[option]?.(problem));
  if (words) return words;
  if (error instanceof LimitError) return limit;
  const isReadable = error instanceof PatternError || error instanceof RuleError || "fault" in Object(error);
  return isReadable && !option ? problem : other;
}

/** "The rule is X" would seem to name the one in force. */
function asNeed(problem: string): string {
  return problem.replace(/^is (".*?"), expected /, "$1 cannot be used. It needs ");
}

/** Does some work, and words its failure. */
export async function refusing<T>(fallbacks: Fallbacks, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new Refusal(wordsFor(cause, fallbacks), { cause });
  }
}
