// The numbered lines of a rule file, and the faults in them.
import { describe } from "../../arguments.js";
import { RuleError } from "../../errors.js";

export interface Line {
  readonly text: string;
  /** Counted from 1. The heading that a bare file gains is line 0. */
  readonly number: number;
}

export interface Section {
  /** The line that starts with "@". */
  readonly heading: Line;
  /** The rest, trimmed, without comments or empty lines. */
  readonly lines: Line[];
}

export function sectionsOf(texts: readonly string[], firstNumber: number): Section[] {
  const sections: Section[] = [];
  for (const [at, whole] of texts.entries()) {
    const text = whole.split("#", 1)[0].trim();
    if (whole.startsWith("@")) sections.push({ heading: { text: whole, number: at + firstNumber }, lines: [] });
    else if (text) sections[sections.length - 1]?.lines.push({ text, number: at + firstNumber });
  }
  return sections;
}

export function fault({ number }: Pick<Line, "number">, message: string): RuleError {
  return new RuleError(`Line ${number || 1} of the rule file: ${message}.`);
}

export function unexpected(line: Line, found: string, expected: string): RuleError {
  return fault(line, `found ${describe(found)}, expected ${expected}`);
}

/** A whole number from `least` to `most`. `what` is as in "a state". */
export function readNumber(line: Line, word: string, what: string, least: number, most: number): number {
  if (/^\d+$/.test(word) && Number(word) >= least && Number(word) <= most) return Number(word);
  throw unexpected(line, word, `${what} from ${least} to ${most}`);
}
