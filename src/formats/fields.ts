// The values that several formats share: rules, states, positions and generations.
import { describe } from "../arguments.js";
import { LimitError, RuleError } from "../errors.js";
import { checkGeneration, MAX_BITS } from "../limits.js";
import { conwayRule, parseRule } from "../rules/index.js";
import type { Grid, ParsedRule, Rule } from "../rules/rule.js";
import type { Shape } from "../tree/shape.js";
import { translate } from "../tree/translate.js";
import type { Lines } from "./lines.js";

/** Readers count cells in plain numbers. Two values up to this one add up exactly. */
export const MAX_SPAN: number = 2 ** 52;

const BOUNDARY_STATE = 6;

/** The rule that a file is read under. An override replaces the file's rule, known or not, but not its grid. */
export function resolveRule(text: string | undefined, override?: Rule): ParsedRule {
  if (text === undefined) return { rule: override ?? conwayRule(), states: 2 };
  try {
    const parsed = parseRule(text);
    return { ...parsed, rule: override ?? parsed.rule };
  } catch (error) {
    if (!override || !(error instanceof RuleError)) throw error;
    const suffix = /:.*/.exec(text)?.[0] ?? "";
    return { ...parseRule(`B3/S23${suffix}`), rule: override };
  }
}

/** Why a state cannot be flattened to alive (odd) or dead (even), if it cannot. */
export function stateFault(state: number, states: number): string | undefined {
  if (state >= states) return `A cell has state ${state}, but the rule has only states 0 to ${states - 1}.`;
  if (state === BOUNDARY_STATE) return "A cell has state 6, a boundary that no two-state rule can imitate.";
  return undefined;
}

/** Where Golly's origin lies in our coordinates: at the centre of a finite field. */
export function originOf(grid?: Grid): [bigint, bigint] {
  return grid ? [BigInt(grid.width) / 2n, BigInt(grid.height) / 2n] : [0n, 0n];
}

export function fromGolly(shape: Shape, grid?: Grid): Shape {
  return translate(shape, ...originOf(grid));
}

/** Reads a signed decimal. A long one is refused unread, since that would take more than linear time. */
export function readBigInt(digits: string, lines: Lines): bigint {
  if (digits.length <= MAX_BITS) return BigInt(digits);
  throw new LimitError(`Line ${lines.number}: The number ${describe(digits)} is past the limit of 2^${MAX_BITS}.`);
}

export function readGeneration(text: string, lines: Lines): bigint {
  if (!/^\+?\d[\d,]*$/.test(text)) throw lines.unexpected("a generation of 0 or more");
  return checkGeneration(readBigInt(text.replaceAll(",", ""), lines));
}

export function spanError(lines: Lines): LimitError {
  return new LimitError(`Line ${lines.number}: A count or coordinate is past the limit of 2^52 for this format.`);
}
