// An RLE file under any rule, with the title above it and the comments and rule file below.
import { translate } from "../../quadtree/translate.js";
import { resolveRule, takeRule } from "../file-rule.js";
import { readInfo } from "../info.js";
import { Lines } from "../lines.js";
import { MAX_SPAN } from "../numbers.js";
import type { Pattern } from "../pattern.js";
import type { Source } from "../source.js";
import { FULL_HEADER, readHeader } from "./header.js";
import { cornerOf, isBareRLE, readPreamble, statedFrame } from "./preamble.js";
import { readShape } from "./shape.js";

const RULE_FILE = /^[ \t]*@RULE\b/m;

export function readRLE({ text, lines, options }: Source): Pattern {
  let headerAt: number | undefined;
  const preamble = readPreamble(lines, readHeader, ({ size }) => {
    // A title, or a comment that lost its mark, may stand above a full header.
    headerAt ??= size || isBareRLE(text.slice(lines.start)) ? -1 : text.search(FULL_HEADER);
    return lines.start < headerAt;
  });
  const { comments, generation, size, start } = preamble;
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
  const runs = readShape(lines, start, { left, top, height: size?.[1] ?? 0, rule: fileRule, maxLeaves, comments });
  const shape = isNear ? runs.shape : translate(runs.shape, corner[0], corner[1]);
  // Whatever follows the cells is a comment, with or without a mark.
  for (const after = new Lines(text.slice(runs.end, ruleFileAt).trim()); after.next(); ) {
    comments.push(`#C ${after.line.replace(/^(#[CcD]?(\s|$)|!\s?)/, "")}`);
  }
  const frame = grid ? undefined : statedFrame(preamble);
  return { shape, rule, grid, frame, generation, info: readInfo(comments).info };
}
