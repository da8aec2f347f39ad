import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { attempt } from "./errors.js";
import { stopIfSignalled } from "./signals.js";
import { printable } from "./text.js";

/** A write to a terminal blocks, so long text goes in pieces, with a look for Ctrl-C after each. */
const PIECE_BYTES = 2 ** 16;

/** Sends text to standard output, and settles once it has all been taken. */
export type Print = (text: string, signal?: AbortSignal) => Promise<void>;

/** A file or a pipe gets the text exactly, and a terminal gets nothing that it would obey. */
export function print(text: string, signal?: AbortSignal): Promise<void> {
  return attempt("Cannot write to standard output", async () => {
    // To a file, `process.stdout` reports success when a full disk has taken only a part.
    if (!((process.stdout as object) instanceof Socket)) return writeFileSync(process.stdout.fd, text);
    try {
      await sendInPieces(Buffer.from(process.stdout.isTTY ? printable(text) : text), signal);
    } catch (error) {
      // A reader such as `head` has all that it wants.
      if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
    }
  });
}

async function sendInPieces(bytes: Buffer, signal?: AbortSignal): Promise<void> {
  // A pipe's reader may never take the piece in hand.
  const aborted = new Promise((resolve) => signal?.addEventListener("abort", resolve));
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    await Promise.race([send(bytes.subarray(start, start + PIECE_BYTES)), aborted]);
    if (signal) await stopIfSignalled(signal);
  }
}

function send(bytes: Buffer): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(bytes, (error) => (error ? reject(error) : resolve())));
}
