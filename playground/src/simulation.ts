// The board, and everything that changes it. A board in `runAsync` may be read but not changed,
// so runs and changes wait in one queue, and a change first aborts the playback run ahead of it.
import type { Life } from "wasm-life";
import { Loop } from "../../src/render/player/loop.js";
import type { Edit } from "../../src/render/player/stroke.js";
import { type Snapshot, snapshotOf } from "./board/snapshot.js";
import { paced } from "./frames.js";
import { type Direction, History } from "./history.js";
import { FIRST_SPEED_INDEX, SPEEDS } from "./speeds.js";

/**
 * - `board`: the `Life` was swapped for another.
 * - `pattern`: that board holds another pattern, so the view should find it.
 * - `return`: the board has gone back or forward in time, so the pattern may be elsewhere.
 * - `cells`: there is something new to show.
 * - `playback`: the speed changed, or play began or ended.
 * - `history`: there is something else to undo or redo.
 * - `change`: the board was edited or replaced, which a run or a step does not do.
 */
type Topic = "board" | "pattern" | "return" | "cells" | "playback" | "history" | "change";

type Make = (life: Life) => Life | Promise<Life>;

/** What an undo brings back. */
interface Moment extends Snapshot {
  readonly start: Snapshot | undefined;
  /** Stands for the change that came next. */
  readonly owner?: object;
}

export const DRAWING = "drawing";
const RUNS = new Set<string | undefined>(["run", "step"]);

export class Simulation {
  readonly #events = new EventTarget();
  readonly #report: (error: unknown) => void;
  readonly #history = new History<Moment>();
  readonly #loop = new Loop(() => this.#runOnce());
  /** The actions that have put another pattern on the board. */
  readonly #loads = new Set<string | undefined>();
  #life: Life;
  /** The board from before it first ran since it was last changed, to rewind to. */
  #start: Snapshot | undefined;
  /** Stands for the edit or spell of play that the newest entry of the history belongs to. */
  #recorded: object | undefined;
  #queue = Promise.resolve(true);
  #runs = new AbortController();
  /** Stands for the latest spell of play. */
  #spell = {};
  #speed = FIRST_SPEED_INDEX;
  #lastRunLength = 0n;

  constructor(life: Life, report: (error: unknown) => void) {
    this.#life = life;
    this.#report = report;
    this.speed = FIRST_SPEED_INDEX;
  }

  /** For reading. Changes go through `beginEdit`, `convert` and `load`. */
  get life(): Life {
    return this.#life;
  }

  get isPlaying(): boolean {
    return this.#loop.isPlaying;
  }

  /** An index into `SPEEDS`. */
  get speed(): number {
    return this.#speed;
  }

  set speed(index: number) {
    this.#speed = Math.min(Math.max(index, 0), SPEEDS.length - 1);
    this.#loop.speed = SPEEDS[this.#speed].rate;
    this.#lastRunLength = 0n;
    this.#abortRuns();
    this.#emit("playback");
  }

  on(topic: Topic, listener: () => void): void {
    this.#events.addEventListener(topic, () => listener());
  }

  /** Tells the listeners of the first board. */
  announce(): void {
    this.#emit("board", "pattern", "cells", "playback", "history");
  }

  /** Play goes on only while this is in sight. */
  watch(element: Element): void {
    this.#loop.watch(element);
  }

  play(): void {
    if (this.isPlaying) return;
    this.#loop.isPlaying = true;
    this.#spell = {};
    this.#lastRunLength = 0n;
    this.#emit("playback");
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.#loop.isPlaying = false;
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
    void this.#run(1n, "step", {});
  }

