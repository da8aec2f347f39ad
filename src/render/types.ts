import type { Exact, Int, PatternInfo, Rect, View } from "../types.js";
import type { Aging } from "./aging.js";

/** A `Life` from `wasm-life`, or from `wasm-life/mini`, which lacks the optional members. */
export interface Drawable {
  readonly width: number;
  readonly height: number;
  readonly bounds: Rect | null;
  readonly boundary: string;
  readonly grid?: string;
  readonly exact?: Exact;
  readonly states?: number;
  readonly colors?: readonly string[] | undefined;
  readonly info?: PatternInfo;
  toUint8Array(view?: View): Uint8Array;
  clone(): Drawable;
  run(generations: Int): unknown;
  runAsync?(generations: Int): Promise<unknown>;
}

/** A board that can also be drawn on: any `Life`. */
export interface Playable extends Drawable {
  get(x: Int, y: Int): number;
  set(x: Int, y: Int, state: number): unknown;
}

/**
 * Which cells a picture shows, and how. A colour is a CSS name, `transparent`, hex, `rgb()` or `hsl()`.
 * In a browser it may be any that a canvas knows, such as `oklch()`.
 */
export interface PictureOptions extends View {
  /** The side of a cell, or of a block when shrunk, in pixels. It may be fractional. Default 1. */
  cellSize?: number;
  /** The colour of every live state, unless `palette` is given. Default: from `life.colors`, or else black. */
  liveColor?: string;
  /** The colour of state 0. Default: from the palette, or else white. */
  deadColor?: string;
  /** A colour for each state, from 0. Default `life.colors`. */
  palette?: readonly string[];
  /** The width of the grid lines between cells, in pixels. It adds to the picture's size. Default 0. */
  gap?: number;
  /** The colour of the grid lines. Default `"#888"`. */
  gridColor?: string;
  /** Tints the cells that were born or died lately. Pass the same `Aging` for each frame of an animation. */
  aging?: Aging;
}

/** The options of a picture, and the timing of its animation. */
export interface GIFOptions extends PictureOptions {
  /** How many pictures the animation has. The first is of the board as it is now. */
  frames: number;
  /** The generations from one frame to the next. Default 1. */
  stride?: Int;
  /** How long a frame shows, in milliseconds, rounded to tens. Browsers slow down any under 20. Default 100. */
  delay?: number;
}
