// The signals that ask a program to end: Ctrl-C, `kill`, and a terminal that has closed.
import { constants } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";

export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** What a shell reports for a program that the signal ended. */
export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

export class Interruption extends Error {
  readonly signal: NodeJS.Signals;

  constructor(signal: NodeJS.Signals) {
    super(signal === "SIGINT" ? "Interrupted." : `Interrupted by ${signal}.`);
    this.signal = signal;
  }
}

/** Runs work that a signal aborts with an `Interruption`, instead of ending the process. */
export async function withSignals<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => controller.abort(new Interruption(name));
  for (const name of ENDING_SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    // Signals come in pairs: npx repeats Ctrl-C, and a shell repeats SIGHUP. The second must not cut off the report.
    if (!controller.signal.aborted) for (const name of ENDING_SIGNALS) process.off(name, interrupt);
  }
}

/** Throws if a signal has come, even one that is still waiting behind synchronous work. */
export async function stopIfSignalled(signal: AbortSignal): Promise<void> {
  // The event loop looks for signals once between two turns, but not always before the first.
  await nextTurn();
  await nextTurn();
  signal.throwIfAborted();
}
