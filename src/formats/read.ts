// Finds the format of a file, and reads it.
import { advised } from "../faults.js";
import { readApgcode } from "./apgcode/read.js";
import { isDblife, readDblife } from "./dblife/read.js";
import { readDrawing } from "./drawing/read.js";
import { isKata, readKata } from "./kata/read.js";
import { isUnsignedLife, LIFE_SIGNATURE, readLife105 } from "./life105/read.js";
import type { Advise } from "./lines.js";
import { readMacrocell } from "./macrocell/read.js";
import { isMatrixRow, isSheet, readJSONMatrix, readMatrix } from "./matrix/read.js";
import { readMCell } from "./mcell/read.js";
import { unfenced, withRowBreaks } from "./paste.js";
import type { Pattern, ReadOptions } from "./pattern.js";
import { isDrawnInHashes, PICTURE_ROW } from "./plaintext/picture.js";
import { readPlaintext } from "./plaintext/read.js";
import { hasHeader } from "./rle/header.js";
import { isHeaderless, readHeaderless } from "./rle/headerless.js";
import { readRLE } from "./rle/read.js";
import { adviseSymbols } from "./row-characters.js";
import { type Source, sourceOf } from "./source.js";
import { textOf } from "./text.js";

type Format = { matches(source: Source): boolean; read(source: Source): Pattern };

/** The first that matches reads the file. */
const FORMATS: readonly Format[] = [
  // These say what they are, by a signature or a header.
  { matches: ({ comments }) => comments.some((line) => /^#MCell/i.test(line)), read: readMCell },
  { matches: ({ line }) => /^\[M2\]/i.test(line), read: readMacrocell },
  { matches: ({ line }) => /^x[spq]\d+_/i.test(line), read: readApgcode },
  { matches: hasHeader, read: readRLE },
  { matches: ({ comments }) => comments.some((line) => LIFE_SIGNATURE.test(line)), read: readLife105 },
  // These are known by their characters, so a narrow kind comes before a wide one that would take it too.
  { matches: ({ text, line }) => !/[^#.\s]/.test(line) && isDrawnInHashes(text), read: readPlaintext },
  { matches: isKata, read: readKata },
  { matches: isHeaderless, read: readHeaderless },
  { matches: isSheet, read: readMatrix },
  { matches: isUnsignedLife, read: readLife105 },
  { matches: isDblife, read: readDblife },
  { matches: ({ line }) => PICTURE_ROW.test(line), read: readPlaintext },
  { matches: ({ line }) => /^\[\s*([["]|$)/.test(line), read: readJSONMatrix },
  { matches: ({ line }) => isMatrixRow(line), read: readMatrix },
  // The letters of states also spell words and draw pictures, so they need their "!".
  { matches: ({ body }) => /^[\d\s$.A-Xp-y]*[A-X][\d\s$.]*!/.test(body), read: readHeaderless },
];

export function readPattern(file: string | Uint8Array | ArrayBufferLike, options: ReadOptions = {}): Pattern {
  if (options.symbols !== undefined) return readDrawing(sourceOf(textOf(file), options));
  const [inside, around] = unfenced(textOf(file), (part) => formatOf(sourceOf(part)) !== undefined);
  const source = withRowBreaks(sourceOf(inside, options));
  const pattern = formatOf(source)?.read(source) ?? refuse(source);
  for (const line of around) pattern.info.comments.push(line);
  return pattern;
}

function formatOf(source: Source): Format | undefined {
  return FORMATS.find(({ matches }) => matches(source));
}

function refuse({ text, line, body, lines }: Source): never {
  lines.seek(text.length - body.length);
  if (line.startsWith("PK\x03\x04")) throw lines.error("The file is a zip archive; unpack it first.");
  if (line.includes("\0"))
    throw lines.error("The file is binary, or UTF-16 with no byte-order mark; save it as UTF-8.");
  if (line.startsWith("@RULE"))
    throw lines.error(advised("The file is a rule, not a pattern.", "asRule", "Give it as the rule option."));
  if (line[0] === "{") {
    const advise: Advise = (problem) => advised(problem, "fromJSON", "For a board saved as JSON, use Life.fromJSON.");
    throw lines.unexpected("a pattern", line, advise);
  }
  if (/\.(rle|cells|lif|mcl?|gz|csv|txt)$/i.test(line) && line === text.trim()) {
    throw lines.unexpected("a pattern's text, not its path or URL");
  }
  const below = lines.copy();
  if (/\p{L}/u.test(line) && below.nextFilled() && isMatrixRow(below.line)) {
    throw lines.unexpected('a row of 0 and 1; if it is a title or a heading, remove it or start it with "!"');
  }
  throw lines.unexpected(
    "RLE, plaintext, macrocell, Life 1.05 or 1.06, MCell, an apgcode, or a grid of 0 and 1",
    line,
    adviseSymbols,
  );
}
