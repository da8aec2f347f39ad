// Copying and sampling the cells of the plane's engines, leaf by leaf and with no tree of the whole.
import { hashWords } from "../../hash.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import type { PlaneEngine } from "../plane-engine.js";

/** The work to move one leaf to the other engine. scripts/fit-costs.mjs measures it. */
export const MOVE_WORK_PER_LEAF = 1500;
const LEAVES_PER_BATCH = 2048;
const SAMPLED_LEAVES = 512;

/** Adds one engine's cells to another, pausing between batches. False, part of the way, if they do not fit. */
export function* copyCells(from: PlaneEngine, to: PlaneEngine): Generator<number, boolean> {
  let batch = new ShapeBuilder();
  let count = 0;
  for (const { x, y, bitmap } of from.leaves()) {
    batch.addLeaf(Number(x), Number(y), bitmap);
    if (++count % LEAVES_PER_BATCH) continue;
    if (!to.tryBlend(batch.build(), "or")) return false;
    batch = new ShapeBuilder();
    yield LEAVES_PER_BATCH * MOVE_WORK_PER_LEAF;
  }
  return to.tryBlend(batch.build(), "or");
}

/**
 * Estimates the share of an engine's leaves that are distinct, from the first few. Leaves that the sample holds
 * just once show how often one outside it will be new (Good and Turing).
 */
export function distinctShare(engine: PlaneEngine): number {
  const repeats = new Map<number, boolean>();
  let sampled = 0;
  for (const { bitmap } of engine.leaves()) {
    const hash = hashWords(bitmap);
    repeats.set(hash, repeats.has(hash));
    if (++sampled === SAMPLED_LEAVES) break;
  }
  if (sampled < SAMPLED_LEAVES) return sampled ? repeats.size / sampled : 1;
  const singles = [...repeats.values()].filter((isRepeated) => !isRepeated).length;
  return (repeats.size + (singles / sampled) * (engine.count - sampled)) / engine.count;
}
