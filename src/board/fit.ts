// Whether cells that come from elsewhere suit a board.
import { contains } from "../geometry.js";
import { missingState, type Rule } from "../rules/rule.js";
import { frameOf } from "../topology/frame.js";
import type { Topology } from "../topology/topology.js";
import { extract } from "../tree/extract.js";
import { boundsOf, highestState } from "../tree/measure.js";
import type { Shape } from "../tree/shape.js";
import { misfit } from "./board.js";

/** The cells that lie inside a grid, with no wrapping. Unless `clip` is set, one outside is a RangeError. */
export function fitToGrid(shape: Shape, grid: Topology, clip: boolean): Shape {
  const box = boundsOf(shape);
  if (!box) return shape;
  const room = frameOf(grid, box);
  if (contains(room, box)) return shape;
  if (clip) return extract(shape, room);
  throw misfit(grid, box, " Pass clip: true to drop those outside.");
}

/** Refuses a state that the rule lacks. `states` is how many the cells may have had where they come from. */
export function checkStates(shape: Shape, states: number, rule: Rule, from = rule): void {
  const highest = states > rule.states ? highestState(shape) : 0;
  if (highest >= rule.states) throw new RangeError(missingState(highest, from, rule));
}
