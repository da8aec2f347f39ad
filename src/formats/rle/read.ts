// The lines of an RLE file around its cells, and where they put the pattern.
import { toRect } from "../../geometry.js";
import { translate } from "../../quadtree/translate.js";
import type { Topology } from "../../topology/index.js";
import type { Rect } from "../../types.js";
import { resolveRule, takeRule } from "../file-rule.js";
import { isComment, readInfo } from "../info.js";
import { Lines } from "../lines.js";
import { MAX_SPAN, originOf, readGeneration, readPosition } from "../numbers.js";
import type { Pattern } from "../pattern.js";
import type { Source } from "../source.js";
import { FULL_HEADER, HEADER, readHeader } from "./header.js";
import { readRuns } from "./runs.js";

interface Preamble {
  readonly comments: string[];
  generation: bigint;
  position?: bigint[];
  /** The header's x and y, which place the cells on a grid, and frame them elsewhere. One that is missing is −1. */
  size?: number[];
  rule?: string;
}

/** Lines of dots and small o, with no $ to end them. */
const PICTURE = /^(?=[o\s]*\.)(?=[.\s]*o)[ \t]*[.o]+[ \t]*[\r\n]\s*[.o][.o\s]*(!|$)/;
const RULE_FILE = /^[ \t]*@RULE\b/m;

/** Whether text starts with runs of cells, and not with a word or a picture. */
export function isBareRLE(text: string): boolean {
  const [runs] = /^[\d\s$.Abo]*!?/.exec(text) as RegExpExecArray;
  return /[Abo]/.test(runs) && /\$|\d[bo]|[Abo]!/.test(runs);
}

export function readRLE({ text, lines, options }: Source): Pattern {
  const preamble: Preamble = { comments: [], generation: 0n };
  const start = readPreamble(lines, preamble);
  const { comments, generation, size } = preamble;
  if (start === text.length && !size?.every((side) => side === 0)) throw lines.cutShort("it has no cells");
  if (size?.[1] !== 1 && PICTURE.test(text.slice(start))) throw lines.unexpected("rows of RLE, which end in $");
  const found = text.includes("@RULE", start) ? text.slice(start).search(RULE_FILE) : -1;
  const ruleFileAt = found < 0 ? text.length : start + found;
  // Empty lines stand for those above a rule file, so that its errors count lines as the user does.
  const inline = found < 0 ? undefined : "\n".repeat(lines.copy().seek(ruleFileAt).number - 1) + text.slice(ruleFileAt);
  const fileRule = resolveRule(preamble.rule ?? takeRule(comments, options), { ...options, inline });
  const { rule, grid } = fileRule;

  // Cells near the origin are read straight into place; farther ones are moved afterwards.
  const corner = cornerOf(preamble, grid);
  const isNear = corner.every((value) => Math.abs(Number(value)) < MAX_SPAN);
  const [left, top] = isNear ? corner.map(Number) : [0, 0];
  const maxLeaves = grid?.isFinite ? undefined : options.maxLeaves;
  const runs = readRuns(lines, start, { left, top, height: size?.[1] ?? 0, rule: fileRule, maxLeaves, comments });
  const shape = isNear ? runs.shape : translate(runs.shape, corner[0], corner[1]);
  // Whatever follows the cells is a comment, with or without a mark.
  for (const after = new Lines(text.slice(runs.end, ruleFileAt).trim()); after.next(); ) {
    comments.push(`#C ${after.line.replace(/^(#[CcD]?(\s|$)|!\s?)/, "")}`);
  }
  const frame = grid ? undefined : statedFrame(preamble);
  return { shape, rule, grid, frame, generation, info: readInfo(comments).info };
}

/** Returns the index at which the cells start. */
function readPreamble(lines: Lines, preamble: Preamble): number {
  const { text } = lines;
  let isAtTop = true;
  let headerAt: number | undefined;
  while (lines.nextFilled()) {
    const { line } = lines;
    // As in Golly, it counts only at the top. Lower down, it is a leftover that was pasted along with the cells.
    isAtTop &&= /^#CXRLE/i.test(line);
    if (isAtTop && /(pos|gen)\s*=/i.test(line)) readExtension(lines, preamble);
    else if (HEADER.test(line)) {
      const { size, rule, cellsAt } = readHeader(lines);
      preamble.size = size.map((side, axis) => side ?? preamble.size?.[axis] ?? -1);
      preamble.rule = rule ?? preamble.rule;
      if (cellsAt !== undefined) return lines.start + cellsAt;
    } else if (isComment(line) && !(preamble.size && line[0] === "!")) preamble.comments.push(line);
    else {
      // A title, or a comment that lost its mark, may stand above a full header.
      headerAt ??= preamble.size || isBareRLE(text.slice(lines.start)) ? -1 : text.search(FULL_HEADER);
      if (lines.start >= headerAt) return lines.start;
      preamble.comments.push(`#C ${line}`);
    }
  }
  return text.length;
}

function readExtension(lines: Lines, preamble: Preamble): void {
  const { line } = lines;
  const position = /pos\s*=\s*(.*)/i.exec(line);
  if (position) preamble.position = readPosition(position[1], lines);
  const generation = /gen\s*=\s*(\S*)/i.exec(line);
  if (generation) preamble.generation = readGeneration(generation[1], lines);
}

function isStated(side: number): boolean {
  return side > 0 && side <= MAX_SPAN;
}

/** The top-left of the file's box, by Golly's rules. */
function cornerOf({ position, size }: Preamble, grid: Topology | undefined): bigint[] {
  const origin = originOf(grid);
  if (position || !size || !grid) return origin.map((value, axis) => value + (position?.[axis] ?? 0n));
  const fits = size.every(isStated) && size[0] <= grid.width && size[1] <= grid.height;
  return origin.map((value, axis) => (fits ? value - BigInt(size[axis]) / 2n : 0n));
}

/** The header's size, unless the cells are placed elsewhere. */
function statedFrame({ position, size }: Preamble): Rect<bigint> | undefined {
  return position || !size?.every(isStated) ? undefined : toRect(0, 0, size[0], size[1]);
}
