// A search on the disk, which is the JSON of its result.
import { statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { checkResult } from "../census/check-result.js";
import type { SearchResult } from "../census/index.js";
import { decode } from "../formats/text.js";
import { attempt } from "./errors.js";
import { nameOfFile, readBytes } from "./input.js";
import { checkWritable } from "./save.js";
import { jsonOf } from "./text.js";
import { update } from "./update.js";

/** What a file holds, which has yet to be checked. */
export function readJSON(file: string): Promise<unknown> {
  return attempt(`Cannot read ${nameOfFile(file)}`, async () => parse(await readBytes(file), "it"));
}

function parse(bytes: Uint8Array, name: string): unknown {
  const text = decode(bytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${name} is ${text ? "not JSON, or is cut short" : "empty"}.`);
  }
}

/**
 * Replaces the search in a file with what `change` makes of it, unless that is nothing. A file that is absent or empty
 * holds no search, and one that holds anything else is refused.
 */
export function updateSearch(
  path: string,
  change: (saved: SearchResult | undefined) => SearchResult | undefined,
): Promise<void> {
  return attempt(`Cannot write ${path}`, async () => {
    checkWritable(path);
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error("it is not an ordinary file.");
    await update(path, async () => {
      const isEmpty = !statSync(path, { throwIfNoEntry: false })?.size;
      const result = change(
        isEmpty ? undefined : checkResult("what it holds", parse(await readBytes(path), "what it holds")),
      );
      return result && (/\.gz$/i.test(path) ? gzipSync(jsonOf(result)) : jsonOf(result));
    });
  });
}
