const TURN_MILLISECONDS = 4;
/** For hosts whose clock stands still while code runs, such as Cloudflare Workers. */
const TURN_WORK = 10_000_000;

/** Tells a long job when to let the event loop have a turn, and gives it one. */
export class Turns {
  #lastTurn = performance.now();
  #work = 0;
  #channel: MessageChannel | undefined;

  isDue(work: number): boolean {
    this.#work += work;
    return this.#work >= TURN_WORK || performance.now() - this.#lastTurn >= TURN_MILLISECONDS;
  }

  async take(): Promise<void> {
    await new Promise((resolve) => this.#schedule(resolve));
    this.#lastTurn = performance.now();
    this.#work = 0;
  }

  close(): void {
    this.#channel?.port1.close();
  }

  /** Browsers delay a chain of timers by 4 ms each, so a timer is the last resort. */
  #schedule(resume: (value?: unknown) => void): void {
    if (globalThis.setImmediate) {
      globalThis.setImmediate(resume);
    } else if (globalThis.MessageChannel) {
      this.#channel ??= new MessageChannel();
      this.#channel.port1.onmessage = resume;
      this.#channel.port2.postMessage(0);
    } else {
      setTimeout(resume);
    }
  }
}
