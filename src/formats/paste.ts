// Undoes what a chat or a web page does to a pattern of any format.
import { sourceOf } from "./source.js";

const FENCE = /^[ \t]*(```+|~~~+)/m;
/** A word after the fence names a language, unless it could be cells or the x of a header. */
const LANGUAGE = /^[ \t]*(?![boOAXx]+\b)[A-Za-z]+(?=\s)/;

/**
 * What a Markdown code fence holds, at the same line numbers, and the lines of text around it.
 * @param isPattern Whether the text above a fence is a pattern. That fence is then only part of its notes.
 */
export function unfenced(text: string, isPattern: (text: string) => boolean): [inside: string, around: string[]] {
  const found = text.includes("```") || text.includes("~~~") ? FENCE.exec(text) : null;
  const above = text.slice(0, found?.index);
  if (!found || isPattern(above)) return [text, []];
  const below = text.slice(found.index + found[0].length).replace(LANGUAGE, "");
  const end = `${below}${found[1]}`.indexOf(found[1]);
  const around = `${above}\n${below.slice(end + found[1].length)}`.split(/[\r\n]+/).map((line) => line.trim());
  return [above.replace(/[^\r\n]+/g, "") + below.slice(0, end), around.filter(Boolean)];
}

/** Puts back the line breaks of a picture that is all on one line, as in ".O. ..O OOO". */
export function withRowBreaks(text: string): string {
  const { comments, line, body } = sourceOf(text);
  const last = line || (comments.at(-1) ?? "");
  // Spaces are not the dead cells where dots or zeros are. Two numbers are a cell of Life 1.06.
  if (!/^([.Oo*# ]+|[01 ]+)$/.test(last) || !/[.0]/.test(last) || /^\d+ +\d+$/.test(last)) return text;
  const rows = last.split(/ +/);
  const isPicture = body.trim() === line && rows.every((row) => row.length > 1 && row.length === rows[0].length);
  return isPicture ? text.slice(0, text.lastIndexOf(last)) + rows.join("\n") : text;
}
