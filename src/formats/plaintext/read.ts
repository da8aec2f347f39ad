// Plaintext (.cells) files, and bare pictures. Every line that is no comment is a row, even an empty one.
import { toRect } from "../../geometry.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { translate } from "../../quadtree/translate.js";
import { isComment } from "../info.js";
import { Lines } from "../lines.js";
import { readGeneration, readPosition } from "../numbers.js";
import type { Pattern } from "../pattern.js";
import { adviseSymbols } from "../row-characters.js";
import { readComments, type Source } from "../source.js";

export const PICTURE_ROW = /^[.Oo*Xx\s]+$/;
const HEADER_KEYS = ["rule", "position", "generation", "file"];
/** Among rows of #, the only comments are those that start with ! or may give the rule. */
const COMMENT_AMONG_HASHES = /^(!|#r)/i;
const DOT = 46;
const SPACE = 32;

/** Whether text is a picture with # for its live cells. */
export function isDrawnInHashes(text: string): boolean {
  const rows = text.includes("#") ? text.split(/[\r\n]/).filter((line) => !COMMENT_AMONG_HASHES.test(line.trim())) : [];
  return rows.some((row) => row.includes("#")) && !rows.some((row) => /[^#.\s]/.test(row));
}

export function readPlaintext(source: Source): Pattern {
  const { text, lines, options } = source;
  const builder = new ShapeBuilder(options.maxLeaves);
  const hasHashes = isDrawnInHashes(text.slice(lines.end));
  const isRow = (line: string): boolean => !(hasHashes ? COMMENT_AMONG_HASHES.test(line) : isComment(line));
  const { hasDots, indent, paddedWidth } = survey(lines.copy(), isRow);
  // Among dots an X is alive. Without them, X and O could each stand for either state.
  const stray = hasHashes ? /[^#. ]/ : hasDots ? /[^.Oo*Xx ]/ : /[^Oo* ]/;
  let above = 0;
  while (lines.next() && !lines.line) if (lines.raw) above++;
  const isCellsFile = lines.line[0] === "!";
  let [y, width, height] = [0, 0, 0];
  do {
    const { line, raw } = lines;
    if (isRow(line)) {
      // Where dots are the dead cells, spaces only indent the row or spread it out.
      const isSpread = hasDots && (isCellsFile || !/\S\S/.test(line));
      const row = (hasDots ? line : raw.slice(indent).trimEnd()).replace(/\s/g, isSpread ? "" : " ");
      addRow(builder, row, 0, y++, stray, lines);
      width = Math.max(width, row.length);
      if (paddedWidth ? raw : row) height = y;
    } else if (/^#+$/.test(line) && (y || line !== "#")) {
      // A row of hashes among other cells is neither clearly a comment nor clearly a row.
      throw lines.unexpected("a row of . and O, or a comment that starts with !");
    }
  } while (lines.next());
  const frame = paddedWidth ? toRect(-indent, -above, paddedWidth, above + height) : toRect(0, 0, width, height);

  const comments = lines.marked().filter((line) => !isRow(line));
  const doubtful = comments.find((line) => line.length === width && looksDrawn(line));
  if (doubtful) {
    throw lines
      .seek(text.indexOf(doubtful))
      .unexpected("a row of . and O, or a comment that starts with !", doubtful, adviseSymbols);
  }
  const pattern = readComments(source, comments, { keys: HEADER_KEYS });
  const stated = (key: string, otherwise: string): [string, Lines] => [
    pattern.settings.get(key) ?? otherwise,
    new Lines(text).seek(text.indexOf(`@${key}`)),
  ];
  const [dx, dy] = readPosition(...stated("position", "0,0"));
  const generation = readGeneration(...stated("generation", "0"));
  const shape = translate(builder.build(), dx, dy);
  return { ...pattern, shape, frame: { ...frame, x: frame.x + dx, y: frame.y + dy }, generation };
}

/** Whether what would be a comment is mostly dots and hashes, as a row in other characters might be. */
function looksDrawn(line: string): boolean {
  return /^#\S+$/.test(line) && line.includes(".") && 2 * line.replace(/[^#.]/g, "").length > line.length;
}

/** Adds one row of a picture, in which dots and spaces are dead. `stray` matches what the row may not hold. */
export function addRow(builder: ShapeBuilder, row: string, x: number, y: number, stray: RegExp, lines: Lines): void {
  const found = stray.exec(row)?.[0];
  if (found) throw lines.unexpected('"." for a dead cell, or "O" or "*" for a live one', found, adviseSymbols);
  for (let column = 0; column < row.length; column++) {
    const code = row.charCodeAt(column);
    if (code !== DOT && code !== SPACE) builder.addCell(x + column, y);
  }
}

interface Survey {
  readonly hasDots: boolean;
  /** In a picture with no dots, the spaces that all rows start with. */
  readonly indent: number;
  /** The length of every row, if spaces fill them out to it. Those round the cells are then dead margins. */
  readonly paddedWidth?: number;
}

function survey(lines: Lines, isRow: (line: string) => boolean): Survey {
  let indent = Infinity;
  let isPadded = false;
  const widths = new Set<number>();
  while (lines.next()) {
    const { line, raw } = lines;
    if (!raw || !isRow(line)) continue;
    if (line.includes(".")) return { hasDots: true, indent: 0 };
    if (line) indent = Math.min(indent, raw.search(/\S/));
    isPadded ||= raw.endsWith(" ");
    widths.add(raw.length);
  }
  return { hasDots: false, indent, paddedWidth: isPadded && widths.size === 1 ? [...widths][0] : undefined };
}
