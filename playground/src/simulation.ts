// The board, and everything that changes it. A board in `runAsync` may be read but not changed,
// so runs and changes wait in one queue, and a change first aborts the playback run ahead of it.
import { Life } from "wasm-life";
import { paced } from "./frames.js";
import { DEFAULT_SPEED, SPEEDS } from "./speeds.js";

/**
 * - `board`: the `Life` was swapped for another.
 * - `pattern`: that board's cells are somewhere new, so the view should find them.
 * - `cells`: there is something new to show.
 * - `playback`: the speed changed, or play began or ended.
 */
type Topic = "board" | "pattern" | "cells" | "playback";

/** Frames arrive a few milliseconds early or late. */
const FRAME_SLACK = 4;

export class Simulation {
  readonly #events = new EventTarget();
  readonly #report: (error: unknown) => void;
  #life = Life.empty();
  /** A copy from before the first run, to rewind to. */
  #start: Life | undefined;
  #queue = Promise.resolve();
  #runs = new AbortController();
  #playback: AbortController | undefined;
  #speed = DEFAULT_SPEED;
  #lastRunLength = 0n;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  /** For reading. Changes go through `edit`, `convert` and `load`. */
  get life(): Life {
    return this.#life;
  }

  get isPlaying(): boolean {
    return this.#playback !== undefined;
  }

  /** An index into `SPEEDS`. */
  get speed(): number {
    return this.#speed;
  }

  set speed(index: number) {
    this.#speed = Math.min(Math.max(index, 0), SPEEDS.length - 1);
    this.#lastRunLength = 0n;
    this.#abortRuns();
    this.#emit("playback");
  }

  on(topic: Topic, listener: () => void): void {
    this.#events.addEventListener(topic, () => listener());
  }

  play(): void {
    if (this.#playback) return;
    this.#playback = new AbortController();
    this.#lastRunLength = 0n;
    this.#emit("playback");
    void this.#keepRunning(this.#playback.signal);
  }

  pause(): void {
    if (!this.#playback) return;
    this.#playback.abort();
    this.#playback = undefined;
    this.#abortRuns();
    this.#emit("playback");
  }

  togglePlay(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  step(): void {
    this.pause();
    // With no signal: a step that was asked for is never dropped for a later change.
    void this.#run(1n);
  }

  rewind(): void {
    this.pause();
    void this.convert((life) => this.#start ?? life);
  }

  /** Changes the board in place. */
  edit(change: (life: Life) => unknown): Promise<void> {
    this.#abortRuns();
    return this.#enqueue(() => change(this.#life));
  }

  /** Swaps the board for one made from it. If that fails, the error is reported and the board stays. */
  convert(make: (life: Life) => Life | Promise<Life>, ...topics: Topic[]): Promise<void> {
    return this.edit(async (life) => {
      this.#life = await make(life);
      this.#start = undefined;
      this.#lastRunLength = 0n;
      this.#emit("board", ...topics);
    });
  }

  /** As `convert`, and brings the new board into view. */
  load(make: (life: Life) => Life | Promise<Life>): Promise<void> {
    return this.convert(make, "pattern");
  }

  async #keepRunning(signal: AbortSignal): Promise<void> {
    let lastRunAt = Number.NEGATIVE_INFINITY;
    while (!signal.aborted) {
      const now = await new Promise(requestAnimationFrame);
      await this.#queue;
      const { interval, generations } = SPEEDS[this.#speed];
      if (signal.aborted || now - lastRunAt < interval - FRAME_SLACK) continue;
      lastRunAt = now;
      await this.#run(generations(this.#lastRunLength), this.#runs.signal);
    }
  }

  #run(generations: bigint, signal?: AbortSignal): Promise<void> {
    return this.#enqueue(async () => {
      const onProgress = paced(() => this.#emit("cells"));
      try {
        this.#start ??= this.#life.clone();
        await this.#life.runAsync(generations, { signal, onProgress });
        if (!signal?.aborted) this.#lastRunLength = generations;
      } catch (error) {
        if (error === signal?.reason) return;
        this.pause();
        throw error;
      }
    });
  }

  #abortRuns(): void {
    this.#runs.abort();
    this.#runs = new AbortController();
  }

  #enqueue(job: () => unknown): Promise<void> {
    this.#queue = this.#queue
      .then(job)
      .catch(this.#report)
      .then(() => this.#emit("cells"));
    return this.#queue;
  }

  #emit(...topics: Topic[]): void {
    for (const topic of topics) this.#events.dispatchEvent(new Event(topic));
  }
}
