// Finds the format of a file from its first line that is no comment.
import { mismatch } from "../arguments.js";
import type { Rule } from "../rules/rule.js";
import { readApgcode } from "./apgcode-read.js";
import { isComment } from "./info.js";
import { readLife105 } from "./life105-read.js";
import { Lines } from "./lines.js";
import { readMacrocell } from "./macrocell-read.js";
import type { Pattern } from "./pattern.js";
import { readPlaintext } from "./plaintext-read.js";
import { fullHeaderAt, isBareRLE, isHeader, readRLE } from "./rle-read.js";
import { bytesOf, checkInputSize, decode, withoutMarks } from "./text.js";

type Reader = (lines: Lines, ruleOverride?: Rule) => Pattern;

/** Reads a file of any format. `ruleOverride` replaces the file's rule, but not its grid. */
export function readPattern(source: string | Uint8Array | ArrayBuffer, ruleOverride?: Rule): Pattern {
  const text = withoutMarks(textOf(source));
  const pattern = readerFor(new Lines(text))(new Lines(text), ruleOverride);
  // A slice of a string keeps the whole of it alive, so the info is copied out.
  return { ...pattern, info: JSON.parse(JSON.stringify(pattern.info)) };
}

function textOf(source: unknown): string {
  if (typeof source === "string") {
    checkInputSize(source.length);
    return source;
  }
  const bytes = bytesOf(source);
  if (bytes) return decode(bytes);
  throw new TypeError(mismatch("source", source, "a string or bytes; Life.load also takes a Blob or Response"));
}

function readerFor(lines: Lines): Reader {
  const { text } = lines;
  if (text.includes(".") && !/[^#.\s]/.test(text)) return readPlaintext;
  let isSigned = false;
  let hasLife105Marks = false;
  while (lines.nextFilled() && isComment(lines.line)) {
    if (/^#MCell/i.test(lines.line)) throw lines.error("MCell files are not supported; save the pattern as RLE.");
    isSigned ||= /^#Life\s*1\.0/i.test(lines.line);
    hasLife105Marks ||= /^#([DPR]\b|N$)/.test(lines.line);
  }
  const { line } = lines;
  if (/^\[M2\]/i.test(line)) return readMacrocell;
  if (/^x[spq]\d+_/i.test(line)) return readApgcode;
  if (isHeader(line) || isBareRLE(text.slice(lines.start))) return readRLE;
  if (isSigned || /^[-+]?\d+\s+[-+]?\d+$/.test(line)) return readLife105;
  if (/^[.Oo*Xx\s]+$/.test(line))
    return hasLife105Marks || /^[ \t]*#P\s+-?\d/m.test(text) ? readLife105 : readPlaintext;
  if (/^[\d.O]+$/.test(line) && line.includes("O")) throw lines.error("dblife files are not supported.");
  if (line.startsWith("PK\x03\x04")) throw lines.error("The file is a zip archive; unpack it first.");
  if (/\.(rle|cells|lif|mc|gz)$/i.test(line) && line === text.trim()) {
    throw lines.unexpected("a pattern's text, not its path or URL");
  }
  // A web page is not a pattern, whatever it quotes.
  if (line[0] !== "<" && fullHeaderAt(text) >= 0) return readRLE;
  throw lines.unexpected("a pattern in RLE, plaintext, Life 1.05, Life 1.06 or macrocell format, or an apgcode");
}
