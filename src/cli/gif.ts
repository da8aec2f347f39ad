// A GIF is drawn on a thread of its own. One large frame takes seconds, in which the main thread must hear Ctrl-C.

import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { faultOf } from "../faults.js";
import { Life } from "../index.js";
import { Aging, toGIF } from "../render/index.js";
import type { Options } from "./options.js";
import { styleOf } from "./style.js";

const DEFAULT_FRAMES = 100;

interface Job {
  readonly board: unknown;
  readonly options: Options;
}

export async function gifOf(life: Life, options: Options, signal?: AbortSignal): Promise<Uint8Array> {
  const job: Job = { board: life.toJSON(), options };
  // The command is built as one file, so the thread starts in main.ts too, and needs no second copy of the library.
  const thread = new Worker(new URL(import.meta.url), { workerData: job });
  try {
    const [bytes] = await once(thread, "message", { signal });
    return bytes;
  } finally {
    await thread.terminate();
  }
}

/** The thread's side. */
export async function drawGIF(): Promise<void> {
  const { board, options }: Job = workerData;
  const life = Life.fromJSON(board);
  const { frames = DEFAULT_FRAMES, stride = 1n, delay, trails } = options;
  const aging = trails ? agingOf(trails) : undefined;
  // The first and last frames tell nearly enough how large the animation is.
  const last = options.region || !frames ? life : life.clone().run(BigInt(frames - 1) * stride);
  const bytes = await toGIF(life, { ...styleOf([life, last], options), frames, stride, delay, aging });
  parentPort?.postMessage(bytes, [bytes.buffer]);
}

/** Its option `frames` is not the flag of that name. */
function agingOf(trails: number): Aging {
  try {
    return new Aging({ frames: trails });
  } catch (cause) {
    throw new Error(`--trails ${faultOf(cause).problem}`, { cause });
  }
}
