// From what the caller holds to the text of a file.
import { isBytes, kindOf } from "../arguments.js";
import { LimitError, PatternError } from "../errors.js";

/** The most bytes or characters that are read or written: half of V8's longest string. */
const MAX_TEXT = 2 ** 28;

export function checkInputSize(size: number): void {
  if (size > MAX_TEXT) throw new LimitError(`The file holds ${size} bytes or more; the limit is ${MAX_TEXT}.`);
}

export function checkOutputSize(format: string, size: number | bigint): void {
  if (size > MAX_TEXT) throw tooLargeFor(format, `takes ${size} characters or more; the limit is ${MAX_TEXT}`);
}

export function tooLargeFor(format: string, reason: string): LimitError {
  const advice = format === "macrocell" ? "" : " Use toMacrocell.";
  return new LimitError(`As ${format}, the pattern ${reason}.${advice}`);
}

/** A view of the source, if it is bytes. */
export function bytesOf(source: unknown): Uint8Array | undefined {
  if (isBytes(source)) return new Uint8Array(source.buffer, source.byteOffset, source.length);
  return kindOf(source) === "ArrayBuffer" ? new Uint8Array(source as ArrayBuffer) : undefined;
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function decode(bytes: Uint8Array): string {
  checkInputSize(bytes.length);
  if (isGzip(bytes)) throw new PatternError("The file is gzipped; open it with await Life.load(bytes).", 1);
  // A pattern file starts with an ASCII character, so a zero byte shows UTF-16 even without a byte-order mark.
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

/** Drops a byte-order mark, also one that was read as Latin-1, and the padding that DOS left at the end. */
export function withoutMarks(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\x1a" || text[end - 1] === "\0") end--;
  return text.slice(text.startsWith("ï»¿") ? 3 : 0, end);
}
