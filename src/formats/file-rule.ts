// The rule that a file gives, and the states that its cells may have.

import { describe } from "../arguments.js";
import { RuleError } from "../errors.js";
import type { Fault } from "../faults.js";
import { conwayRule, type ParsedRule, parseRule } from "../rules/index.js";
import { BOUNDARY_STATE, boundaryFault, markedRule, missingState } from "../rules/states.js";
import type { ReadOptions } from "./pattern.js";
import { isKnownRule, startsWithCounts, withoutRemark } from "./rule-text.js";

const DATE = /^(0?[1-9]|[12]\d|3[01])\/(0?[1-9]|[12]\d|3[01])\/(19|20)?\d\d\b/;

export interface FileRule extends ParsedRule {
  /** Why a cell cannot have this state, if it cannot. The caller's rule decides that, where there is one. */
  stateFault(state: number): Fault | undefined;
}

export function resolveRule(text: string | undefined, options: ReadOptions): FileRule {
  const own = text === undefined ? { rule: conwayRule() } : parseOwn(text, options);
  const given = options.rule ?? own.rule;
  const marked = options.history === false ? markedRule(own.rule, given) : undefined;
  const held = marked ?? given;
  const stateFault = (state: number): Fault | undefined => {
    if (state >= held.states) return missingState(state, own.rule, held);
    return marked && state === BOUNDARY_STATE ? boundaryFault() : undefined;
  };
  return { ...own, stateFault };
}

/** The caller's rule replaces the file's, so then only its grid has to be readable. */
function parseOwn(text: string, options: ReadOptions): ParsedRule {
  try {
    return parseRule(withoutRemark(text), { ...options, isFromFile: true });
  } catch (error) {
    if (!options.rule || !(error instanceof RuleError)) throw error;
    return parseRule(withoutRemark(`B3/S23${/^[^#(:]*(:.*)/.exec(text)?.[1] ?? ""}`));
  }
}

/**
 * Takes the last line that gives a rule out of some comment lines, and returns that rule's text.
 * @param mark What starts a rule and nothing else in this format, besides "#Rule:".
 */
export function takeRule(comments: string[], options: ReadOptions, mark = /^#r\s/): string | undefined {
  for (let at = comments.length - 1; at >= 0; at--) {
    const line = comments[at];
    const [, label, text] = /^#(?:(rule\s*[:=])|rule\s|[rn])\s*(.*)/is.exec(line) ?? [];
    if (!label && !mark.test(line) && !(/^#r/i.test(line) && isRuleNotTitle(text, options))) continue;
    comments.splice(at, 1);
    return text;
  }
  return undefined;
}

/** Elsewhere, #R also starts titles and dates: "#RPentomino", "#R 2x2 block", "#R 12/25/1996". */
function isRuleNotTitle(text: string, options: ReadOptions): boolean {
  const [date] = DATE.exec(text) ?? [];
  if (!date) return startsWithCounts(text) || isKnownRule(text);
  if (options.rule || !isKnownRule(date)) return false;
  throw new RuleError(`${describe(date)} could mean a Generations rule or a date. Put "#Rule:" or "#C" before it.`);
}
