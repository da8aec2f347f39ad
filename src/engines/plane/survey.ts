// What the selector needs to know of a pattern's cells.
import { blocksOver, NO_RECT } from "../../geometry.js";
import { hashWords } from "../../hash.js";
import { LEAF_LEVEL } from "../../quadtree/bitmap.js";
import type { PlaneEngine, SteadyEngine } from "../plane-engine.js";

const SAMPLED_LEAVES = 512;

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
