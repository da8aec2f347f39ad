// The header line of RLE, such as "x = 3, y = 3, rule = B3/S23". A paste may have put the cells on the same line.
import { describe } from "../../arguments.js";
import { parseRule } from "../../rules/index.js";
import type { Lines } from "../lines.js";
import { onlyReading } from "../readings.js";
import { isKnownRule, MAX_WORDS, startsWithCounts } from "../rule-text.js";
import type { Source } from "../source.js";
import { stateOfLetters } from "../state-letters.js";
import { HEADER, type Header } from "./preamble.js";

/** One that gives both x and y, which may stand below a title. */
export const FULL_HEADER = /^[ \t]*x *= *\d+[ ,]+y *= *\d/im;
/** A web page, a row of a picture, or two rows of numbers. One row may be a name, as "101" is. */
const NO_TITLE = /^\s*<|^[.Oo*Xx \t]+[\r\n]|^([-\d \t,;]{3,}[\r\n]+){2}/;

/** The fields at the start that hold a number: x, y, and those of other programs. */
const NUMBER_FIELDS = /^\s*(([xy]|(?!rule)[a-z]+(?=\s*=))[\s=:]*-?\d+(?![\d/bo])[\s,;]*)*/i;
const RULE_LABEL = /^rules?\s(?![\s=:])|rules?\s*[=:]/i;

const RUN_CHARACTER = /[\d\s.A-Xbop-z]/;
/** Runs that nobody would write as a remark: they do not start with a number alone, and end a row or are long. */
const SURE_RUNS = /^(?!\d+\s)(.*[$!]$|(\d*[bo]\s?){2}|[\d.A-Xbo]{16})/;
/** A remark in brackets, a further field, or a comma: what cells may follow, since it is clear where it ends. */
const CLOSED_REMARKS = /\s\([^()]*\)|,? [a-z]+ ?= ?-?\d+|[,;]$/gi;

export function hasHeader({ line, body }: Source): boolean {
  return HEADER.test(line) || (!NO_TITLE.test(body) && FULL_HEADER.test(body));
}

export function readHeader(lines: Lines): Header {
  const [fields] = NUMBER_FIELDS.exec(lines.raw) as RegExpExecArray;
  const rest = lines.raw.slice(fields.length);
  const cellsAt = cellsIn(rest, lines);
  const words = rest.slice(0, cellsAt);
  if (words.includes("$") || /^y[\s=:]*\d+[bo]/i.test(words)) {
    throw lines.unexpected("a space or line break between the header and the cells");
  }
  const size = [/x\D*(\d+)/i, /y\D*(\d+)/i].map((side) => side.exec(fields)?.slice(1).map(Number)[0]);
  return { size, rule: ruleIn(words.trim()), cellsAt: cellsAt === undefined ? undefined : fields.length + cellsAt };
}

/** The rule is what follows its label. With no label, it is a known name, or counts that come first or have B and S. */
function ruleIn(words: string): string | undefined {
  const label = RULE_LABEL.exec(words);
  const first = words.replace(/^[#(\s]*(\w+\s*=\s*)?/, "");
  const counts = startsWithCounts(first) ? first : /\bb\d[-\w]{0,80}\/s.*/is.exec(words)?.[0];
  const rule = label ? words.slice(label.index + label[0].length) : counts;
  if (rule === undefined) return words && isKnownRule(words) ? words : undefined;
  const isBracketed = /\([^()]*$/.test(words.slice(0, words.length - rule.length));
  return isBracketed ? rule.split(")")[0] : rule;
}

/** Where the cells start in what follows the numbers. A reading parses if all before them is a rule that has their states. */
function cellsIn(text: string, lines: Lines): number | undefined {
  const end = text.search(/[$!]|$/);
  const runsFrom = (start: number): string => text.slice(start, end + 1).trimEnd();
  const meaningOf = (start: number): string | undefined => {
    const words = text.slice(0, start).trim();
    const rule = words ? ruleIn(words)?.replace(CLOSED_REMARKS, "").trim() : "B3/S23";
    if (!rule) return undefined;
    // One word that is not built in may name a rule file.
    const states =
      /[\s,]/.test(rule) || isKnownRule(rule) ? parseRule(rule, { isFromFile: true }).rule.states : Infinity;
    const letters = runsFrom(start).match(/[A-X]/g) ?? [];
    if (letters.some((letter) => stateOfLetters(letter) >= states)) return undefined;
    return `${describe(rule)} with the cells ${describe(text.slice(start).trim())}`;
  };
  const refusal = (reason: string): Error =>
    lines.error(`The header ${reason}. Put any cells on a line of their own, and any remark on a #C line.`);
  const starts = possibleStarts(text, end).filter((start) => areRuns(runsFrom(start)));
  const start = onlyReading(starts, meaningOf, refusal);
  const sure = starts.find((each) => SURE_RUNS.test(runsFrom(each)));
  const doubt = start === undefined ? sure : SURE_RUNS.test(runsFrom(start)) ? undefined : start;
  if (doubt === undefined) return start;
  throw refusal(`ends in ${describe(text.slice(doubt).trim())}, which could be cells or a remark`);
}

/** The words from which there are only the characters of runs, up to `end`. The value of a field is none of them. */
function possibleStarts(text: string, end: number): number[] {
  let first = end;
  while (first > 0 && RUN_CHARACTER.test(text[first - 1])) first--;
  const starts = first ? [] : [0];
  for (const gap of text.slice(first, end).matchAll(/\s+/g)) {
    const isValue = !gap.index && /[-=:]/.test(text[first - 1] ?? "");
    if (!isValue && starts.push(first + gap.index + gap[0].length) === MAX_WORDS) break;
  }
  return starts;
}

/** The letters p to z spell words too, so alone they are cells only before the end of a row. */
function areRuns(text: string): boolean {
  return /[^\d\s]/.test(text) && (text.endsWith("$") || !/[p-z](?![A-X])/.test(text));
}
