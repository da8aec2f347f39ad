// The rows of a plaintext file, and where its header puts them. Every line that is no comment is a row, even an empty one.
import { toRect } from "../../geometry.js";
import type { Rect } from "../../types.js";
import { isComment } from "../info.js";
import { type Advise, Lines } from "../lines.js";
import { readGeneration, readPosition } from "../numbers.js";

export const PICTURE_ROW = /^[.Oo*Xx\s]+$/;
export const HEADER_KEYS: string[] = ["rule", "position", "generation", "file"];
/** Among rows of #, the only comments are those that start with ! or may give the rule. */
const COMMENT_AMONG_HASHES = /^(!|#r)/i;
const DOT = 46;
const SPACE = 32;

interface CellSink {
  addCell(x: number, y: number): void;
}

interface Picture {
  readonly frame: Rect<bigint>;
  /** Of the longest row. */
  readonly width: number;
  readonly comments: string[];
}

/** Whether text is a picture with # for its live cells. */
export function isDrawnInHashes(text: string): boolean {
  const rows = text.includes("#") ? text.split(/[\r\n]/).filter((line) => !COMMENT_AMONG_HASHES.test(line.trim())) : [];
  return rows.some((row) => row.includes("#")) && !rows.some((row) => /[^#.\s]/.test(row));
}

/** Reads the rest of the lines. `advise` words the fault of a character that is not known. */
export function readPicture(lines: Lines, sink: CellSink, advise: Advise): Picture {
  const { text } = lines;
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
      addRow(sink, row, 0, y++, stray, lines, advise);
      width = Math.max(width, row.length);
      if (paddedWidth ? raw : row) height = y;
    } else if (/^#+$/.test(line) && (y || line !== "#")) {
      // A row of hashes among other cells is neither clearly a comment nor clearly a row.
      throw lines.unexpected("a row of . and O, or a comment that starts with !");
    }
  } while (lines.next());
  const frame = paddedWidth ? toRect(-indent, -above, paddedWidth, above + height) : toRect(0, 0, width, height);
  return { frame, width, comments: lines.marked().filter((line) => !isRow(line)) };
}

/** The position and generation among a header's settings. */
export function readPlacement(text: string, settings: Map<string, string>): { position: bigint[]; generation: bigint } {
  const stated = (key: string, otherwise: string): [string, Lines] => [
    settings.get(key) ?? otherwise,
    new Lines(text).seek(text.indexOf(`@${key}`)),
  ];
  return {
    position: readPosition(...stated("position", "0,0")),
    generation: readGeneration(...stated("generation", "0")),
  };
}

/** Adds one row of a picture, in which dots and spaces are dead. `stray` matches what the row may not hold. */
export function addRow(
  sink: CellSink,
  row: string,
  x: number,
  y: number,
  stray: RegExp,
  lines: Lines,
  advise: Advise,
): void {
  const found = stray.exec(row)?.[0];
  if (found) throw lines.unexpected('"." for a dead cell, or "O" or "*" for a live one', found, advise);
  for (let column = 0; column < row.length; column++) {
    const code = row.charCodeAt(column);
    if (code !== DOT && code !== SPACE) sink.addCell(x + column, y);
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
