// A change of size or boundary may bring the two ends of a pattern together at a seam. The cells alone cannot tell
// that from a pattern that has crossed it, so such seams are remembered, until the board runs or is drawn on.
import type { Life } from "wasm-life";
import type { Seam } from "./seams.js";

/** By the board's figures and not its identity, since Undo makes a board anew. */
const newSeams = new Set<string>();

export function noteNewSeam(life: Life, seam: Seam): void {
  newSeams.add(keyOf(life, seam));
}

export function isNewSeam(life: Life, seam: Seam): boolean {
  return newSeams.has(keyOf(life, seam));
}

function keyOf({ grid, exact }: Life, { axis }: Seam): string {
  return [axis, grid, exact.generation, exact.population, ...Object.values(exact.bounds ?? {})].join();
}
