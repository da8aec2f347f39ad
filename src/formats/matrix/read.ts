// Grids of numbers: joined (010), separated as a spreadsheet saves them (0,1,0), or as a JSON list of rows.

import { describe } from "../../arguments.js";
import { plainFault } from "../../faults.js";
import { toRect } from "../../geometry.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { isComment } from "../info.js";
import type { Lines } from "../lines.js";
import type { Pattern } from "../pattern.js";
import { ambiguityOf, ROW_FORM, stateOfCharacter } from "../row-characters.js";
import { readComments, type Source } from "../source.js";

/** Also as programs print them: 1.0, or 1.000e+00. */
const WHOLE_NUMBER = /^\d+(\.0*)?(e\+?0+)?$/i;
/** Excel's first line, which names the separator. */
const SEPARATOR_LINE = /^sep=.?$/i;
/** A row that starts with a failed formula, such as #N/A, is no comment. */
const FAILED_FORMULA = /^#[A-Z][A-Z/\d]+[!?]?[,;\t]/;

export function isMatrixRow(line: string): boolean {
  if (!line || SEPARATOR_LINE.test(line)) return line !== "";
  const [first] = /[^\s,;"]+/.exec(line) ?? ["0"];
  return /^(true|false)$/i.test(first) || (WHOLE_NUMBER.test(first) && /^[\d\s,;".e+]+$/i.test(line));
}

/** Whether text is 0 and 1 with tabs between them, as a spreadsheet saves them. Its rows may look like coordinates. */
export function isSheet({ text, line }: Source): boolean {
  return line !== "" && !/[^01\t\r\n]|\d\d/.test(text) && /\d\t+\d|\t1?\t/.test(text);
}

export function readMatrix(source: Source): Pattern {
  return patternOf(source, separatedRows(source.lines));
}

function* separatedRows(lines: Lines): Generator<unknown[]> {
  const { separator, hasZeros } = survey(lines.copy());
  let isPastRows = false;
  let margin: number | undefined;
  while (lines.next()) {
    if (SEPARATOR_LINE.test(lines.line) || (isComment(lines.line) && !FAILED_FORMULA.test(lines.line))) continue;
    // A sheet leaves its dead cells empty, or writes them as 0. Then empty fields are only the space around the grid.
    const row = (separator === "\t" ? lines.raw : lines.line).replaceAll('"', "");
    const fields = row ? row.split(separator).map((field) => field.trim()) : [];
    const start = hasZeros ? Math.max(fields.findIndex(Boolean), 0) : 0;
    const cells = hasZeros ? fields.slice(start, fields.findLastIndex(Boolean) + 1) : fields.map((field) => field || 0);
    if (!cells.length) {
      isPastRows = margin !== undefined;
      continue;
    }
    if (isPastRows) throw lines.error("An empty line splits the grid. Remove it, or make it a row of 0.");
    margin ??= start;
    if (start !== margin) throw lines.error("The row starts in another column. Fill empty cells with 0.");
    yield cells;
  }
}

/** The first row shows what parts the cells. */
function survey(lines: Lines): { separator: string | RegExp; hasZeros: boolean } {
  let first = "";
  let hasZeros = false;
  while (!hasZeros && lines.nextFilled()) {
    if (isComment(lines.line) || SEPARATOR_LINE.test(lines.line)) continue;
    first ||= lines.raw;
    hasZeros = /0|false/i.test(lines.line);
  }
  // Beside zeros, tabs at either end of a row may be only indentation.
  const mark = (/[,;]/.exec(first) ?? /\t/.exec(hasZeros ? first.trim() : first))?.[0];
  return { separator: mark ?? (/^"?\d+"?$/.test(first.trim()) ? "" : /\s+/), hasZeros };
}

export function readJSONMatrix(source: Source): Pattern {
  const lines = source.lines.seek(source.text.length - source.body.length);
  let rows: unknown[];
  try {
    rows = JSON.parse(source.body.trim());
  } catch (error) {
    const fault = plainFault(`The list of rows is not valid JSON. ${(error as Error).message}`);
    throw lines.error({ ...fault, remedy: "validJSON" });
  }
  const ambiguity = ambiguityOf(rows);
  if (ambiguity) throw lines.error(ambiguity);
  const cellsOf = (row: unknown): unknown[] => {
    if (Array.isArray(row)) return row;
    if (typeof row === "string")
      return [...row].map((one) => (stateOfCharacter(one) < 0 ? one : stateOfCharacter(one)));
    throw lines.error(`Found ${describe(row)}, expected a row such as [0, 1, 0], or ${ROW_FORM}.`);
  };
  return patternOf(source, rows.map(cellsOf));
}

/** A fault is reported on the line that `source.lines` has reached. */
function patternOf(source: Source, rows: Iterable<unknown[]>): Pattern {
  const { lines, options } = source;
  const pattern = readComments(source);
  const builder = new ShapeBuilder(options.maxLeaves);
  let [width, y] = [0, 0];
  for (const cells of rows) {
    for (let x = 0; x < cells.length; x++) {
      const state = stateOf(cells[x], lines);
      const fault = pattern.stateFault(state);
      if (fault) throw lines.error(fault);
      builder.addCell(x, y, state);
    }
    if (y && cells.length !== width)
      throw lines.error(`Row ${y} has ${cells.length} cells, expected ${width} as above.`);
    [width, y] = [cells.length, y + 1];
  }
  if (!width) throw lines.error("The grid has no cells.");
  return { ...pattern, shape: builder.build(), frame: toRect(0, 0, width, y) };
}

function stateOf(cell: unknown, lines: Lines): number {
  if (cell === "0" || cell === 0) return 0;
  if (cell === "1" || cell === 1) return 1;
  const text = typeof cell === "object" ? describe(cell) : String(cell);
  if (/^(true|false)$/i.test(text)) return /t/i.test(text) ? 1 : 0;
  if (WHOLE_NUMBER.test(text) && !/^0\d/.test(text)) return Number(text);
  throw lines.error(`Found ${describe(cell)}, expected 0 or 1.`);
}
