// Undoes what a chat or a web page does to a pattern of any format.
import { isComment } from "./info.js";
import { type Source, sourceOf } from "./source.js";

const FENCE = /^[ \t]*(```+|~~~+)/m;
/** A word after the fence names a language, unless it could be cells or the x of a header. */
const LANGUAGE = /^[ \t]*(?![boOAXx]+\b)[A-Za-z]+(?=\s)/;

/**
 * The pattern in a Markdown code fence, at the same line numbers and with any comments above, and the text around it.
 * A fence below a pattern, or with none in it, is only part of the notes.
 */
export function unfenced(text: string, isPattern: (text: string) => boolean): [inside: string, around: string[]] {
  const found = text.includes("```") || text.includes("~~~") ? FENCE.exec(text) : null;
  if (!found || isPattern(text.slice(0, found.index))) return [text, []];
  const below = text.slice(found.index + found[0].length).replace(LANGUAGE, "");
  const [inside] = below.split(found[1], 1);
  if (!isPattern(inside) && isPattern(text)) return [text, []];
  const above = linesOf(text.slice(0, found.index));
  const comments = above.filter(isComment).map((line) => `${line}\n`);
  // Blank lines go first, where no format takes them for rows.
  const [gap] = /^([ \t]*(\r\n?|\n))?/.exec(inside) as RegExpExecArray;
  const blanks = "\n".repeat(above.length - 1 - comments.length) + gap;
  const around = [
    ...above.filter((line) => !isComment(line)),
    ...linesOf(below.slice(inside.length + found[1].length)),
  ];
  return [blanks + comments.join("") + inside.slice(gap.length), around.filter(Boolean)];
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}

/** Puts back the line breaks of a picture that is all on one line, as in ".O. ..O OOO". */
export function withRowBreaks(source: Source): Source {
  const { text, comments, line, body, options } = source;
  const last = line || (comments.at(-1) ?? "");
  // Spaces are not the dead cells where dots or zeros are. Two numbers are a cell of Life 1.06.
  if (!/^([.Oo*# ]+|[01 ]+)$/.test(last) || !/[.0]/.test(last) || /^\d+ +\d+$/.test(last)) return source;
  const rows = last.split(/ +/);
  const isPicture = body.trim() === line && rows.every((row) => row.length > 1 && row.length === rows[0].length);
  return isPicture ? sourceOf(text.slice(0, text.lastIndexOf(last)) + rows.join("\n"), options) : source;
}
