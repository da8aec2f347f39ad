// Runs a world until it is proved to have settled.
//
// The proof is a division of the cells into groups, such that each repeats when it is alone and no two ever meet.
// Any division that passes is right, so guesswork decides only when to try, and which cells to try together.
import type { Pausing } from "../pausing.js";
import type { Catalog } from "./catalog.js";
import type { Cells } from "./cells.js";
import type { Placed } from "./cycle.js";
import { firstCollision } from "./encounters.js";
import { groupsAfterWatch, groupsAtGlance } from "./groups.js";
import { LEAST_STRIDE, strideAt, Trend } from "./trend.js";
import type { World } from "./world.js";

export interface Limits {
  readonly maxGenerations: number;
  readonly maxPopulation: number;
}

export const DEFAULT_LIMITS: Limits = { maxGenerations: 100_000, maxPopulation: 100_000 };

/** About what a soup takes between two samples of its population. */
const WORK_PER_STRIDE = 20_000;
/** Most soups are found to have settled within this many generations, so one of two checkpoints is from before then. */
const CHECKPOINT_GAP = 240;
/** A larger pattern is seldom one that settles. */
const MOST_CHECKPOINT_CELLS = 10_000;

/** The groups, with their time counted from `generation`. */
export interface Ash {
  readonly generation: number;
  readonly groups: readonly Placed[];
  /** The populations that were seen on the way. */
  readonly samples: readonly Sample[];
  /** The last two that were taken. */
  readonly checkpoints: readonly Checkpoint[];
}

interface Checkpoint {
  readonly generation: number;
  readonly cells: Cells;
}

interface Sample {
  readonly generation: number;
  readonly population: number;
}

/**
 * It may run a little past `maxGenerations`, to let the last objects part.
 * @param checkpointFrom From about this generation, it keeps the cells now and then, so that the end can be run again.
 */
export function* settle(
  world: World,
  catalog: Catalog,
  limits: Limits,
  checkpointFrom = Infinity,
): Pausing<Ash | undefined> {
  const { maxGenerations, maxPopulation } = limits;
  const end = maxGenerations + 2 * LEAST_STRIDE;
  const trend = new Trend();
  const samples: Sample[] = [];
  let checkpoints: Checkpoint[] = [];
  for (let generation = 0; ; ) {
    const population = world.population();
    if (population > maxPopulation) return undefined;
    samples.push({ generation, population });
    const isLast = generation >= end;
    const effort = trend.sample(generation, population, isLast);

    let collision = 0;
    if (effort !== "none") {
      let groups = yield* groupsAtGlance(world, catalog);
      if (groups) collision = generation + (yield* firstCollision(groups, 0, catalog.table));
      // A glider that shuttles between two oscillators is always about to hit one, and is part of a larger one.
      if (effort === "watch" && collision <= end) {
        const watch = watchTime(generation);
        groups = yield* groupsAfterWatch(world, catalog, watch);
        generation += watch;
        if (groups) collision = generation + (yield* firstCollision(groups, 0, catalog.table));
      }
      if (groups && collision === Infinity) return { generation, groups, samples, checkpoints };
    }
    if (isLast || collision > end) return undefined;

    const next = Math.max(Math.min(Math.max(generation + strideAt(generation), collision), end), generation);
    if (next > checkpointFrom && population <= MOST_CHECKPOINT_CELLS) {
      checkpoints = [...checkpoints.slice(-1), { generation, cells: world.cells() }];
      checkpointFrom = next + CHECKPOINT_GAP;
    }
    yield* world.run(next - generation);
    generation = next;
    yield WORK_PER_STRIDE;
  }
}

/** Watching is slow, as it reads every generation. So it lengthens far more slowly than the run. */
function watchTime(generation: number): number {
  return Math.min(Math.ceil(4 * Math.sqrt(generation)) + LEAST_STRIDE, 4096);
}
