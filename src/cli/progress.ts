// A bar on standard error while long work goes on.
import { Worker } from "node:worker_threads";
import { WORKER_TEXT } from "../../build/bar-worker-text.js";
import type { BarJob } from "./bar-worker.js";

/** Work that is over by then shows no bar. */
const QUIET_MS = 300;

type OnProgress = (progress: { fraction: number }) => void;

/** Shows a bar, if standard error is a terminal. The work need not pause, nor say how far it has come. */
export async function withBar<T>(label: string, work: (onProgress: OnProgress) => T | Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work(() => {});
  const job: BarJob = { label, began: Date.now(), quietTime: QUIET_MS };
  // The work matters more than its bar, so a failure to draw one is ignored.
  const bar = new Worker(WORKER_TEXT, { eval: true, workerData: job }).on("error", () => {});
  try {
    return await work(({ fraction }) => bar.postMessage(fraction));
  } finally {
    await bar.terminate();
    if (Date.now() - job.began >= QUIET_MS) process.stderr.write("\r\x1b[K");
  }
}
