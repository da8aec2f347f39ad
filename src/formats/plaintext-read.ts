// Plaintext (.cells) files, and bare pictures. Every line that is no comment is a row, even an empty one.
import type { Rule } from "../rules/rule.js";
import { ShapeBuilder } from "../tree/builder.js";
import type { PatternInfo } from "../types.js";
import { resolveRule } from "./fields.js";
import { addComment, isComment } from "./info.js";
import { Lines } from "./lines.js";
import type { Pattern } from "./pattern.js";
import { addRow } from "./picture.js";

export function readPlaintext(lines: Lines, ruleOverride?: Rule): Pattern {
  const builder = new ShapeBuilder();
  const info: PatternInfo = { comments: [] };
  const isDrawnInHashes = !/[^#.\s]/.test(lines.text);
  const { hasDots, indent } = survey(new Lines(lines.text));
  // Among dots an X is alive. Without them, X and O could each stand for either state.
  const stray = isDrawnInHashes ? /[^#. ]/ : hasDots ? /[^.Oo*Xx ]/ : /[^Oo* ]/;
  lines.nextFilled();
  const isCellsFile = lines.line[0] === "!";
  let y = 0;
  do {
    const { line, raw } = lines;
    if (!isDrawnInHashes && isComment(line)) {
      // A row of hashes among other cells is neither clearly a comment nor clearly a row.
      if (/^#+$/.test(line) && (y || line !== "#"))
        throw lines.unexpected("a row of . and O, or a comment that starts with !");
      addComment(info, line);
    } else {
      // Where dots are the dead cells, spaces only indent the row or spread it out.
      const isSpread = hasDots && (isCellsFile || !/\S\S/.test(line));
      const row = hasDots ? line : raw.slice(indent);
      addRow(builder, row.replace(/\s/g, isSpread ? "" : " "), 0, y++, stray, lines);
    }
  } while (lines.next());
  return { shape: builder.build(), rule: resolveRule(undefined, ruleOverride).rule, generation: 0n, info };
}

/** Whether any row has a dot; if none has, the indentation that all rows share. */
function survey(lines: Lines): { hasDots: boolean; indent: number } {
  let indent = Infinity;
  while (lines.nextFilled()) {
    if (isComment(lines.line)) continue;
    if (lines.line.includes(".")) return { hasDots: true, indent: 0 };
    indent = Math.min(indent, lines.raw.search(/\S/));
  }
  return { hasDots: false, indent };
}
