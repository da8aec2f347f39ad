import type { Pausing } from "../pausing.js";
import type { Bitmap } from "../quadtree/bitmap.js";
import type { Blend } from "../quadtree/combine.js";
import type { Shape } from "../quadtree/shape.js";
import type { PlacedBitmap } from "../quadtree/walk.js";
import type { Int } from "../types.js";
import type { Engine, Run } from "./engine.js";

/**
 * One way to hold the plane's cells. Another may manage where it cannot, so a lack of room is an answer and not an
 * error: a `try` method then gives false, and leaves the cells as they were after the last whole generation.
 */
export interface PlaneEngine extends Pick<Engine, "population" | "bounds" | "get" | "read" | "shape" | "discard"> {
  /** About how many leaves of 32 × 32 cells the pattern covers. */
  readonly count: number;
  tryAdvance(run: Run): Pausing<boolean>;
  trySet(x: Int, y: Int, state: number): boolean;
  tryBlend(shape: Shape, blend: Blend): boolean;
  /** Gives an empty engine the cells of another, with pauses. If they do not fit, it is left to be discarded. */
  tryCopy(from: PlaneEngine): Generator<number, boolean>;
  /** The leaves that have live cells. Between two of them, other boards may be used and this one may be read. */
  leaves(): Iterable<PlacedBitmap>;
  bitmapAt(x: bigint, y: bigint): Bitmap;
}

/** An engine that steps every generation, so that one costs about as much as the last. */
export interface SteadyEngine extends PlaneEngine {
  /** About how many leaves are changing. */
  readonly awake: number;
  clone(): SteadyEngine;
}
