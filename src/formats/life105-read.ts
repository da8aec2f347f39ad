// Life 1.05 (blocks of rows) and Life 1.06 (a cell a line). They share their # lines, and so their reader.
import type { Rule } from "../rules/rule.js";
import { ShapeBuilder } from "../tree/builder.js";
import type { PatternInfo } from "../types.js";
import { fromGolly, MAX_SPAN, resolveRule, spanError } from "./fields.js";
import { addComment, isComment } from "./info.js";
import type { Lines } from "./lines.js";
import type { Pattern } from "./pattern.js";
import { addRow } from "./picture.js";

export function readLife105(lines: Lines, ruleOverride?: Rule): Pattern {
  const builder = new ShapeBuilder();
  const info: PatternInfo = { comments: [] };
  let ruleText: string | undefined;
  let [left, y] = [0, 0];
  while (lines.nextFilled()) {
    const { line } = lines;
    if (/^[-+\d]/.test(line)) {
      // Some programs count such a cell from the block's corner, and others from the origin.
      if (left || y) throw lines.unexpected("a row of . and *");
      builder.addCell(...readPoint(line, lines));
    } else if (!isComment(line)) addRow(builder, line, left, y++, /[^.*Oo]/, lines);
    else if (/^#P$/i.test(line)) [left, y] = [0, 0];
    else if (/^#P(?![a-z])/i.test(line)) [left, y] = readPoint(line.slice(2).trim(), lines);
    else if (/^#R(?![a-z])/i.test(line)) ruleText = line.slice(2).trim() || undefined;
    else if (/^#N$/i.test(line)) ruleText = undefined;
    else if (/^#I\s/.test(line)) throw lines.error("Xlife's #I, which includes another pattern, is not supported.");
    else if (!/^#Life\s*1\.0/i.test(line)) addComment(info, line);
  }
  const { rule, grid } = resolveRule(ruleText, ruleOverride);
  return { shape: fromGolly(builder.build(), grid), rule, grid, generation: 0n, info };
}

function readPoint(text: string, lines: Lines): [number, number] {
  const point = /^([-+]?\d+)[\s,]+([-+]?\d+)$/.exec(text);
  if (!point) throw lines.unexpected("two integers, x and y");
  const [x, y] = [Number(point[1]), Number(point[2])];
  if (Math.abs(x) > MAX_SPAN || Math.abs(y) > MAX_SPAN) throw spanError(lines);
  return [x, y];
}
