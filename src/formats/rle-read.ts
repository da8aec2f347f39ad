// The lines of an RLE file that come before its cells, and where they put the pattern.
import type { Grid, Rule } from "../rules/rule.js";
import { translate } from "../tree/translate.js";
import type { PatternInfo } from "../types.js";
import { MAX_SPAN, originOf, readBigInt, readGeneration, resolveRule } from "./fields.js";
import { addComment, isComment } from "./info.js";
import type { Lines } from "./lines.js";
import type { Pattern } from "./pattern.js";
import { readRuns } from "./rle-runs.js";

interface Preamble {
  readonly info: PatternInfo;
  generation: bigint;
  position?: bigint[];
  /** The header's x and y, which matter only on a grid. */
  size?: number[];
  rule?: string;
  commentRule?: string;
}

/** Cells on the header's line, as in a paste that lost its line breaks. */
const RUNS_AFTER_HEADER = /(?<![=\s])(,|\s+)(?=[\d.A-Fbo]*[$!]|(?=[\d.Abo]{16})\d*[.Abo])/;
/** A rule may hold spaces and commas. It ends at another field, at a remark, or at a word after its counts. */
const AFTER_RULE = /([ ,][a-z]+ ?=| [#(]|;|(?<=\d,?) [a-z]{2,}\b).*/i;

export function isHeader(line: string): boolean {
  return /^((x|y|rule)\s*[=:]|x\s+\d)/i.test(line);
}

/** Where the first line that gives both x and y starts, or −1. */
export function fullHeaderAt(text: string): number {
  return text.search(/^[ \t]*x *= *\d+[ ,]+y *= *\d/im);
}

/** Whether text starts with runs of cells, and not with a word or a picture. */
export function isBareRLE(text: string): boolean {
  const [runs] = /^[\d\s$.Abo]*!?/.exec(text) as RegExpExecArray;
  return /[Abo]/.test(runs) && /\$|\d[bo]|[Abo]!/.test(runs);
}

export function readRLE(lines: Lines, ruleOverride?: Rule): Pattern {
  const preamble: Preamble = { info: { comments: [] }, generation: 0n };
  const start = readPreamble(lines, preamble);
  const { info, generation, size } = preamble;
  const { rule, grid, states } = resolveRule(preamble.rule ?? preamble.commentRule, ruleOverride);
  if (start === lines.text.length && !size?.every((side) => side === 0)) throw lines.unexpected("the cells", "");

  // Cells near the origin are read straight into place; farther ones are moved afterwards.
  const corner = cornerOf(preamble, grid);
  const isNear = corner.every((value) => Math.abs(Number(value)) < MAX_SPAN);
  const [left, top] = isNear ? corner.map(Number) : [0, 0];
  const shape = readRuns(lines, start, left, top, states);
  return { shape: isNear ? shape : translate(shape, corner[0], corner[1]), rule, grid, generation, info };
}

/** Returns the index at which the cells start. */
function readPreamble(lines: Lines, preamble: Preamble): number {
  let isAtTop = true;
  let headerAt: number | undefined;
  while (lines.nextFilled()) {
    const { line } = lines;
    if (/^#CXRLE/i.test(line)) {
      // As in Golly: lower down, it is a leftover that was pasted along with the cells.
      if (isAtTop) readExtension(lines, preamble);
    } else if (isHeader(line)) {
      isAtTop = false;
      const runsAt = readHeader(lines, preamble);
      if (runsAt >= 0) return lines.start + runsAt;
    } else if (isComment(line) && !(preamble.size && line[0] === "!")) {
      isAtTop = false;
      readComment(line, preamble);
    } else {
      // A title, or a comment that lost its mark, may stand above a full header.
      headerAt ??= preamble.size || isBareRLE(lines.text.slice(lines.start)) ? -1 : fullHeaderAt(lines.text);
      if (lines.start >= headerAt) return lines.start;
      preamble.info.comments.push(line);
    }
  }
  return lines.text.length;
}

function readExtension(lines: Lines, preamble: Preamble): void {
  const { line } = lines;
  if (/pos\s*=/i.test(line)) {
    const position = /pos\s*=\s*([-+]?\d+)\s*,\s*([-+]?\d+)(?![\d.])/i.exec(line);
    if (!position) throw lines.unexpected("Pos=x,y with two integers");
    preamble.position = position.slice(1).map((digits) => readBigInt(digits, lines));
  }
  const generation = /gen\s*=\s*(\S*)/i.exec(line);
  if (generation) preamble.generation = readGeneration(generation[1], lines);
}

function readComment(line: string, preamble: Preamble): void {
  // Other programs give a position with #P or #R. Golly ignores both, and the same file must run the same here.
  if (/^#[PR]\s+-?\d+\s+-?\d+$/.test(line)) return;
  const rule = /^#r\s+(.+)/.exec(line) ?? /^#[Rr](?:ule)?[\s:=]+([\w-]*\/\S*|[Bb]\d+[Ss]\S*)$/.exec(line);
  if (rule) preamble.commentRule = rule[1];
  else addComment(preamble.info, line);
}

/** Returns the index of any cells that follow on the same line, or −1. */
function readHeader(lines: Lines, preamble: Preamble): number {
  const line = lines.raw;
  const runsAt = line.search(RUNS_AFTER_HEADER);
  const header = (runsAt < 0 ? line : line.slice(0, runsAt)).replace(/\s+/g, " ");
  if (header.includes("$")) throw lines.unexpected("a space or line break between the header and the cells");
  const rule = /rules? ?[=:]? ?(.*)/i.exec(header) ?? /[ ,]([\w-]*\/.*|b\d+s.*)/i.exec(header);
  if (rule) preamble.rule = rule[1].replace(AFTER_RULE, "").replace(/, ?$/, "");
  const size = /x ?[=:]? ?(\d+)\D+(\d+)/i.exec(header.slice(0, rule?.index));
  preamble.size = size?.slice(1).map(Number) ?? preamble.size ?? [0, 0];
  return runsAt < 0 ? -1 : runsAt + 1;
}

/** The top-left of the file's box, by Golly's rules. */
function cornerOf({ position, size }: Preamble, grid?: Grid): bigint[] {
  const origin = originOf(grid);
  if (position || !size || !grid) return origin.map((value, axis) => value + (position?.[axis] ?? 0n));
  const fits = size[0] > 0 && size[1] > 0 && size[0] <= grid.width && size[1] <= grid.height;
  return origin.map((value, axis) => (fits ? value - BigInt(size[axis]) / 2n : 0n));
}
