import type { Rect } from "../types.js";
import type { Quadtree } from "./quadtree.js";
import type { Shape } from "./shape.js";
import type { PlacedBitmap } from "./walk.js";

/** Cells that can be read in whichever way costs least. An engine is such a source. */
export interface Cells {
  bounds(): Rect<bigint> | null;
  population(): bigint;
  /** Leaves that do not overlap, in any order, all on one grid of 32 × 32. A bitmap is valid until the next. */
  leaves(): Iterable<PlacedBitmap>;
  shape(): Shape;
  /** The cells as they are held, if that is in a tree. It may hold far more leaves than could be visited. */
  quadtree?(): Quadtree<unknown> | undefined;
}
