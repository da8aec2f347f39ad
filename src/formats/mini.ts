// The files that `wasm-life/mini` reads: RLE and plaintext, of two states. It has the readers of read.ts without their
// quadtrees and rules, and refuses any text that read.ts could take in another way.
import { isBytes, kindOf, mismatch } from "../arguments.js";
import { errorOf, type Fault, plainFault } from "../faults.js";
import type { ParsedRule } from "../rules/rule.js";
import { parseSimpleFileRule } from "../rules/simple.js";
import type { Rect } from "../types.js";
import { SETTING } from "./info.js";
import { Lines } from "./lines.js";
import { HEADER_KEYS, isDrawnInHashes, PICTURE_ROW, readPicture, readPlacement } from "./plaintext/picture.js";
import { HEADER_IN_LINE } from "./rle/headerless.js";
import { cornerOf, HEADER, type Header, isBareRLE, readPreamble, statedFrame } from "./rle/preamble.js";
import { readRuns } from "./rle/runs.js";
import { sourceOf } from "./source.js";

/** A header as programs write it. To find a remark or cells on its line, a reader must know every notation of rules. */
const PLAIN_HEADER = /^x *= *(\d+)[ ,]+y *= *(\d+)(?:[ ,]+rule *= *(\S+))?$/i;

/** Is called with each run of live cells. The length is 1 if it is left out. */
export type RunVisitor = (x: number, y: number, length?: number) => void;

/** What a file holds besides its cells. */
export interface MiniPattern extends ParsedRule {
  /** How far the cells and the frame are to be moved. */
  readonly position: bigint[];
  readonly frame?: Rect<bigint>;
  readonly generation: bigint;
}

/** Finds the format of a file. The result reads it afresh at each call, so no cells need be stored. */
export function readerOf(file: unknown): (visit: RunVisitor) => MiniPattern {
  const decoded = isBytes(file) || kindOf(file) === "ArrayBuffer" ? new TextDecoder().decode(file as Uint8Array) : file;
  if (typeof decoded !== "string") throw errorOf(TypeError, mismatch("source", file, "a string or bytes"));
  const { text, comments, line, body, lines } = sourceOf(decoded.replace(/^\ufeff/, ""));
  const lastComment = comments.at(-1) ?? "";
  const isRLE = HEADER.test(line) || (isBareRLE(line) && lastComment.search(HEADER_IN_LINE) < 0);
  // The spaces in a picture of one line may stand for line breaks.
  const isOneLine = body.trim() === line && (line || lastComment).includes(" ");
  if (!isRLE && (isOneLine || !(PICTURE_ROW.test(line) || isDrawnInHashes(text)))) refuse(lines, line);
  return (visit) => (isRLE ? readRLE : readPlaintext)(new Lines(text), visit);
}

function readRLE(lines: Lines, visit: RunVisitor): MiniPattern {
  const { text } = lines;
  const preamble = readPreamble(lines, readPlainHeader);
  const { comments, generation, size, start } = preamble;
  const refuseMarked = (comment: string, mark = /^#r/i): void => {
    if (mark.test(comment)) refuse(lines, comment);
  };
  // A comment may name another format or, unless the header does, a rule.
  for (const comment of comments) refuseMarked(comment, preamble.rule ? /^#(mcell|life)/i : /^#(mcell|life|r)/i);
  if (text.includes("@RULE", start)) refuse(lines, "@RULE");
  const { rule, grid } = parseSimpleFileRule(preamble.rule);
  readRuns(lines, start, size?.[1] ?? 0, {
    addRun: visit,
    addComment: refuseMarked,
    advise: adviseFullClass,
  });
  return { rule, grid, generation, position: cornerOf(preamble, grid), frame: statedFrame(preamble) };
}

function readPlainHeader(lines: Lines): Header {
  const [, x, y, rule] = PLAIN_HEADER.exec(lines.line) ?? refuse(lines, lines.line);
  return { size: [Number(x), Number(y)], rule };
}

function readPlaintext(lines: Lines, visit: RunVisitor): MiniPattern {
  const { frame, comments } = readPicture(lines, { addCell: visit }, adviseFullClass);
  const settings = new Map<string, string>();
  for (const comment of comments) {
    const [, key, value] = SETTING.exec(comment) ?? [];
    const addsToSetting = settings.has(key) || (key === "continued" && settings.size);
    // The other formats of pictures are known by their comments, which start with #.
    if (comment[0] === "#" || key === "file" || addsToSetting) refuse(lines, comment);
    if (HEADER_KEYS.includes(key)) settings.set(key, value);
  }
  return { ...parseSimpleFileRule(settings.get("rule")), ...readPlacement(lines.text, settings), frame };
}

function refuse({ text }: Lines, found: string): never {
  throw new Lines(text).seek(text.indexOf(found)).unexpected("plain RLE or plaintext", found, adviseFullClass);
}

function adviseFullClass(problem: string): Fault {
  return plainFault(`${problem} For other formats and states, import from "wasm-life".`);
}
