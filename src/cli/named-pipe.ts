// A plain write to a pipe waits for its reader in a way that no signal can end, and that even holds up `process.exit`.
import { constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

const RETRY_MS = 20;

export async function writeToPipe(path: string, content: string | Uint8Array, signal: AbortSignal): Promise<void> {
  const pipe = new Socket({ fd: await openOnceRead(path, signal), readable: false, signal });
  await finished(pipe.end(content));
}

async function openOnceRead(path: string, signal: AbortSignal): Promise<number> {
  for (;;) {
    try {
      return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
    } catch (error) {
      const hasNoReader = (error as NodeJS.ErrnoException).code === "ENXIO";
      if (!hasNoReader) throw error;
    }
    await sleep(RETRY_MS, undefined, { signal });
  }
}
