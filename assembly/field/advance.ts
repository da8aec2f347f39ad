// Stepping a finite field by whichever method suits its rule, its edges and how busy it is.
import { rule } from "../program";
import { ensureJoinedGhosts, hasJoins, initJoins } from "./joins";
import { field, fieldEnd, Margins } from "./layout";
import { canSleep, countWaking, initSleep, sleep, stepAsleep } from "./sleep";
import { stepAll } from "./step";
import { initTallies, tallies } from "./tallies";
import { isWholeField, stepWide } from "./wide";
import { initZones } from "./zones";

/** Lays out what follows the buffers, and returns its end. It must be zeroed, and then given the runs of joins.ts. */
export function fieldExtend(runCount: i32, hasBirthOnZero: bool): f64 {
  field().keepsEmpty = !hasBirthOnZero && !field().wall;
  return initJoins(initSleep(initTallies(initZones(fieldEnd()))), runCount);
}

/** Joined edges tie lines that are far apart, so they cannot be swept. */
function stepJoined(budget: f64): i32 {
  ensureJoinedGhosts();
  const done = stepAll(1, budget);
  if (done) field().margins = Margins.JUNK;
  return done;
}

/** Steps every cell, as `stepAll` does, but may stop after any generation. */
export function fieldAdvanceAwake(generations: i32, budget: f64): i32 {
  tallies().areKept = false;
  if (rule().isWide) return stepWide(budget);
  return hasJoins() ? stepJoined(budget) : stepAll(generations, budget);
}

/** The generations in which every cell was stepped, since this was last asked. */
let wakingGenerations = 0;

export function fieldTakeWaking(): i32 {
  const generations = wakingGenerations;
  wakingGenerations = 0;
  return generations;
}

/** Steps until the generations are done or the budget is spent, give or take half, and returns how many were completed. */
export function fieldAdvance(generations: i32, budget: f64): i32 {
  let left = generations;
  while (left && field().work < budget / 2) {
    if (sleep().isAsleep) {
      left -= stepAsleep(left, budget - field().work);
    } else {
      const done = fieldAdvanceAwake(canSleep() ? min(left, sleep().untilSample) : left, budget);
      if (canSleep()) countWaking(done);
      if (!rule().isWide || isWholeField()) wakingGenerations += done;
      left -= done;
    }
  }
  return generations - left;
}
