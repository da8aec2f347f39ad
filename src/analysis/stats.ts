import type { Pausing } from "../pausing.js";
import { combine } from "../quadtree/combine.js";
import { populationOf } from "../quadtree/measure.js";
import { EMPTY_SHAPE, type Shape } from "../quadtree/shape.js";
import type { Frames } from "./snapshot.js";
import type { CycleStats } from "./types.js";

/** Takes each phase of a cycle, and then the first again, wherever it has moved to. */
export function* statsOf(phases: Frames, period: number, isMoving: boolean): Pausing<CycleStats> {
  let [minPopulation, maxPopulation, changes] = [Infinity, 0, 0];
  /** The cells that are ever alive, and those that ever change. */
  let [envelope, rotor] = [EMPTY_SHAPE, EMPTY_SHAPE];
  let previous: Shape | undefined;
  for (let time = 0; time <= period; time++) {
    const { shape: phase } = yield* phases.next();
    const population = count(phase);
    minPopulation = Math.min(minPopulation, population);
    maxPopulation = Math.max(maxPopulation, population);
    if (previous) {
      const changed = combine(previous, phase, "xor");
      changes += count(changed);
      envelope = combine(envelope, phase, "or");
      rotor = combine(rotor, changed, "or");
    }
    previous = phase;
  }
  const volatility = rotor.root ? count(rotor) / count(envelope) : 0;
  return { minPopulation, maxPopulation, heat: changes / period, ...(!isMoving && { volatility }) };
}

function count(shape: Shape): number {
  return Number(populationOf(shape));
}
