// How often a run on the device should stop for the search for a cycle (src/engines/cycles.ts).
//
// Each stop costs a move of the cells, so the device is quickest with long strides. But those find only short periods.
// The search is certain only with its own strides, which are never slower than on the processor.
import type { Estimate } from "./pace.js";

const CHECKPOINTS_PER_STRIDE = 4;
/** The search may add this share to a run that will end anyway. */
const SEARCH_SHARE = 1 / 8;
/** A vast run goes in phases, each with four times the stops of the last. The first has room for a round of the search. */
const FIRST_PHASE = 256;
/** The last few stops of each phase are far apart, and take most of its time. */
const LONG_FROM = 15 / 16;

/** The `leastStride` of a run that has made this many stops. It is 0 while the search should have its own way. */
export function leastStrideOf(estimate: Estimate, stops: number, left: number): number {
  let phaseEnd = FIRST_PHASE;
  while (phaseEnd <= stops) phaseEnd *= 4;
  const isSearching = stops < LONG_FROM * phaseEnd && stops * estimate.move < SEARCH_SHARE * left * estimate.generation;
  return isSearching ? 0 : CHECKPOINTS_PER_STRIDE * estimate.checkpointInterval;
}
