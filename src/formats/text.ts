// From what the caller holds to the text of a file.

import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { isBytes, kindOf, mismatch } from "../arguments.js";
import { LimitError } from "../errors.js";
import { advised, errorOf, plainFault } from "../faults.js";
import { PatternError } from "./pattern-error.js";

/** The most bytes or characters that are read or written: half of V8's longest string. */
export const MAX_TEXT: number = 2 ** 28;
/** Long text is built in pieces of this many characters, which are few enough to pass as arguments. */
export const PIECE = 4096;

export function checkInputSize(size: number): void {
  if (size > MAX_TEXT) throw new LimitError(`The file holds ${size} bytes or more; the limit is ${MAX_TEXT}.`);
}

export function checkOutputSize(format: string, size: number | bigint): void {
  if (size > MAX_TEXT) throw tooLargeFor(format, `takes ${size} characters or more; the limit is ${MAX_TEXT}`);
}

export function tooLargeFor(format: string, reason: string): LimitError {
  const problem = `As ${format}, the pattern ${reason}.`;
  return errorOf(
    LimitError,
    format === "macrocell" ? plainFault(problem) : advised(problem, "macrocell", "Use toMacrocell."),
  );
}

/** The source as a Uint8Array, if it is bytes. */
export function bytesOf(source: unknown): Uint8Array | undefined {
  const view = /^(Shared)?ArrayBuffer$/.test(kindOf(source)) ? new Uint8Array(source as ArrayBuffer) : source;
  if (!isBytes(view)) return undefined;
  checkInputSize(view.length);
  // Browsers decode no buffer that is shared or can be resized, so those are copied.
  const isFixed = kindOf(view.buffer) === "ArrayBuffer" && !(view.buffer as { resizable?: boolean }).resizable;
  return isFixed ? new Uint8Array(view.buffer, view.byteOffset, view.length) : new Uint8Array(view);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** UTF-8, or UTF-16 with a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  if (isGzip(bytes)) throw new PatternError("The file is gzipped; open it with await Life.load(bytes).", 1);
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}

/** The text of a string or of bytes, without the padding that DOS left at the end. */
export function textOf(source: unknown): string {
  const bytes = bytesOf(source);
  const text = bytes ? decode(bytes) : source;
  if (typeof text !== "string") {
    throw errorOf(TypeError, mismatch("source", source, "a string or bytes; Life.load also takes a Blob or Response"));
  }
  checkInputSize(text.length);
  let end = text.length;
  while (text[end - 1] === "\x1a" || text[end - 1] === "\0") end--;
  return text.slice(text[0] === "\ufeff" ? 1 : 0, end);
}
