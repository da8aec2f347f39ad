import { checkCount, checkOptions, mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import { Life } from "../life.js";
import { soupCells } from "./soup-cells.js";
import type { SoupOptions } from "./types.js";

export function checkSeed(seed: unknown): string {
  if (typeof seed === "string") return seed;
  throw errorOf(TypeError, mismatch("seed", seed, "a string"));
}

/**
 * The random 16 × 16 pattern that apgsearch and Catagolue make from a seed and an index, on an unbounded board
 * with its top-left at (0, 0). Use it to look at a soup that `searchSoups` reports.
 *
 * @example
 * census(soup("one_", 0)); // three blinkers, a boat, a block and a glider
 */
export function soup(seed: string, index: number, options?: SoupOptions): Life {
  const { rule } = checkOptions("options", options, ["rule"]);
  checkCount("index", index);
  return Life.fromCells(soupCells(checkSeed(seed), index), { rule });
}
