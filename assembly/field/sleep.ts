// A quiet field steps only the zones (zones.ts) that are awake. The next buffer holds the generation before the
// current one. If nothing in or beside a zone differs from two generations ago, then that is already the zone's
// next generation, so still lifes and blinkers cost nothing, and neither does any uniform background.
//
// Finding the differences costs about as much as the stepping, so a busy field does not look for them. It only hashes
// a few zones now and then, and falls asleep when most of those have stayed the same.
import { rule } from "../program";
import { setCell } from "./cells";
import { fieldClearMargins } from "./ghosts";
import { findJoinedGhosts, hasJoins } from "./joins";
import { field, Margins, markEdited, swapBuffers } from "./layout";
import { hashCells } from "./measure";
import { GENERATION_WORK } from "./step";
import { stepZone } from "./step-zone";
import { AFTER_TALLIES, forgetCell, forgetDistrict, tallies } from "./tallies";
import { add, hashZone, wakeCell, ZONE_LINES, ZONE_WIDTH, zoneCount, zones } from "./zones";

/** In a smaller field, nearly every zone would lie beside a busy one. */
const LEAST_ZONES = 128;
const SAMPLES = 64;
/** Even, for blinkers, and a multiple of no other common period. */
const SAMPLE_INTERVAL = 46;
/** The cost of a zone that is awake, in zones of a busy field. */
const ZONE_COST: f32 = 2.2;
/** The zones that are awake, for each that changes. */
const WOKEN_PER_CHANGE: f32 = 1.5;

@unmanaged
class Sleep {
  /** The hashes of the sample zones. */
  samples: usize;
  untilSample: i32;
  /** What a generation costs, or is expected to, as a share of stepping every cell. */
  activity: f32;
  /** The zones stepped and the cells edited, since the last generation was completed. */
  stepped: i32;
  edits: i32;
  isAsleep: bool;
  /** Whether this is the first generation of a sleep, in which every zone is awake. */
  isFallingAsleep: bool;
  /** Whether a cell at an edge may differ from two generations before, in the current buffer and in the next. */
  hasEdgeChanged: bool;
  willEdgeChange: bool;
}

export function sleep(): Sleep {
  return changetype<Sleep>(AFTER_TALLIES);
}

/** Lays out the samples from an address, and returns their end. They start as zeros, the hash of an empty zone. */
export function initSleep(start: usize): usize {
  sleep().samples = start;
  wakeUp(1);
  return start + SAMPLES * 4;
}

export function canSleep(): bool {
  return zoneCount() >= LEAST_ZONES && !rule().isWide;
}

function wakeUp(untilSample: i32): void {
  sleep().isAsleep = false;
  sleep().untilSample = untilSample;
  sleep().activity = 1;
}

export function fieldActivity(): f32 {
  return sleep().activity;
}

/** To be called after a change to any number of cells, or to the next buffer. */
export function fieldOverwritten(): void {
  markEdited();
  tallies().areKept = false;
  if (sleep().isAsleep) wakeUp(1);
}

/** For a cell inside the field. */
export function fieldSet(x: i32, y: i32, state: u32): void {
  setCell(x, y, state);
  forgetCell(x, y);
  if (sleep().isAsleep) wakeEdited(x, y);
}

/** To be called after a change to one cell of a sleeping field. */
export function wakeEdited(x: i32, y: i32): void {
  wakeCell(x, y);
  sleep().hasEdgeChanged = true;
  // By now, the edits have cost as much as stepping every cell would.
  if (++sleep().edits > zoneCount()) wakeUp(1);
}

/** Estimates the activity from the zones that differ from the last sample, and sets the time of the next. */
export function fieldSample(untilSample: i32): void {
  if (!canSleep()) return;
  fieldClearMargins();
  let changed = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    // Steps of the golden ratio spread the samples evenly, and fall in with no pattern's spacing.
    const column = <i32>((<u64>(<u32>sample * 0x9e3779b1) * zones().columns) >> 32);
    const hash = hashZone(column, <i32>((<i64>sample * zones().rows) / SAMPLES));
    if (hash !== load<i32>(sleep().samples + sample * 4)) changed++;
    store<i32>(sleep().samples + sample * 4, hash);
  }
  sleep().activity = min(1, (<f32>changed / <f32>SAMPLES) * WOKEN_PER_CHANGE * ZONE_COST);
  sleep().untilSample = untilSample;
}

