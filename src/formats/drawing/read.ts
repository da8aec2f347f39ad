// A drawing in the caller's symbols. It has no comments and no header, so any character can be a cell.
import { toRect } from "../../geometry.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { conwayRule } from "../../rules/index.js";
import { Lines } from "../lines.js";
import type { Pattern, ReadOptions } from "../pattern.js";
import { checkSymbols, statesOfRow } from "./symbols.js";

export function readDrawing(text: string, { symbols, rule = conwayRule(), maxLeaves }: ReadOptions): Pattern {
  const list = checkSymbols(symbols, rule);
  const hasSpaces = /\s/.test(list.join(""));
  const builder = new ShapeBuilder(maxLeaves);
  const lines = new Lines(text);
  let indent = Infinity;
  for (const above = lines.copy(); above.nextFilled(); ) indent = Math.min(indent, above.raw.search(/\S/));
  let [y, width, height] = [0, 0, 0];
  while (lines.next()) {
    // Spaces past the shared indentation might be dead cells, so they are left in to be refused.
    const row = hasSpaces ? lines.raw : lines.raw.slice(indent).trimEnd();
    const states = statesOfRow(row, y, list, rule, (problem) => lines.error(problem));
    for (let x = 0; x < states.length; x++) builder.addCell(x, y, states[x]);
    width = Math.max(width, states.length);
    // Empty lines are rows only between others.
    if (width) y++;
    if (row) height = y;
  }
  return { shape: builder.build(), rule, frame: toRect(0, 0, width, height), generation: 0n, info: { comments: [] } };
}
