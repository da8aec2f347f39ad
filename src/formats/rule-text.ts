// A rule in a file may hold spaces, and a remark may follow it. Each word at which a remark could start gives a reading.
import { describe } from "../arguments.js";
import { RuleError } from "../errors.js";
import { parseRule, ruleWithGrid } from "../rules/index.js";
import { ifItParses, onlyReading } from "./readings.js";

/** Nothing is looked for past this many words of a line, since each costs a parse. */
export const MAX_WORDS = 32;

/** A bracket, a quotation mark, # or ;, or a further field such as "skip = 10". */
const MARKED_REMARK = /( [#(["]|;|[ ,][a-z]+ ?=).*/i;
const DASH = /^[-–—]+ /;
/** What only a rule goes on with: a separator, the label of a half or of a neighbourhood, or a word that extends it. */
const MORE_RULE = /^([/:,_+*]|[BSbs]\d|[BSHVbshv]\b|N[A-Z\d+*#@]|History|Super|Investigator)/;
const WORD_OR_YEAR = /\p{L}{2}|\b(19|20)\d\d\b/u;
const GRID_AT_END = /:[a-z]\d[-+*,\d]*$/i;

/** The rule that a line's text gives. Where no reading parses, it is the shortest, for `rules` or an error to take up. */
export function withoutRemark(typed: string): string {
  const text = typed.replace(/\s+/g, " ").trim();
  const unmarked = text.replace(/ \([^()]*\) ?:/, ":").replace(MARKED_REMARK, "");
  const gaps = unmarked.split(" ", MAX_WORDS).map((_, at, words) => words.slice(0, at + 1).join(" ").length);
  const ends = gaps.filter((end) => mayBeRemark(unmarked.slice(end + 1), unmarked.slice(0, end)));
  const rules = [...ends, unmarked.length].map((end) => unmarked.slice(0, end).replace(/,$/, ""));
  const [grid] = GRID_AT_END.exec(text) ?? [];
  const readings = grid ? [...rules, ...rules.map((rule) => rule + grid)] : rules;
  const refusal = (reason: string): Error =>
    new RuleError(`The rule ${describe(text)} ${reason}. Remove any space from the rule, and start a remark with #.`);
  const rule = onlyReading(readings, canonical, refusal) ?? rules[0];
  // A small number alone is no remark: "B3/S2 9" has a mistake.
  return /^ \d\d?$/.test(unmarked.slice(rule.length)) ? unmarked : rule;
}

function mayBeRemark(rest: string, rule: string): boolean {
  if (!rest || MORE_RULE.test(rest.replace(DASH, ""))) return false;
  if (DASH.test(rest)) return true;
  // After a name, a word may be more of the name: "Maze with mice" is not Maze.
  if (!/[/:,]|^([bsgw] ?\d|map)/i.test(rule)) return false;
  // A rule that stops at a label or a separator is waiting for its digits.
  return WORD_OR_YEAR.test(rest) || !/[bs/:,]$/i.test(rule);
}

function canonical(text: string): string {
  const { rule, grid } = parseRule(text, { isFromFile: true });
  return ruleWithGrid(rule, grid);
}

export function isKnownRule(text: string): boolean {
  return ifItParses(() => canonical(text)) !== undefined;
}

/** Whether text starts as counts do, with or without a mistake in them: 23/3, B3/S23, B3S23, R5,C0 or a MAP. */
export function startsWithCounts(text: string): boolean {
  return /^(\d+ ?\/|\/\d|[bsg]\d[-\w ]{0,80}(\/|[bs]\d)|r\d+,|map\S{22})/i.test(text);
}
