// Plaintext (.cells) files and bare pictures, under any rule.
import { ShapeBuilder } from "../../quadtree/builder.js";
import { translate, translateRect } from "../../quadtree/translate.js";
import type { Pattern } from "../pattern.js";
import { adviseSymbols } from "../row-characters.js";
import { readComments, type Source } from "../source.js";
import { HEADER_KEYS, readPicture, readPlacement } from "./picture.js";

export function readPlaintext(source: Source): Pattern {
  const { text, lines, options } = source;
  const builder = new ShapeBuilder(options.maxLeaves);
  const { frame, width, comments } = readPicture(lines, builder, adviseSymbols);
  const doubtful = comments.find((line) => line.length === width && looksDrawn(line));
  if (doubtful) {
    throw lines
      .seek(text.indexOf(doubtful))
      .unexpected("a row of . and O, or a comment that starts with !", doubtful, adviseSymbols);
  }
  const pattern = readComments(source, comments, { keys: HEADER_KEYS });
  const { position, generation } = readPlacement(text, pattern.settings);
  const [dx, dy] = position;
  const shape = translate(builder.build(), dx, dy);
  return { ...pattern, shape, frame: translateRect(frame, dx, dy), generation };
}

/** Whether what would be a comment is mostly dots and hashes, as a row in other characters might be. */
function looksDrawn(line: string): boolean {
  return /^#\S+$/.test(line) && line.includes(".") && 2 * line.replace(/[^#.]/g, "").length > line.length;
}
