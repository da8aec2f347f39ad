// Larger than Life's usual case: a square neighbourhood, with one range for birth and one for survival.
//
// A byte for each column counts the cells of state 1 within the range above and below, and follows the rows down by
// taking one in and one out. Along a row, a total is then the one before it, plus one column and minus another.
import { WORK } from "../memory-map";
import { AFTER_PATCH, isPatchEmpty, patch } from "../patch";
import { rule } from "../program";

/**
 * A total, which includes the cell itself, is outside a range if total + bias > bound, as signed 16-bit numbers.
 * Each value fills a vector, since V8 would spread a number or a constant afresh on every turn of a loop.
 */
@unmanaged
class Plan {
  birthBias: v128;
  birthBound: v128;
  /** From the bias for birth to that for survival. */
  toSurvival: v128;
  survivalBound: v128;
  /** These two are in every byte. */
  states: v128;
  one: v128;
}

function plan(): Plan {
  return changetype<Plan>(AFTER_PATCH);
}

/** The count of the sector's first column. Zeros lie before its margin, for the totals to start from. */
const COLUMNS: usize = WORK + 512;

/** Takes in one row and, unless `leaving` is 0, takes out another. */
function slideColumns(entering: usize, leaving: usize, width: i32): void {
  const one = plan().one;
  for (let x = -rule().radius, end = width + rule().radius; x < end; x += 16) {
    let counts = i8x16.sub(v128.load(COLUMNS + x), i8x16.eq(v128.load(entering + x), one));
    if (leaving) counts = i8x16.add(counts, i8x16.eq(v128.load(leaving + x), one));
    v128.store(COLUMNS + x, counts);
  }
}

/** Each lane plus all before it. */
function sumAlong(lanes: v128): v128 {
  lanes = i16x8.add(lanes, i64x2.shl(lanes, 16));
  lanes = i16x8.add(lanes, i64x2.shl(lanes, 32));
  return i16x8.add(lanes, i8x16.swizzle(lanes, i64x2(-1, 0x0706070607060706)));
}

function lastLane(lanes: v128): v128 {
  return i8x16.swizzle(lanes, i16x8.splat(0x0f0e));
}

/** What each pair of columns adds to a total. Summing along pairs takes half as many steps. */
function pairChanges(entering: v128, leaving: v128): v128 {
  return i16x8.sub(i16x8.extadd_pairwise_i8x16_u(entering), i16x8.extadd_pairwise_i8x16_u(leaving));
}

function oddChanges(entering: v128, leaving: v128): v128 {
  return i16x8.sub(i16x8.shr_u(entering, 8), i16x8.shr_u(leaving, 8));
}

/** For eight totals, a byte each for whether they miss the range for birth, and then the same for survival. */
function misses(totals: v128, birthBound: v128, toSurvival: v128, survivalBound: v128): v128 {
  return i8x16.narrow_i16x8_s(i16x8.gt_s(totals, birthBound), i16x8.gt_s(i16x8.add(totals, toSurvival), survivalBound));
}

/** Exported so that it stays a function, which V8 can optimise in the middle of a sector. */
export function stepRow(cells: usize, results: usize, width: i32): void {
  const entering = COLUMNS + rule().radius;
  const leaving = COLUMNS - rule().radius - 1;
  const birthBound = plan().birthBound;
  const survivalBound = plan().survivalBound;
  const toSurvival = plan().toSurvival;
  const states = plan().states;
  const one = plan().one;
  let before = plan().birthBias;
  let x = (-2 * rule().radius) & ~15;
  for (; x < 0; x += 16) {
    before = lastLane(i16x8.add(before, sumAlong(pairChanges(v128.load(entering + x), v128.load(leaving + x)))));
  }
  for (; x < width; x += 16) {
    const ahead = v128.load(entering + x);
    const behind = v128.load(leaving + x);
    const totals = i16x8.add(before, sumAlong(pairChanges(ahead, behind)));
    before = lastLane(totals);
    const odd = misses(totals, birthBound, toSurvival, survivalBound);
    const even = misses(i16x8.sub(totals, oddChanges(ahead, behind)), birthBound, toSurvival, survivalBound);
    const isUnborn = i8x16.shuffle(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const dies = i8x16.shuffle(even, odd, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    const state = v128.load(cells + x);
    const staysDead = v128.and(i8x16.eq(state, i8x16.splat(0)), isUnborn);
    // Any other cell moves on to the next state.
    const next = i8x16.add(i8x16.add(state, one), v128.or(staysDead, v128.andnot(i8x16.eq(state, one), dies)));
    v128.store(results + x, v128.andnot(next, i8x16.eq(next, states)));
  }
}

export function stepPatch(width: i32, height: i32): void {
  const pitch = patch().pitch;
  if (isPatchEmpty(width, height)) {
    memory.fill(patch().results, 0, height * pitch);
    return;
  }
  const reach = rule().radius;
  memory.fill(WORK, 0, COLUMNS - WORK + pitch);
  for (let y = -reach; y <= reach; y++) slideColumns(patch().cells + y * pitch, 0, width);
  for (let y = 0; y < height; y++) {
    const row = patch().cells + y * pitch;
    if (y) slideColumns(row + reach * pitch, row - (reach + 1) * pitch, width);
    stepRow(row, patch().results + y * pitch, width);
  }
}
