import type { Pausing } from "../pausing.js";
import type { Bitmap } from "../quadtree/bitmap.js";
import type { Blend } from "../quadtree/combine.js";
import type { Viewport } from "../quadtree/paint.js";
import type { Shape } from "../quadtree/shape.js";
import type { PlacedBitmap } from "../quadtree/walk.js";
import type { Int, Rect } from "../types.js";
import type { Workspace } from "../wasm/workspace.js";
import type { BackEnd, Countdown } from "./back-end.js";

/**
 * A run in progress. Work is counted, not timed, in units of about a nanosecond: so choices between algorithms
 * repeat exactly, and hold on hosts whose clock stands still.
 */
export interface Run extends Countdown {
  /** The most work to do between two pauses. */
  slice: number;
  /** The parity of the generation at which `left` will be 0. It matters only on the plane, under birth on 0. */
  parity?: number;
  backEnd?: BackEnd;
}

/** Writes the cells of one chunk of an input to a workspace's scratch space, a byte each. */
export type CellSource = (workspace: Workspace, chunk: Rect) => void;

/** A store of cells that can step them. Coordinates may be anywhere, and are treated as the boundary says. */
export interface Engine {
  /** At each pause, the engine reads as a whole generation, and may be left. */
  advance(run: Run): Pausing;
  population(): bigint;
  /** How many cells have a live state, if the engine has a quicker way than through its leaves. */
  populationIn?(state: number): bigint;
  bounds(): Rect<bigint> | null;
  get(x: Int, y: Int): number;
  /** Fills the start of `out` with a byte per block. */
  read(viewport: Viewport, out: Uint8Array): void;
  /** The live cells, or those of a region. */
  shape(region?: Rect<bigint>): Shape;
  /** The leaves that hold live cells, in any order. Each bitmap is valid until the next is taken. */
  leaves(): Iterable<PlacedBitmap>;
  /** The leaf whose corner is at these multiples of 32, with no wrapping. It is valid until any engine's next call. */
  bitmapAt?(x: bigint, y: bigint): Bitmap;
  /** Whether two engines hold the same cells, or undefined if this one has no quick way to tell. */
  sameCells?(other: Engine): boolean | undefined;
  /** Edits are all or nothing. On a bounded field, their cells must be inside it. */
  set(x: Int, y: Int, state: number): void;
  blend(shape: Shape, blend: Blend): void;
  clone(): Engine;
  /** Kills every cell and gives back the memory. */
  discard(): void;
}

/** An engine that can take its first cells in bulk. */
export interface FillableEngine extends Engine {
  clone(): FillableEngine;
  fill(width: number, height: number, source: CellSource): void;
}
