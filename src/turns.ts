// Doing a long job between turns of the event loop.
import type { Pause, Pausing } from "./pausing.js";

const TURN_MILLISECONDS = 4;
/** For hosts whose clock stands still while code runs, such as Cloudflare Workers. */
const TURN_WORK = 10_000_000;

/**
 * Does a job, and gives the event loop a turn every few milliseconds and whenever the job waits. On abort it leaves
 * the job, even one that is waiting, and rejects with the signal's reason.
 */
export async function finishAsync<Result>(
  job: Pausing<Result>,
  signal?: AbortSignal,
  beforeTurn?: () => void,
): Promise<Result> {
  let wake: (() => void) | undefined;
  const onAbort = (): void => wake?.();
  const turnAt = (pause: Pause): Promise<unknown> =>
    typeof pause === "number"
      ? nextTask()
      : new Promise<void>((resolve, reject) => {
          wake = resolve;
          pause.then(() => resolve(), reject);
        });

  signal?.addEventListener?.("abort", onAbort);
  try {
    // Even the shortest job takes a turn, or a loop of them would starve the event loop.
    for (let pause: Pause = 0; !signal?.aborted; ) {
      await turnAt(pause);
      if (signal?.aborted) break;
      const step = workUntilTurn(job);
      if (step.done) return step.value;
      pause = step.value;
      beforeTurn?.();
    }
    throw signal.reason;
  } finally {
    signal?.removeEventListener?.("abort", onAbort);
    job.return(undefined as Result);
  }
}

function workUntilTurn<Result>(job: Pausing<Result>): IteratorResult<Pause, Result> {
  const end = performance.now() + TURN_MILLISECONDS;
  for (let work = 0; ; ) {
    const step = job.next();
    if (step.done || typeof step.value !== "number") return step;
    work += step.value;
    if (work >= TURN_WORK || performance.now() >= end) return step;
  }
}

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/**
 * Settles once the event loop has gone round. Timers and `setImmediate` would not do: a test's fake timers hold them
 * back for ever, and browsers delay a chain of timers by 4 ms each.
 */
function nextTask(): Promise<unknown> {
  // On workerd, a message arrives without letting any timer run.
  const { scheduler } = globalThis as { scheduler?: { wait?(milliseconds: number): Promise<void> } };
  if (scheduler?.wait) return scheduler.wait(0);
  // Jest's jsdom has no MessageChannel, but compiling settles in a task of its own too. Some hosts forbid it.
  if (!globalThis.MessageChannel) {
    return WebAssembly.compile(new Uint8Array(EMPTY_MODULE)).catch(() => new Promise((resolve) => setTimeout(resolve)));
  }
  // A new channel each time, since Node delivers up to a thousand messages of one before it looks at its timers.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
