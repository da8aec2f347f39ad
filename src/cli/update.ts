// Changing a file that other commands may be changing too.
//
// As in git, the draft is also the lock. It has one name, so only one command at a time can make it, and renaming it
// both replaces the file and lets the next command in. A draft that a killed command left is removed by the next.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beside, type Content, copyAccess, endOfLinks } from "./save.js";

const RETRY_MS = 20;
/** A draft is taken to be abandoned once it has been watched for this long. Clocks on a shared disk may disagree. */
const ABANDONED_MS = 3000;

/** Replaces a file, whole or not at all, unless there is no content. No other update comes between the two steps. */
export async function update(link: string, contentOf: () => Promise<Content | undefined>): Promise<void> {
  const path = endOfLinks(link);
  const draft = beside(path, `.wasm-life-${createHash("sha256").update(basename(path)).digest("hex").slice(0, 16)}`);
  // A lost draft may mean that saves on this disk are slow. Two commands would then take each other's for ever.
  for (let patience = ABANDONED_MS; ; patience *= 2) {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    const file = await claim(draft, patience, old?.mode);
    // A command that was suspended may find that its draft was taken for abandoned. It then starts again.
    const isOwn = (): boolean => fs.lstatSync(draft, { throwIfNoEntry: false })?.ino === fs.fstatSync(file).ino;
    try {
      const content = await contentOf();
      if (content === undefined) return;
      fs.writeFileSync(file, content);
      fs.fsyncSync(file);
      if (!isOwn()) continue;
      // Another user's file may so change hands, since a kill could cut short a write in place.
      if (old) copyAccess(old, draft);
      return fs.renameSync(draft, path);
    } finally {
      if (isOwn()) fs.rmSync(draft);
      fs.closeSync(file);
    }
  }
}

/** Makes the draft as soon as there is none, and gives its descriptor. */
async function claim(draft: string, patience: number, mode?: number): Promise<number> {
  for (let watched = { version: "", since: 0 }; ; await sleep(RETRY_MS)) {
    try {
      return fs.openSync(draft, "wx", mode);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const other = fs.lstatSync(draft, { throwIfNoEntry: false });
    const version = `${other?.ino} ${other?.mtimeMs}`;
    if (version !== watched.version) watched = { version, since: performance.now() };
    else if (performance.now() - watched.since > patience) fs.rmSync(draft, { force: true });
  }
}
