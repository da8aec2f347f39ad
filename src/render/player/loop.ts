// Play: in each frame, how many generations are due.

/** Generations a second. */
export const DEFAULT_SPEED = 15;
/** In milliseconds, on most screens. */
const FRAME = 16;
/** Time that was lost beyond this, as in a hidden tab, is not made up. */
const LONGEST_GAP = 250;

/** It may do fewer generations than are due. If it gives a promise, play waits for that. */
type Work = (generations: number) => Promise<unknown> | undefined;

/** Nothing should start to play unasked for a visitor who has asked for less motion. */
export function mayAutoplay(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Loop {
  /** Generations a second. At Infinity, work is due in every frame. */
  speed = DEFAULT_SPEED;
  readonly #work: Work;
  #isPlaying = false;
  #isInSight = false;
  #isRunning = false;
  #holds = 0;

  constructor(work: Work) {
    this.#work = work;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  set isPlaying(plays: boolean) {
    this.#isPlaying = plays;
    this.#wake();
  }

  get isHeld(): boolean {
    return this.#holds > 0;
  }

  /** Play goes on only while this element is in sight, and until the signal is aborted. */
  watch(element: Element, signal?: AbortSignal): void {
    let isOnScreen = false;
    const look = (): void => {
      this.#isInSight = isOnScreen && !document.hidden;
      this.#wake();
    };
    const observer = new IntersectionObserver((entries) => {
      isOnScreen = entries[entries.length - 1].isIntersecting;
      look();
    });
    observer.observe(element);
    document.addEventListener("visibilitychange", look, { signal });
    signal?.addEventListener("abort", () => observer.disconnect());
  }

  /** Has play wait, as for a stroke. Call the result once to let it go on. */
  hold(): () => void {
    this.#holds++;
    return () => {
      this.#holds--;
      this.#wake();
    };
  }

  get #isAwake(): boolean {
    return this.#isPlaying && this.#isInSight && !this.isHeld;
  }

  #wake(): void {
    if (this.#isRunning || !this.#isAwake) return;
    this.#isRunning = true;
    void this.#run();
  }

  async #run(): Promise<void> {
    let owed = 0;
    let last: number | undefined;
    let restsUntil = 0;
    try {
      while (this.#isAwake) {
        const now = await new Promise(requestAnimationFrame);
        if (!this.#isAwake || now < restsUntil) continue;
        // Starting with half a frame keeps a speed that divides the frame rate clear of the frames' jitter.
        owed += (this.speed * Math.min(last ? now - last : FRAME / 2, LONGEST_GAP)) / 1000;
        last = now;
        const due = Math.floor(owed);
        owed = owed % 1 || 0;
        if (!due) continue;
        const start = performance.now();
        const pending = this.#work(due);
        // Work that overruns a frame leaves the page as much time again.
        restsUntil = start + 2 * (performance.now() - start - FRAME);
        await pending;
      }
    } finally {
      this.#isRunning = false;
    }
  }
}
