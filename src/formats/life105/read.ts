// Life 1.05 (blocks of rows) and Life 1.06 (a cell a line). They share their # lines, and so their reader.
import { toRect } from "../../geometry.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { combine } from "../../quadtree/combine.js";
import { type Point, shapeOfPoints } from "../../quadtree/points.js";
import { isComment } from "../info.js";
import type { Lines } from "../lines.js";
import { fromGolly, MAX_SPAN, readBigInt, spanError } from "../numbers.js";
import type { Pattern } from "../pattern.js";
import { addRow, PICTURE_ROW } from "../plaintext/picture.js";
import { adviseSymbols } from "../row-characters.js";
import { readComments, type Source } from "../source.js";

export const LIFE_SIGNATURE = /^#Life\s*1\.0\d*\s*/i;
/** What shows that the first line holds more than a remark: a position, a rule, or cells at its end. */
const PASTED = /\s(#[PR]\s|(-?\d+\s+-?\d+|\.*\*[.*]*(\s+\.+)*)$)/;

/** A pair of integers, or a picture with the marks of Life 1.05. */
export function isUnsignedLife({ text, comments, line }: Source): boolean {
  if (!PICTURE_ROW.test(line)) return /^[-+]?\d+\s+[-+]?\d+$/.test(line);
  return comments.some((comment) => /^#([DPR]\b|N$)/.test(comment)) || /^[ \t]*#P\s+-?\d/m.test(text);
}

export function readLife105(source: Source): Pattern {
  const { lines, options } = source;
  const builder = new ShapeBuilder(options.maxLeaves);
  const farPoints: Point[] = [];
  const comments: string[] = [];
  let [left, y, width] = [0, 0, 0];
  let firstPointLine = 0;
  let hasBlocks = false;
  while (lines.nextFilled()) {
    const { line } = lines;
    if (/^[-+\d]/.test(line)) {
      // After a #P, some programs count such a cell from the block's corner, and others from the origin.
      if (left || y || width) throw lines.unexpected("a row of . and *");
      firstPointLine ||= lines.number;
      const point = readPair(line, lines);
      if (point.every(isNear)) builder.addCell(Number(point[0]), Number(point[1]));
      else builder.checkRoom(farPoints.push([readBigInt(point[0], lines), readBigInt(point[1], lines)]));
    } else if (!isComment(line)) {
      if (firstPointLine) throw lines.unexpected(`two integers, x and y, as on line ${firstPointLine}`);
      addRow(builder, line, left, y++, /[^.*Oo]/, lines, adviseSymbols);
      width = Math.max(width, line.length);
    } else if (/^#P(?![a-z])/i.test(line)) {
      const corner = readPair(line.slice(2).trim() || "0 0", lines);
      if (!corner.every(isNear)) throw spanError(lines);
      [left, y] = corner.map(Number);
      hasBlocks = true;
    } else if (/^#I\s/.test(line)) throw lines.error("Xlife's #I, which includes another pattern, is not supported.");
    else if (!LIFE_SIGNATURE.test(line)) comments.push(line);
    else if (PASTED.test(line)) throw lines.unexpected("a line break after the version");
    else if (line.replace(LIFE_SIGNATURE, "")) comments.push(`#D ${line.replace(LIFE_SIGNATURE, "")}`);
  }
  // #N alone is the normal rule, Conway's.
  const pattern = readComments(source, comments, { ruleMark: /^#(R(?![a-z])|N$)/i });
  const shape = farPoints.length ? combine(builder.build(), shapeOfPoints(farPoints), "or") : builder.build();
  const frame = width && !hasBlocks && !pattern.grid ? toRect(0, 0, width, y) : undefined;
  return { ...pattern, shape: fromGolly(shape, pattern.grid), frame };
}

function readPair(text: string, lines: Lines): string[] {
  const pair = /^([-+]?\d+)[\s,]+([-+]?\d+)$/.exec(text);
  if (!pair) throw lines.unexpected("two integers, x and y");
  return pair.slice(1);
}

function isNear(digits: string): boolean {
  return Math.abs(Number(digits)) <= MAX_SPAN;
}
