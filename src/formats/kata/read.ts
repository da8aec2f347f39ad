// The input of the Game of Life kata: a grid below a line with its size, a line such as "Generation 1:", or both.
import { toNumbers } from "../../geometry.js";
import type { Rect } from "../../types.js";
import { isComment } from "../info.js";
import { Lines } from "../lines.js";
import { isMatrixRow, readMatrix } from "../matrix/read.js";
import type { Pattern } from "../pattern.js";
import { PatternError } from "../pattern-error.js";
import { readPlaintext } from "../plaintext/read.js";
import type { Source } from "../source.js";

const TITLE = /^generation\s+\d+:?$/i;
const SIZE = /^(\d+)(?:\s*[x×,]\s*|\s+)(\d+)$/;
const PICTURE_ROW = /^[.Oo*Xx#\s]+$/;

interface Heading {
  readonly title?: string;
  readonly size?: { readonly sides: number[]; readonly line: number };
  /** The first line of the grid. */
  readonly row: string;
}

/** Moves past the lines above the grid, if there is a title or a size among them. */
function readHeading(lines: Lines): Heading | undefined {
  while (lines.nextFilled() && isComment(lines.line));
  const title = TITLE.exec(lines.line)?.[0];
  const next = lines.copy();
  if (title) next.nextFilled();
  const { line, number } = next;
  const sides = SIZE.exec(line)?.slice(1).map(Number);
  next.nextFilled();
  // Pairs on every line are coordinates, or a grid of two columns.
  if (!sides || SIZE.test(next.line)) return title && !/^\d+\s+\d+$/.test(line) ? { title, row: line } : undefined;
  if (title) lines.nextFilled();
  return { title, size: { sides, line: number }, row: next.line };
}

export function isKata({ comments, body }: Source): boolean {
  const row = readHeading(new Lines(body))?.row;
  if (!row || comments.some((comment) => comment.startsWith("#P"))) return false;
  return (PICTURE_ROW.test(row) && row !== "#") || isMatrixRow(row);
}

export function readKata(source: Source): Pattern {
  const { lines } = source;
  const { title, size, row } = readHeading(lines) as Heading;
  const pattern = (PICTURE_ROW.test(row) ? readPlaintext : readMatrix)(source);
  const { width, height } = toNumbers(pattern.frame as Rect<bigint>);
  // Most give the rows first, and some the columns.
  if (size && ![`${height},${width}`, `${width},${height}`].includes(size.sides.join())) {
    const message = `The size ${size.sides.join(" by ")} is not that of the grid below it, ${height} rows of ${width}.`;
    throw new PatternError(message, size.line);
  }
  if (title) pattern.info.comments.push(title);
  return pattern;
}
