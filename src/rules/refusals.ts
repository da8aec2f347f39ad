// How a rule string is turned down. What is not run is named, so that it does not look like a typing error.

import { type Advice, mismatch } from "../arguments.js";
import { RuleError } from "../errors.js";
import { errorOf } from "../faults.js";

/** What was expected of a string that fits no notation, by what it looks like. */
const HINTS: readonly (readonly [looks: RegExp, expected: string, advice?: Advice])[] = [
  [
    /^(jvn29|nobili32|hutton32)$/i,
    "a known name. The Rule Table Repository has tables for JvN29, Nobili32 and Hutton32",
    ["ruleFile", ", which the rules option can supply"],
  ],
  [/^map[\w+/]{6}/i, "MAP and 6, 22 or 86 base64 characters"],
  [/^r\d+,/i, 'Larger than Life, such as "R5,C0,M1,S34..58,B34..45,NM", or HROT, such as "R2,C0,S5-9,B7-8,NN"'],
  [/^[bs]?\d[-\w]*\/[-\w]*l[ev]?$/i, 'a triangular rule in HROT notation, such as "R1,C0,S2-3,B4,NL"'],
  [
    /(history|super|investigator)$/i,
    "a two-state B/S or MAP rule before that word",
    ["ruleFile", ", or a rule file from the rules option"],
  ],
  [
    /^\p{P}*(?![bs][-\d/])[a-z][^/]*$/iu,
    "a known name",
    ["ruleFile", ", or one whose rule file the rules option supplies"],
  ],
];

/** What a notation expected. It sees a string with no spaces, or only a part of one, so `quoting` words the error. */
export class Mistake extends Error {
  readonly advice: Advice | undefined;

  constructor(expected: string, advice?: Advice) {
    super(expected);
    this.advice = advice;
  }
}

/** Reads a rule, and turns a `Mistake` into a `RuleError` that quotes the rule as it was typed. */
export function quoting<T>(typed: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Mistake ? errorOf(RuleError, mismatch("rule", typed, error.message, error.advice)) : error;
  }
}

/** For a string that fits no notation and is no known name. */
export function unrecognized(text: string): Mistake {
  const wolfram = /^(?:wolfram(?:'s)?)?(?:rule|wolfram)[-_]?(\d{1,3})$/i.exec(text)?.[1];
  if (wolfram)
    return new Mistake(`"W${wolfram}" for Wolfram's rule`, ["ruleFile", ", or a name that the rules option supplies"]);
  const hint = HINTS.find(([pattern]) => pattern.test(text));
  return new Mistake(hint?.[1] ?? 'birth and survival counts, such as "B3/S23"', hint?.[2]);
}
