// Whether cells that come from elsewhere suit a board.
import { advised, errorOf } from "../faults.js";
import { contains } from "../geometry.js";
import { extract } from "../quadtree/extract.js";
import { boundsOf, highestState } from "../quadtree/measure.js";
import type { Shape } from "../quadtree/shape.js";
import type { Rule } from "../rules/rule.js";
import { missingState } from "../rules/states.js";
import { frameOf } from "../topology/frame.js";
import type { Topology } from "../topology/topology.js";
import type { Rect } from "../types.js";
import { misfit } from "./board.js";

/** The cells that lie inside a grid, with no wrapping. Unless `clip` is set, one outside is a RangeError. */
export function fitToGrid(shape: Shape, grid: Topology, clip: boolean): Shape {
  const box = boundsOf(shape);
  return !box || checkFit(box, grid, clip) ? shape : extract(shape, frameOf(grid, box));
}

/** Whether a box of live cells lies inside a grid. Unless `clip` is set, it must. */
export function checkFit(box: Rect<bigint>, grid: Topology, clip: boolean): boolean {
  const fits = contains(frameOf(grid, box), box);
  if (fits || clip) return fits;
  throw errorOf(RangeError, advised(misfit(grid, box), "clip", "Pass clip: true to drop those outside."));
}

/** Refuses a state that the rule lacks. `states` is how many the cells may have had where they come from. */
export function checkStates(shape: Shape, states: number, rule: Rule, from = rule): void {
  const highest = states > rule.states ? highestState(shape) : 0;
  if (highest >= rule.states) throw errorOf(RangeError, missingState(highest, from, rule));
}
