// Writing a file without risk to the one that it replaces.
//
// write-file-atomic and atomically do not fit: both take a write that a full disk cut short for a whole one, and put it
// in the old file's place.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, format, isAbsolute, parse, sep } from "node:path";
import { writeToPipe } from "./named-pipe.js";
import { stopIfSignalled } from "./signals.js";

export type Content = string | Uint8Array;

/** Fails now, as `save` would after a long run. */
export function checkWritable(path: string): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error("it is a folder.");
  if (!path || path.endsWith("/") || path.endsWith(sep)) throw new Error("it is not the name of a file.");
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  // Even a file that may be written is replaced by a new one in its folder.
  if (!existing || existing.isFile()) fs.accessSync(dirname(endOfLinks(path)), fs.constants.W_OK);
}

/** A file is replaced whole or not at all. A pipe or a device is written to. */
export async function save(path: string, content: Content, signal: AbortSignal): Promise<void> {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (!existing || existing.isFile()) await replace(endOfLinks(path), existing, content, signal);
  else if (existing.isFIFO()) await writeToPipe(path, content, signal);
  else await writeFile(path, content, { signal });
}

/** Makes a file that does not exist yet, and leaves none if it cannot write all of it. */
export function create(path: string, content: Content, mode?: number): void {
  const file = fs.openSync(path, "wx", mode);
  try {
    fs.writeFileSync(file, content);
    fs.fsyncSync(file);
  } catch (error) {
    fs.rmSync(path);
    throw error;
  } finally {
    fs.closeSync(file);
  }
}

/** Unlike `join`, this leaves `..` to the system, which knows where it leads after a link. */
export function beside(path: string, name: string): string {
  return format({ ...parse(path), base: name });
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. `stat` has refused any loop. */
export function endOfLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = fs.readlinkSync(path);
  return endOfLinks(isAbsolute(target) ? target : beside(path, target));
}

async function replace(path: string, old: fs.Stats | undefined, content: Content, signal: AbortSignal): Promise<void> {
  const draft = beside(path, `.wasm-life-${randomUUID()}`);
  create(draft, content, old?.mode);
  try {
    await stopIfSignalled(signal);
    if (!old || copyAccess(old, draft)) return fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  // Only writing in place keeps another user's file theirs. The draft has shown that there is room.
  fs.writeFileSync(path, content, { flush: true });
}

/** Gives the draft the old file's owner, group and mode, and says whether that was allowed. */
export function copyAccess({ uid, gid, mode }: fs.Stats, draft: string): boolean {
  const made = fs.statSync(draft);
  try {
    if (made.uid !== uid || made.gid !== gid) fs.chownSync(draft, uid, gid);
    if (made.mode !== mode) fs.chmodSync(draft, mode);
    return true;
  } catch {
    return false;
  }
}
