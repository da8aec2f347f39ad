// A caller's own character for each state. A character is a code point, so that most emoji are one.
import { badValue, describe, mismatch } from "../../arguments.js";
import type { Rule } from "../../rules/rule.js";

/** A line break, or what is stripped from the ends of a file. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const LAYOUT = /[\r\n\0\x1a\ufeff]/;
/** A joiner, an accent or variation selector, a skin tone, half of a flag, or half of a surrogate pair. */
const FRAGMENT = /[\u200d\p{M}\p{EMod}\p{RI}\p{Cs}]/u;

/** The symbol of each state. Any past the rule's last state are dropped, so one string can serve several rules. */
export function checkSymbols(symbols: unknown, { states }: Rule): string[] {
  const list = typeof symbols === "string" && !LAYOUT.test(symbols) && !FRAGMENT.test(symbols) ? [...symbols] : [];
  if (list.length && new Set(list).size === list.length) return list.slice(0, states);
  throw badValue(
    "symbols",
    symbols,
    "string",
    "a different character for each state, each one code point and no line break",
  );
}

/** The states of row y of a drawing. */
export function statesOfRow(
  row: string,
  y: number,
  symbols: readonly string[],
  rule: Rule,
  refusal: (problem: string) => Error,
): Uint8Array {
  const states = new Uint8Array(row.length);
  let x = 0;
  for (const character of row) {
    const state = symbols.indexOf(character);
    if (state < 0) {
      const expected = `one of ${describe(symbols.join(""))}, the symbols for ${rule.name}`;
      throw refusal(mismatch(`Cell ${x} of row ${y}`, character, expected).message);
    }
    states[x++] = state;
  }
  return states.subarray(0, x);
}
