// Copying and sampling the cells of the plane's engines, leaf by leaf and with no tree of the whole.

import { blocksOver, NO_RECT } from "../../geometry.js";
import { hashWords } from "../../hash.js";
import { copyBitmap, LEAF_LEVEL, layersOf } from "../../quadtree/bitmap.js";
import type { PlacedBitmap } from "../../quadtree/walk.js";
import type { PlaneEngine, SteadyEngine } from "../plane-engine.js";

/** The work to move one leaf to another engine. scripts/fit-costs.mjs measures it. */
export const MOVE_WORK_PER_LEAF = 1500;
const LEAVES_PER_BATCH = 2048;
const SAMPLED_LEAVES = 512;

/** Adds one engine's cells to another, pausing between batches. False, part of the way, if they do not fit. */
export function* copyCells(from: PlaneEngine, to: PlaneEngine): Generator<number, boolean> {
  let batch: PlacedBitmap[] = [];
  for (const { x, y, bitmap } of from.leaves()) {
    if (batch.push({ x, y, bitmap: copyBitmap(bitmap, layersOf(bitmap)) }) < LEAVES_PER_BATCH) continue;
    if (!to.tryAdd(batch)) return false;
    batch = [];
    yield LEAVES_PER_BATCH * MOVE_WORK_PER_LEAF;
  }
  return to.tryAdd(batch);
}

/** The figures of a pattern that are costly to take. */
export interface Survey {
  readonly awake: number;
  /** The share of the leaves in its box that are awake. */
  readonly density: number;
  /** The share of its leaves that are distinct. */
  readonly distinctShare: number;
}

export function surveyOf(engine: SteadyEngine): Survey {
  const { awake } = engine;
  const { width, height } = blocksOver(engine.bounds() ?? NO_RECT, LEAF_LEVEL);
  return { awake, density: awake / Number(width * height), distinctShare: distinctShare(engine) };
}

/**
 * Estimates the share of an engine's leaves that are distinct, from the first few. Leaves that the sample holds
 * just once show how often one outside it will be new (Good and Turing).
 */
function distinctShare(engine: PlaneEngine): number {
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
