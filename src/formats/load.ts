// Sources that take time to read. Blob and Response are known by their members and never named, because in Node
// merely touching those globals loads large modules.

import { kindOf, mismatch } from "../arguments.js";
import { LimitError } from "../errors.js";
import { errorOf } from "../faults.js";
import { PatternError } from "./pattern-error.js";
import { bytesOf, checkInputSize, decode, isGzip } from "./text.js";

/** A browser inflates all that it is handed at once, up to a thousandfold, before the limit can be checked. */
const GZIP_SLICE = 2 ** 16;
/** A server may compress a file that is compressed already. */
const MAX_GZIP_DEPTH = 2;
/** Output this large, at this many times the input, is a bomb if the file's last four bytes say so. */
const SUSPECT_SIZE = 2 ** 24;
const SUSPECT_RATIO = 20;

/** The text of a source, with any gzip undone. */
export async function loadText(source: string | Uint8Array | ArrayBufferLike | Blob | Response): Promise<string> {
  if (typeof source === "string") return source;
  if (/^(Blob|File)$/.test(kindOf(source)) && !(source as Blob).arrayBuffer) return readFile(source as Blob);
  const bytes = bytesOf(source) ?? (await readBody(source));
  // Nothing is awaited before the caller's bytes have been decoded or copied, since they may change afterwards.
  return decode(isGzip(bytes) ? await unzipped(bytes) : bytes);
}

/** The bytes with any gzip undone. */
export async function unzipped(content: Uint8Array): Promise<Uint8Array> {
  let bytes = content;
  for (let depth = 0; isGzip(bytes); depth++) {
    if (depth === MAX_GZIP_DEPTH) throw new PatternError(`The file is gzipped more than ${depth} times over.`, 1);
    bytes = await gunzip(bytes);
  }
  return bytes;
}

/** A File of jsdom has no method of its own to read it. */
function readFile(file: Blob): Promise<string> {
  checkInputSize(file.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

async function readBody(source: unknown): Promise<Uint8Array> {
  const holder = source as Partial<Blob & Response> | null | undefined;
  if (typeof holder?.arrayBuffer !== "function") {
    throw errorOf(TypeError, mismatch("source", source, "a string, bytes, a Blob or a Response"));
  }
  if (holder.ok === false) {
    const status = `${holder.status} ${holder.statusText}`.trim();
    throw new PatternError(`The response has status ${status}, so it holds no pattern.`, 1);
  }
  if (holder.bodyUsed) throw new TypeError("The body of the response has been read already.");
  checkInputSize(holder.size ?? 0);
  return holder.body?.getReader ? drain(holder.body) : (bytesOf(await holder.arrayBuffer()) as Uint8Array);
}

async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  // The copy is safe from the caller's later changes. A failure shows on the reading side as well.
  feed(writable.getWriter(), bytes.slice()).catch(() => {});
  // The stated size would be garbage in a file that is cut short, so it is believed only once the output agrees.
  const statedSize = bytes.subarray(-4).reduceRight((size, byte) => size * 256 + byte, 0);
  const suspect = Math.max(SUSPECT_SIZE, SUSPECT_RATIO * bytes.length);
  try {
    return await drain(readable, (size) => checkInputSize(size > suspect ? Math.max(size, statedSize) : size));
  } catch (error) {
    if (error instanceof LimitError) throw error;
    // Browsers stop after one member, and say so only in the words of their error.
    const cause = /(after|past) (the )?end/.test(String(error))
      ? "has padding or several members, which this host cannot read; unpack it, or gzip it again"
      : "is damaged or cut short";
    throw new PatternError(`The gzip data ${cause}.`, 1);
  }
}

async function feed(writer: WritableStreamDefaultWriter<BufferSource>, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  for (let start = 0; start < bytes.length; start += GZIP_SLICE) {
    await writer.write(bytes.subarray(start, start + GZIP_SLICE));
  }
  await writer.close();
}

/** Reads a stream to its end, or stops it at the limit. */
async function drain(stream: ReadableStream<Uint8Array>, checkSize = checkInputSize): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      size += read.value.length;
      checkSize(size);
      chunks.push(read.value);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
