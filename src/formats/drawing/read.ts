// A drawing in the caller's symbols. It has no comments and no header, so any character can be a cell.
import { toRect } from "../../geometry.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { conwayRule } from "../../rules/index.js";
import type { Lines } from "../lines.js";
import type { Pattern } from "../pattern.js";
import { readComments, type Source } from "../source.js";
import { checkSymbols, statesOfRow } from "./symbols.js";

/** Without the second halves of surrogate pairs, the length of a string counts its code points. */
const SECOND_HALVES = /[\udc00-\udfff]/g;

export function readDrawing(source: Source): Pattern {
  const { lines, options } = source;
  const { rule = conwayRule() } = options;
  const symbols = checkSymbols(options.symbols, rule);
  const builder = new ShapeBuilder(options.maxLeaves);
  const { indent, isRagged } = survey(lines.copy());
  const hasLiveSpaces = symbols.slice(1).some((symbol) => !symbol.trim());
  // As in plaintext, dead spaces round the cells are margins only if they fill the rows out to one length.
  const keepsSpaces = hasLiveSpaces || (!symbols[0].trim() && !isRagged);
  let [y, width, height] = [0, 0, 0];
  while (lines.next()) {
    // Spaces past the shared indentation may be meant as dead cells. Unless they are a symbol, they are refused.
    const row = keepsSpaces ? lines.raw : lines.raw.slice(indent).trimEnd();
    const states = statesOfRow(row, y, symbols, rule, (problem) => lines.error(problem));
    // An editor may have trimmed live cells from a short row.
    if (hasLiveSpaces && row && y && (states.length !== width || y > height)) {
      throw lines.error("A space is a live cell, so the rows must have one length.");
    }
    for (let x = 0; x < states.length; x++) builder.addCell(x, y, states[x]);
    width = Math.max(width, states.length);
    // Empty lines are rows only between others.
    if (width) y++;
    if (row) height = y;
  }
  return { ...readComments(source, []), shape: builder.build(), frame: toRect(0, 0, width, height) };
}

/** How many spaces all rows start with, and whether the lines that are not empty differ in length. */
function survey(lines: Lines): { indent: number; isRagged: boolean } {
  let indent = Infinity;
  const widths = new Set<number>();
  while (lines.next()) {
    const { line, raw } = lines;
    if (line) indent = Math.min(indent, raw.search(/\S/));
    if (raw) widths.add(raw.replace(SECOND_HALVES, "").length);
  }
  return { indent, isRagged: widths.size > 1 };
}