/** Counts generations in which every cell was stepped. Only straight after one can a field fall asleep. */
export function countWaking(generations: i32): void {
  sleep().untilSample -= generations;
  if (sleep().untilSample > 0) return;
  fieldSample(SAMPLE_INTERVAL);
  if (sleep().activity >= 1) return;
  memory.fill(min(zones().awake, zones().woken), 0, 2 * zones().setBytes);
  for (let row = 0; row < zones().rows; row++) {
    for (let column = 0; column < zones().columns; column++) add(zones().awake, (row << zones().rowShift) + column);
  }
  sleep().isAsleep = sleep().isFallingAsleep = sleep().hasEdgeChanged = true;
  sleep().stepped = sleep().edits = 0;
}

/** Steps zones that are awake, taking each from the set, until the budget is spent. Returns whether none is left. */
function stepAwakeZones(budget: f64): bool {
  const zoneWork = <f64>ZONE_COST * ZONE_WIDTH * ZONE_LINES;
  const set = zones().awake;
  const last = set + zones().setBytes - 8;
  const rowShift = zones().rowShift;
  // Going down and up by turns, a generation starts with the lines that are still in the cache.
  const isDownward = field().current < field().next;
  const step = isDownward ? 8 : -8;
  for (let at = isDownward ? set : last, end = (isDownward ? last : set) + step; at !== end; at += step) {
    let bits = load<u64>(at);
    if (!bits) continue;
    if (budget <= 0) return false;
    store<u64>(at, 0);
    if (tallies().areKept) forgetDistrict(field().next, <i32>(at - set) >> 3);
    const count = <i32>popcnt(bits);
    sleep().stepped += count;
    field().work += count * zoneWork;
    budget -= count * zoneWork;
    for (; bits; bits &= bits - 1) {
      const index = <i32>((at - set) << 3) + <i32>ctz(bits);
      if (stepZone(index & ((1 << rowShift) - 1), index >> rowShift)) sleep().willEdgeChange = true;
    }
  }
  return true;
}

function endGeneration(): void {
  swapBuffers();
  field().margins = Margins.JUNK;
  field().work += GENERATION_WORK + <f64>zones().setBytes;
  const emptied = zones().awake;
  zones().awake = zones().woken;
  zones().woken = emptied;
  if (!sleep().isFallingAsleep) sleep().activity = (<f32>sleep().stepped / <f32>zoneCount()) * ZONE_COST;
  if (sleep().activity >= 1) wakeUp(SAMPLE_INTERVAL);
  sleep().hasEdgeChanged = sleep().willEdgeChange;
  sleep().isFallingAsleep = sleep().willEdgeChange = false;
  sleep().stepped = sleep().edits = 0;
}

/** Steps a sleeping field a generation, or part of one, or all of them if it is at rest. Returns how many. */
export function stepAsleep(generations: i32, budget: f64): i32 {
  if (hasJoins() && sleep().hasEdgeChanged) {
    findJoinedGhosts(true);
    field().work += 4.0 * <f64>(field().width + field().height);
    sleep().hasEdgeChanged = false;
  }
  if (!stepAwakeZones(budget)) return 0;
  const isAtRest = !sleep().stepped;
  endGeneration();
  if (!isAtRest) return 1;
  if (generations % 2 === 0) swapBuffers();
  return generations;
}

/**
 * A hash that comes round again when the cells do, for the bytes from `first` to `last`, once the margins are clear.
 * A sleeping field hashes only the zones that are awake, since the others have a period of 2.
 */
export function fieldHash(first: usize, last: usize): i32 {
  if (!sleep().isAsleep) return hashCells(first, last);
  const set = zones().awake;
  const rowShift = zones().rowShift;
  let hash = 0;
  for (let at = set; at < set + zones().setBytes && !first; at += 8) {
    for (let bits = load<u64>(at); bits; bits &= bits - 1) {
      const index = <i32>((at - set) << 3) + <i32>ctz(bits);
      hash += hashZone(index & ((1 << rowShift) - 1), index >> rowShift);
    }
  }
  return hash;
}
