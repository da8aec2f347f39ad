// Stepping a finite field.
import { BLEND_OR, lowBits } from "../logic/bits";
import { stepStaged, walkColumn } from "../logic/column";
import { PATCH, PATCH_PITCH, stepPatch } from "../logic/convolve";
import { STAGED_ROWS, stage } from "../logic/planes";
import { Method, method, radius } from "../logic/rule";
import { BITMAP } from "../memory-map";
import { blendRow, unpackRect } from "./cells";
import { fillEndGhosts, fillSideGhosts } from "./ghosts";
import { BANDS, field, swapBuffers } from "./layout";

/** Fields larger than this are stepped several generations at a time, while their lines are in the cache. */
const CACHE_BYTES: usize = 192 << 10;
const WAVE_GENERATIONS = 16;

// These are exported only so that the compiler keeps them as functions. V8 optimises a function
// for its next call, never while it runs, so the hot loops must be entered again and again.

export function walkConway(from: usize, to: usize, lines: i32): void {
  const pitch = field().pitch;
  for (const end = from + field().width; from < end; from += 16, to += 16) {
    inline.always(walkColumn(true, from, to, pitch, 1, lines));
  }
}

export function walkCounts(from: usize, to: usize, lines: i32): void {
  const pitch = field().pitch;
  for (const end = from + field().width; from < end; from += 16, to += 16) {
    inline.always(walkColumn(false, from, to, pitch, 1, lines));
  }
}

export function walkStaged(from: usize, to: usize, lines: i32): void {
  const pitch = field().pitch;
  for (const end = from + field().width; from < end; from += 16, to += 16) {
    for (let row = -1; row <= lines; row++) {
      const cells = from + row * pitch;
      inline.always(stage(row, v128.load(cells - 1), v128.load(cells), v128.load(cells + 1)));
    }
    const results = stepStaged();
    for (let row = 0; row < lines; row++) v128.store(to + row * pitch, v128.load(results + row * 16));
  }
}

/** Longer walks repeat fewer sums, but touch more lines at once than the cache and its prefetcher can follow. */
function walkLines(): i32 {
  if (method() === Method.DIAGRAM || field().pitch > 4096) return STAGED_ROWS;
  return field().pitch > 1280 ? 24 : 64;
}

function stepLines(from: usize, to: usize, first: i32, last: i32): void {
  const most = walkLines();
  for (let line = first; line < last; line += most) {
    const offset = line * field().pitch;
    const lines = min(most, last - line);
    if (method() === Method.CONWAY) walkConway(from + offset, to + offset, lines);
    else if (method() === Method.COUNTS) walkCounts(from + offset, to + offset, lines);
    else walkStaged(from + offset, to + offset, lines);
    fillSideGhosts(to, line, line + lines);
  }
}

/** Steps a wide rule over these rows, a block at a time. */
function convolveRows(first: i32, last: i32): void {
  const reach = radius();
  const width = field().width;
  if (first === 0) memory.fill(field().next, 0, field().lines * field().pitch);
  for (let y = first; y < last; y += 32) {
    const rows = min(32, last - y);
    for (let x = 0; x < width; x += 32) {
      unpackRect(
        x - reach,
        y - reach,
        32 + 2 * reach,
        rows + 2 * reach,
        PATCH - reach * (PATCH_PITCH + 1),
        PATCH_PITCH,
      );
      stepPatch(rows);
      for (let row = 0; row < rows; row++) {
        blendRow(field().next, x, y + row, load<u32>(BITMAP + row * 4) & lowBits(width - x), BLEND_OR);
      }
    }
  }
}

function ensureGhosts(): void {
  if (field().hasGhosts) return;
  fillSideGhosts(field().current, 0, field().lines);
  fillEndGhosts(field().current);
  field().hasGhosts = true;
}

/** Does a share of one generation, as lines from 0 onward. Until the last share, the field reads as it was. */
export function fieldStepPart(first: i32, last: i32): void {
  if (method() === Method.WIDE) {
    convolveRows(first * BANDS, min(last * BANDS, field().height));
  } else {
    ensureGhosts();
    stepLines(field().current, field().next, first, last);
    if (last === field().lines) fillEndGhosts(field().next);
  }
  if (last === field().lines) swapBuffers();
}

/**
 * Several generations in one sweep down the lines, each a line behind the one before. The ends of the bands
 * depend on each other, so the sweep leaves out a wedge at each end, which is then done a generation at a time.
 */
function stepWave(generations: i32): void {
  ensureGhosts();
  const lines = field().lines;
  // The row after the field's last, a ghost, lies somewhere in the last 8 lines.
  const bottom = lines - BANDS - 1;
  for (let front = 0; front < bottom; front += walkLines()) {
    for (let age = 0; age < generations; age++) {
      const from = age & 1 ? field().next : field().current;
      const to = age & 1 ? field().current : field().next;
      stepLines(from, to, max(front - age, age + 1), min(front + walkLines(), bottom) - age);
    }
  }
  for (let age = 0; age < generations; age++) {
    stepLines(field().current, field().next, 0, age + 1);
    fieldStepPart(bottom - age, lines);
  }
}

export function fieldAdvance(generations: i32): void {
  const lines = field().lines;
  const isLarge = field().pitch * lines > CACHE_BYTES && lines >= 4 * WAVE_GENERATIONS;
  for (; generations > 1 && isLarge && method() !== Method.WIDE; generations -= WAVE_GENERATIONS) {
    stepWave(min(generations, WAVE_GENERATIONS));
  }
  for (; generations > 0; generations--) fieldStepPart(0, lines);
}
