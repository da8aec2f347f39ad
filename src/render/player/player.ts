import { badValue } from "../../arguments.js";
import { NO_RECT } from "../../geometry.js";
import { planPicture } from "../picture.js";
import type { PictureOptions, Playable } from "../types.js";
import { blocksOf } from "../view.js";
import { BoardView, type Scene } from "./board-view.js";
import { DEFAULT_SPEED, Loop, mayAutoplay } from "./loop.js";
import { ON_PAGE } from "./paint.js";
import { connectPointers, connectWheel, drawing, type Tool } from "./pointers.js";
import { type Stroke, strokeOf } from "./stroke.js";
import type { AnimateOptions, Player } from "./types.js";

/** A frame starts no more runs after this many milliseconds. */
const RUNNING_TIME = 6;

/** How to stop the player that a canvas has. */
const stops = /* @__PURE__ */ new WeakMap<HTMLCanvasElement, () => void>();

/** What `<life-board>` adds to its player. */
export interface Host extends Pick<Scene, "style"> {
  /** The board was set. */
  onBoard?(): void;
  /** Play began or ended, or the speed was set. */
  onPlayback?(): void;
  /** The board is about to run. */
  onRun?(): void;
  /** A stroke that changed cells has ended. */
  onEdit?(): void;
  /** A run failed. Without this, the error is thrown. */
  onError?(error: unknown): void;
}

export class CanvasPlayer<Board extends Playable> implements Player<Board> {
  readonly view: BoardView;
  readonly #connection = new AbortController();
  readonly #loop = new Loop((generations) => void this.#advance(generations));
  readonly #scene: Scene & { life: Board };
  readonly #host: Host;

  constructor(life: Board, canvas: HTMLCanvasElement, options: AnimateOptions<Board>, host: Host) {
    const { speed = DEFAULT_SPEED, paused, pointer, onFrame, ...picture } = options;
    const { signal } = this.#connection;
    this.#host = host;
    this.#loop.speed = checkSpeed(speed);
    this.#scene = {
      life: checkBoard(life, picture),
      options: picture,
      style: host.style,
      onPainted: () => onFrame?.(this.life),
    };
    stops.get(canvas)?.();
    this.view = new BoardView(canvas, this.#scene, signal);
    this.view.reset();
    stops.set(canvas, this.stop);
    signal.addEventListener("abort", () => stops.delete(canvas));
    if (pointer) this.#connectPointer(pointer === "draw");
    this.#loop.watch(canvas, signal);
    this.#loop.isPlaying = !paused && mayAutoplay();
  }

  get life(): Board {
    return this.#scene.life;
  }

  set life(life: Board) {
    if (life !== this.life) {
      this.#scene.life = checkBoard(life, this.#scene.options);
      this.view.reset();
    }
    this.view.repaint();
    this.#host.onBoard?.();
  }

  get speed(): number {
    return this.#loop.speed;
  }

  set speed(speed: number) {
    this.#loop.speed = checkSpeed(speed);
    this.#host.onPlayback?.();
  }

  get playing(): boolean {
    return this.#loop.isPlaying;
  }

  // These are bound, so that they can be event handlers.

  readonly play = (): void => this.#setPlaying(!this.#connection.signal.aborted);

  readonly pause = (): void => this.#setPlaying(false);

  readonly step = (): void => {
    if (this.#connection.signal.aborted) return;
    this.pause();
    this.#run(1);
    this.view.repaint();
  };

  readonly fit = (): void => {
    this.view.follow(true);
    this.view.fit();
  };

  readonly stop = (): void => {
    this.pause();
    this.#connection.abort();
  };

  beginStroke(): Stroke {
    const { life } = this;
    const release = this.#loop.hold();
    let hasChanged = false;
    return strokeOf({
      apply: (change) => {
        if (life === this.life) change(life, () => (hasChanged = true));
        this.view.repaint();
      },
      end: () => {
        release();
        if (hasChanged && life === this.life) this.#host.onEdit?.();
      },
    });
  }

  /** Tells Vue not to wrap the player in a proxy. */
  get [Symbol.toStringTag](): string {
    return "Player";
  }

  #setPlaying(plays: boolean): void {
    this.#loop.isPlaying = plays;
    this.#host.onPlayback?.();
  }

  #advance(generations: number): void {
    try {
      this.#run(generations);
      this.view.paint();
    } catch (error) {
      this.pause();
      reportError(error);
    }
  }

  /**
   * Runs as many of the generations as there is time for. Each run is as long as all before it, so the last cannot
   * take much longer than they did. `runAsync` would not do, since the page's own code could not then edit the board.
   */
  #run(generations: number): void {
    try {
      this.#host.onRun?.();
      const end = performance.now() + RUNNING_TIME;
      for (let done = 0; done < generations && (!done || performance.now() < end); done = 2 * done || 1) {
        this.life.run(BigInt(Math.min(done || 1, generations - done)));
      }
    } catch (error) {
      if (!this.#host.onError) throw error;
      this.pause();
      this.#host.onError(error);
    }
  }

  #connectPointer(draws: boolean): void {
    const { view } = this;
    const { signal } = this.#connection;
    const tool: Tool = (start, isFinger) =>
      draws && view.camera.shrink === 1n ? drawing(view, this.beginStroke(), start, isFinger) : undefined;
    connectPointers(view, tool, signal);
    connectWheel(view, draws, signal);
    const { style } = view.canvas;
    const { touchAction } = style;
    // Or the browser would take a drag for scrolling.
    style.touchAction = "none";
    signal.addEventListener("abort", () => (style.touchAction = touchAction));
  }
}

function checkSpeed(speed: number): number {
  if (Number.isFinite(speed) && speed >= 0) return speed;
  throw badValue("speed", speed, "number", "a number of generations a second, 0 or more");
}

/** Refuses now what would fail in a frame. The board may be of any size, since a frame shows only what fits. */
function checkBoard<Board extends Playable>(life: Board, options: PictureOptions): Board {
  planPicture(life, { ...options, crop: false, region: NO_RECT }, ON_PAGE);
  blocksOf(life, options);
  return life;
}
