// How a rule string is turned down. A family that is not run is named, so that it does not look like a typing error.
import { describe, mismatch } from "../arguments.js";
import { RuleError } from "../errors.js";

const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/history$/i, "History rules other than LifeHistory"],
  [/super$/i, "Super rules other than LifeSuper"],
  [/investigator$/i, "Investigator rules"],
  [/^w\d+$/i, "Wolfram rules"],
  [/^r\d+,c\d+,m|^\d+(,\d+){4}$/i, "Larger than Life rules"],
  [
    /^map([\w+/]{6}|[\w+/]{22}|[\w+/]{86})=*\/\d+$|^(?!map)[^/]*\/[^/]*\/[cg]?\d+[hv]?$|^g\d+[bs]/i,
    "Generations rules",
  ],
  [/^map[\w+/]{6}=*$/i, "Von Neumann MAP rules"],
  [/^map[\w+/]{22}=*$/i, "Hexagonal MAP rules"],
  [/^[bs]?\d[-\w]*\/[-\w]*l[ev]?$/i, "Triangular rules"],
  [/^(?![bs][\d/]|r\d+,|map)[a-z][^/]*$/i, "Named rules other than Life, LifeHistory and LifeSuper"],
];

export function malformed(text: string, expected: string): RuleError {
  return new RuleError(mismatch("rule", text, expected));
}

/** `things` is plural, as in "Klein bottles". */
export function unsupported(things: string, text: string): RuleError {
  return new RuleError(`${things} are not supported: received ${describe(text)}.`);
}

/** The error for a string that fits no notation. */
export function unrecognized(text: string): RuleError {
  const family = OTHER_FAMILIES.find(([pattern]) => pattern.test(text));
  if (family) return unsupported(family[1], text);
  if (/^map/i.test(text)) return malformed(text, "MAP and 86 base64 characters");
  if (/^r\d/i.test(text)) return malformed(text, 'HROT with weights, such as "R1,C2,S2-3,B3,NW111101111"');
  return malformed(text, 'birth and survival counts, such as "B3/S23"');
}
