import { checkChoice, checkCount, checkOptions, mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import { Life } from "../life.js";
import { soupCells } from "./soup-cells.js";
import { SYMMETRIES } from "./symmetries.js";
import type { SoupOptions, SoupSymmetry } from "./types.js";

export function checkSeed(seed: unknown): string {
  if (typeof seed === "string") return seed;
  throw errorOf(TypeError, mismatch("seed", seed, "a string"));
}

export function checkSymmetry(symmetry: unknown = "C1"): SoupSymmetry {
  return checkChoice("symmetry", symmetry, SYMMETRIES);
}

/**
 * The random pattern that apgsearch and Catagolue make from a seed and an index, on an unbounded board with its
 * top-left at (0, 0). It is 16 × 16 cells, or up to 32 × 32 with a `symmetry`. Use it to look at a soup that
 * `searchSoups` reports.
 *
 * @example
 * census(soup("one_", 0)); // three blinkers, a boat, a block and a glider
 */
export function soup(seed: string, index: number, options?: SoupOptions): Life {
  const { rule, symmetry } = checkOptions("options", options, ["rule", "symmetry"]);
  checkCount("index", index);
  return Life.fromCells(soupCells(checkSeed(seed), index, checkSymmetry(symmetry)), { rule });
}
