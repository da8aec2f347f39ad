// Whether a board can be opened at a seam. A gap may be inside a gun or a spaceship, and only a run can tell.
import type { Life } from "wasm-life";
import { ruleOf } from "./rule-of.js";
import type { Seam } from "./seams.js";

/** More than the periods of the common guns, 30 and 46. */
const GENERATIONS = 50;

/** Whether the population goes the same way with room put in at the seam as without. */
export function opensCleanly(life: Life, { axis, length }: Seam): boolean {
  const room = 2 * GENERATIONS * ruleOf(life).radius;
  const joined = life.clone();
  const opened = life.clone({ [axis === "x" ? "width" : "height"]: length + room });
  for (let generation = 0; generation < GENERATIONS; generation++) {
    if (joined.step().exact.population !== opened.step().exact.population) return false;
  }
  return true;
}
