// Workers wait a moment after a run, so that a loop of runs starts them only once.
import type { Host, HostWorker } from "./host.js";

const IDLE_MILLISECONDS = 1000;
/** For all boards together. Each worker has a WebAssembly memory, of which Chromium allows 125. */
const MAX_THREADS = 64;

const idle = new Set<Thread>();
const busy = new Set<Thread>();

export function threadsToSpare(): number {
  return MAX_THREADS - busy.size;
}

export class Thread {
  readonly worker: HostWorker;
  #onDeath: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(host: Host) {
    this.worker = host.spawn(() => {
      idle.delete(this);
      this.#onDeath?.();
    });
  }

  static hire(host: Host, onDeath: () => void): Thread {
    const [thread = new Thread(host)] = idle;
    idle.delete(thread);
    busy.add(thread);
    clearTimeout(thread.#timer);
    thread.#onDeath = onDeath;
    thread.worker.ref?.();
    return thread;
  }

  release(): void {
    this.#leave();
    idle.add(this);
    this.worker.unref?.();
    // Only ending a worker gives back its memory for certain.
    this.#timer = setTimeout(() => this.end(), IDLE_MILLISECONDS);
    this.#timer.unref?.();
  }

  end(): void {
    this.#leave();
    this.worker.terminate();
  }

  #leave(): void {
    idle.delete(this);
    busy.delete(this);
    this.#onDeath = undefined;
  }
}