  rewind(): void {
    this.pause();
    void this.convert("rewind", (life) => this.#start?.restore() ?? life).then(() => this.#emit("return"));
  }

  /** The action that would be undone or redone. */
  next(direction: Direction): string | undefined {
    return this.#history.next(direction);
  }

  /** Undoes or redoes one action, and pauses. */
  travel(direction: Direction): void {
    this.pause();
    void this.#enqueue(() => this.#travel(direction));
  }

  /** Whether the change that was made with this owner is in force, and within the history's reach. */
  canUndo(owner: object): boolean {
    return this.#history.holds((moment) => moment.owner === owner);
  }

  /** Undoes that change, with all that has been done since, and pauses. */
  undoChange(owner: object): void {
    this.pause();
    void this.#enqueue(() => {
      while (this.canUndo(owner)) this.#travel("undo");
    });
  }

  /** Reads the board once the changes that were asked for have been made. */
  read(job: (life: Life) => unknown): Promise<boolean> {
    this.#abortRuns();
    return this.#enqueue(() => job(this.#life));
  }

  beginEdit(): Edit {
    const record = (): void => {
      this.#record(DRAWING, edit);
      this.#start = undefined;
    };
    const edit: Edit = {
      apply: (change) => void this.read((life) => change(life, record)),
      end: this.#loop.hold(),
    };
    return edit;
  }

  /**
   * Swaps the board for one made from it, and says whether that worked. If not, the error is reported and the board
   * stays. `make` must not change the board, and returns it to do nothing. Changes in a row that have the same `owner`
   * are undone as one.
   */
  convert(action: string, make: Make, owner: object = {}, ...topics: Topic[]): Promise<boolean> {
    return this.read(async (life) => {
      const made = await make(life);
      if (made === life) return;
      this.#record(action, owner);
      this.#swap(made);
      this.#emit(...topics);
    });
  }

  /** As `convert`, and brings the new board into view. */
  load(action: string, make: Make): Promise<boolean> {
    this.#loads.add(action);
    return this.convert(action, make, {}, "pattern");
  }

  #travel(direction: Direction): void {
    const action = this.next(direction);
    this.#history.travel(direction, (moment) => {
      const present = this.#moment();
      this.#swap(moment.restore(), moment.start);
      return present;
    });
    this.#recorded = undefined;
    this.#emit("history", "change");
    // A stroke is taken back where it was drawn, though that may leave the view blank.
    if (action && action !== DRAWING) this.#emit(this.#loads.has(action) ? "pattern" : "return");
  }

  #swap(life: Life, start?: Snapshot): void {
    this.#life = life;
    this.#start = start;
    this.#lastRunLength = 0n;
    this.#emit("board");
  }

  #moment(): Moment {
    return { ...snapshotOf(this.#life), start: this.#start };
  }

  /** Puts the board in the history, unless the newest entry has the same owner. Returns what it put there. */
  #record(action: string, owner: object): Snapshot | undefined {
    if (owner === this.#recorded) return undefined;
    const moment = this.#moment();
    this.#history.record(action, { ...moment, owner });
    this.#recorded = owner;
    this.#emit("history");
    if (!RUNS.has(action)) this.#emit("change");
    return moment;
  }

  async #runOnce(): Promise<void> {
    await this.#queue;
    const { stride, growth } = SPEEDS[this.#speed];
    if (!this.isPlaying || this.#loop.isHeld) return;
    await this.#run(this.#lastRunLength * growth || stride, "run", this.#spell, this.#runs.signal);
  }

  #run(generations: bigint, action: string, owner: object, signal?: AbortSignal): Promise<boolean> {
    return this.#enqueue(async () => {
      if (signal?.aborted) return;
      const onProgress = paced(() => this.#emit("cells"));
      try {
        const before = this.#record(action, owner);
        this.#start ??= before;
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

  #enqueue(job: () => unknown): Promise<boolean> {
    this.#queue = this.#queue.then(async () => {
      try {
        await job();
        return true;
      } catch (error) {
        this.#report(error);
        return false;
      } finally {
        this.#emit("cells");
      }
    });
    return this.#queue;
  }

  #emit(...topics: Topic[]): void {
    for (const topic of topics) this.#events.dispatchEvent(new Event(topic));
  }
}
