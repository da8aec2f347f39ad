// The lines of an RLE file above its cells, and where they put the pattern.
import { toRect } from "../../geometry.js";
import type { Topology } from "../../topology/topology.js";
import type { Rect } from "../../types.js";
import { isComment } from "../info.js";
import type { Lines } from "../lines.js";
import { MAX_SPAN, originOf, readGeneration, readPosition } from "../numbers.js";

interface Preamble {
  readonly comments: string[];
  generation: bigint;
  position?: bigint[];
  /** The header's x and y, which place the cells on a grid, and frame them elsewhere. One that is missing is −1. */
  size?: number[];
  rule?: string;
  /** The index at which the cells start. */
  start: number;
}

export interface Header {
  /** x and y, each if it is given. */
  readonly size: (number | undefined)[];
  /** With any remark that follows it. */
  readonly rule?: string;
  /** Where on the line the cells start, if they do. */
  readonly cellsAt?: number;
}

/** Starts a header line, such as "x = 3, y = 3, rule = B3/S23". */
export const HEADER = /^((x|y|rule)\s*[=:]|x\s+\d)/i;
/** Lines of dots and small o, with no $ to end them. */
const PICTURE = /^(?=[o\s]*\.)(?=[.\s]*o)[ \t]*[.o]+[ \t]*[\r\n]\s*[.o][.o\s]*(!|$)/;

/** Whether text starts with runs of cells, and not with a word or a picture. */
export function isBareRLE(text: string): boolean {
  const [runs] = /^[\d\s$.Abo]*!?/.exec(text) as RegExpExecArray;
  return /[Abo]/.test(runs) && /\$|\d[bo]|[Abo]!/.test(runs);
}

/** @param isTitle Whether the current line, which is no comment and no header, is still not the first of the cells. */
export function readPreamble(
  lines: Lines,
  readHeader: (lines: Lines) => Header,
  isTitle?: (preamble: Preamble) => boolean,
): Preamble {
  const { text } = lines;
  const preamble: Preamble = { comments: [], generation: 0n, start: text.length };
  let isAtTop = true;
  while (preamble.start === text.length && lines.nextFilled()) {
    const { line } = lines;
    // As in Golly, it counts only at the top. Lower down, it is a leftover that was pasted along with the cells.
    isAtTop &&= /^#CXRLE/i.test(line);
    if (isAtTop && /(pos|gen)\s*=/i.test(line)) readExtension(lines, preamble);
    else if (HEADER.test(line)) {
      const { size, rule, cellsAt } = readHeader(lines);
      preamble.size = size.map((side, axis) => side ?? preamble.size?.[axis] ?? -1);
      preamble.rule = rule ?? preamble.rule;
      if (cellsAt !== undefined) preamble.start = lines.start + cellsAt;
    } else if (isComment(line) && !(preamble.size && line[0] === "!")) preamble.comments.push(line);
    else if (isTitle?.(preamble)) preamble.comments.push(`#C ${line}`);
    else preamble.start = lines.start;
  }
  const { start, size } = preamble;
  if (start === text.length && !size?.every((side) => side === 0)) throw lines.cutShort("it has no cells");
  if (size?.[1] !== 1 && PICTURE.test(text.slice(start))) throw lines.unexpected("rows of RLE, which end in $");
  return preamble;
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
export function cornerOf({ position, size }: Preamble, grid: Topology | undefined): bigint[] {
  const origin = originOf(grid);
  if (position || !size || !grid) return origin.map((value, axis) => value + (position?.[axis] ?? 0n));
  const fits = size.every(isStated) && size[0] <= grid.width && size[1] <= grid.height;
  return origin.map((value, axis) => (fits ? value - BigInt(size[axis]) / 2n : 0n));
}

/** The header's size, unless the cells are placed elsewhere. */
export function statedFrame({ position, size }: Preamble): Rect<bigint> | undefined {
  return position || !size?.every(isStated) ? undefined : toRect(0, 0, size[0], size[1]);
}
