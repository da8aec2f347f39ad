// The suffix that gives a rule a finite field: ":T40,30" is a torus and ":P40,30" is bounded.
import { mismatch } from "../arguments.js";
import { LimitError, RuleError } from "../errors.js";
import { unsupported } from "./refusals.js";
import type { Grid, Rule } from "./rule.js";

/** Golly's limit. */
const MAX_SIDE = 2_000_000_000;

const OTHER_TOPOLOGIES: Readonly<Record<string, string>> = { K: "Klein bottles", C: "Cross-surfaces", S: "Spheres" };

/** The field of a suffix that starts with its colon, or nothing where it names the unbounded plane. */
export function readGrid(suffix: string): Grid | undefined {
  if (suffix === ":") return undefined;
  const letter = suffix[1].toUpperCase();
  if (letter in OTHER_TOPOLOGIES) throw unsupported(OTHER_TOPOLOGIES[letter], suffix);
  const match = /^:[tp](?:(\d+)([-+]\d+)?)?(?:,(?:(\d+)([-+]\d+)?)?)?$/i.exec(suffix);
  if (!match) throw new RuleError(mismatch("The rule's suffix", suffix, '":Twidth,height" or ":Pwidth,height"'));
  const [, across = 0, shiftX = 0, down = across, shiftY = 0] = match;
  const width = Number(across);
  const height = Number(down);
  if (Math.max(width, height) > MAX_SIDE) {
    throw new LimitError(mismatch("The rule's suffix", suffix, `sides of at most ${MAX_SIDE} cells`));
  }
  if (width === 0 && height === 0) return undefined;
  if (width === 0 || height === 0) throw unsupported("Grids with one infinite side", suffix);
  if (Number(shiftX) % width !== 0 || Number(shiftY) % height !== 0) throw unsupported("Shifted edges", suffix);
  return { boundary: letter === "T" ? "toroidal" : "bounded", width, height };
}

/** A rule's string as a file holds it. */
export function ruleWithGrid({ name }: Rule, grid?: Grid): string {
  return grid ? `${name}:${grid.boundary === "toroidal" ? "T" : "P"}${grid.width},${grid.height}` : name;
}
