// Moving cells between the plane's engines, leaf by leaf and with no tree of the whole.
import { copyBitmap, layersOf } from "../quadtree/bitmap.js";
import type { PlacedBitmap } from "../quadtree/walk.js";
import type { PlaneEngine } from "./plane-engine.js";

/** The work to move one leaf to tiles or to HashLife. scripts/fit-costs.mjs measures it. */
export const MOVE_WORK_PER_LEAF = 1500;
const LEAVES_PER_BATCH = 2048;

/** Passes an engine's leaves to `tryAdd` in batches, pausing between them. False, part of the way, if they do not fit. */
export function* copyLeaves(from: PlaneEngine, tryAdd: (batch: PlacedBitmap[]) => boolean): Generator<number, boolean> {
  let batch: PlacedBitmap[] = [];
  for (const { x, y, bitmap } of from.leaves()) {
    if (batch.push({ x, y, bitmap: copyBitmap(bitmap, layersOf(bitmap)) }) < LEAVES_PER_BATCH) continue;
    if (!tryAdd(batch)) return false;
    batch = [];
    yield LEAVES_PER_BATCH * MOVE_WORK_PER_LEAF;
  }
  return tryAdd(batch);
}
