import type { PictureOptions, Playable } from "../types.js";

/** `HTMLCanvasElement`, named so that a program without the DOM's types can still import the rest. */
export type Canvas = typeof globalThis extends { HTMLCanvasElement: { prototype: infer Element } } ? Element : never;

/** How to play a board. The options of a picture apply too, with sizes in CSS pixels. */
export interface AnimateOptions<Board extends Playable = Playable> extends PictureOptions {
  /** Generations a second. Default 15. */
  speed?: number;
  /** Whether to wait for `play()`. A player always does where the visitor has asked for reduced motion. */
  paused?: boolean;
  /** The side of a cell. By default the board is fitted to the canvas, and a pattern on the plane is followed. */
  cellSize?: number;
  /** What a drag of the mouse or a finger does. By default the canvas takes no input. */
  pointer?: "draw" | "pan";
  /** Called after each picture is painted. */
  onFrame?: (life: Board) => void;
}

/** A board that is playing on a canvas. */
export interface Player<Board extends Playable = Playable> {
  /** The board, which is run in place. Set another to show that, or the same to show an edit while paused. */
  life: Board;
  /** Generations a second. */
  speed: number;
  /** Whether it is playing. That stays true while it rests out of sight. */
  readonly playing: boolean;
  /** Starts or resumes play. */
  play(): void;
  /** Stops the board where it is, until `play()`. */
  pause(): void;
  /** Pauses, and advances one generation. */
  step(): void;
  /** Shows the whole board, and follows it from then on. */
  fit(): void;
  /** Lets go of the canvas for good, and leaves the last picture on it. */
  stop(): void;
}
