// Stepping every cell of a finite field, under a rule of range 1.
import { stepLines } from "../program";
import { ensureGhosts, fillEndGhosts, fillSideGhosts } from "./ghosts";
import { BANDS, field, swapBuffers } from "./layout";

/** Fields larger than this are stepped several generations at a time, while their lines are in the cache. */
const CACHE_BYTES: usize = 192 << 10;
const SWEEP_GENERATIONS = 16;
/** What a generation costs apart from its cells, in bytes stepped. */
export const GENERATION_WORK: f64 = 200;

/** Longer walks repeat fewer sums, but touch more lines at once than the cache and its prefetcher can follow. */
function walkLines(): i32 {
  if (field().pitch > 4096) return 8;
  return field().pitch > 1280 ? 24 : 64;
}

function stepBetween(from: usize, to: usize, first: i32, last: i32): void {
  const most = walkLines();
  for (let line = first; line < last; line += most) {
    const offset = line * field().pitch;
    const lines = min(most, last - line);
    stepLines(from + offset, to + offset, field().width, lines, field().pitch, field().layerBytes);
    fillSideGhosts(to, line, line + lines);
  }
}

/** Steps these lines, and ends the generation if they are its last. Until then, the field reads as it was. */
function stepPart(first: i32, last: i32): void {
  stepBetween(field().current, field().next, first, last);
  if (last < field().lines) return;
  fillEndGhosts(field().next, 0, field().width + 2);
  swapBuffers();
}

/**
 * Several generations in one sweep down the lines, each a line behind the one before. The ends of the bands
 * depend on each other, so the sweep leaves out a wedge at each end, which is then done a generation at a time.
 */
function sweep(generations: i32): void {
  const lines = field().lines;
  // The row after the field's last, a ghost, lies somewhere in the last 8 lines.
  const bottom = lines - BANDS - 1;
  for (let front = 0; front < bottom; front += walkLines()) {
    for (let age = 0; age < generations; age++) {
      const from = age & 1 ? field().next : field().current;
      const to = age & 1 ? field().current : field().next;
      stepBetween(from, to, max(front - age, age + 1), min(front + walkLines(), bottom) - age);
    }
  }
  for (let age = 0; age < generations; age++) {
    stepBetween(field().current, field().next, 0, age + 1);
    stepPart(bottom - age, lines);
  }
}

/** Whether the field is stepped in sweeps. */
export function fieldIsSwept(): bool {
  return field().bufferBytes > CACHE_BYTES && field().lines >= 4 * SWEEP_GENERATIONS;
}

/** Takes the next share of a generation's lines that the budget covers, and returns where it ends. */
export function takeLines(budget: f64): i32 {
  const first = field().steppedLines;
  const count = <i32>min(ceil(budget / <f64>field().pitch), <f64>(field().lines - first));
  field().steppedLines = (first + count) % field().lines;
  field().work += <f64>count * <f64>field().pitch + GENERATION_WORK;
  return first + count;
}

/**
 * Steps as many generations as the budget covers, or else part of one, and returns how many were completed.
 * The budget is in bytes of one layer.
 */
export function stepAll(generations: i32, budget: f64): i32 {
  ensureGhosts();
  const first = field().steppedLines;
  const lines = field().lines;
  const work = <f64>lines * <f64>field().pitch + GENERATION_WORK;
  if (first || budget < work) {
    stepPart(first, takeLines(budget));
    return field().steppedLines ? 0 : 1;
  }
  const count = <i32>min(budget / work, <f64>generations);
  field().work += work * count;
  let left = count;
  for (; left > 1 && fieldIsSwept(); left -= SWEEP_GENERATIONS) sweep(min(left, SWEEP_GENERATIONS));
  for (; left > 0; left--) stepPart(0, lines);
  return count;
}

/** The bytes that have been stepped since this was last asked. */
export function fieldTakeWork(): f64 {
  const work = field().work;
  field().work = 0;
  return work;
}
