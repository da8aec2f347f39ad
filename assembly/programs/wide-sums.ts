// Wide rules by running sums, at a cost that for most neighbourhoods does not depend on the range.
//
// Replace each cell by the sum of itself and all before it in some direction. A cell is then the difference of two
// neighbouring sums, so any weights on the cells equal their differences in that direction, applied to the sums. And
// differences are mostly 0: a square of equal weights, differenced across and then down, leaves only its corners.
// src/programs/wide-sums.ts chooses the directions, and lists the weights that remain as taps.
//
// The sums overflow, and start from whatever lies around the patch. Both errors cancel in the differences.
//
// A patch may have far fewer live cells than there are taps. The two sides of the convolution then trade places: the live
// cells are listed as taps, and applied to the weights. So a few cells cost only as much as their neighbourhoods.
import { lowBits } from "../logic/bits";
import { WORK } from "../memory-map";
import { AFTER_PATCH, isPatchEmpty, patch } from "../patch";
import { rule } from "../program";

/** Each list runs up to the address of the next. Offsets count lanes. */
@unmanaged
class Plan {
  /** 2 or 4: enough for the span of the possible totals. */
  laneBytes: usize;
  /** The running sums, at the sector's top-left cell. They have the patch's pitch, in lanes. */
  sums: usize;
  /** The totals of one row. */
  totals: usize;
  sumsAcross: u32;
  states: u32;
  /** The sum of the weights. */
  allWeights: i32;
  /** A byte for each state: what it counts as. 0 if only state 1 counts, as 1. */
  counted: usize;
  /** For each other direction, the offset to the lane before. */
  directions: usize;
  /** Pairs of an offset and a weight. The second list is for cells with odd x + y, and is empty if they are alike. */
  taps: usize;
  oddTaps: usize;
  /** Pairs of a least total, and how far above it the range goes. */
  birth: usize;
  survival: usize;
  /** The weights as lanes, for even and for odd cells. They are turned half round, with zeros out to the patch's pitch. */
  weights: usize;
  oddWeights: usize;
}

function plan(): Plan {
  return changetype<Plan>(AFTER_PATCH);
}

/** Differencing widens the weights by up to a cell for each direction. */
const EXTRA_MARGIN = 4;
/** For each row of the patch, and one more, where its live cells start in their list. Odd totals lie before. */
const ROW_STARTS: usize = WORK + 8192;

/** Whether the patch's cells are listed as taps, in place of its running sums. */
let isListed = false;
/** What the background adds to every total, which the list leaves out. */
let backgroundTotal = 0;

/** What 16 cells count as. That is at most 15 each, so their sum fits a byte. */
function countsOf(cells: usize, counted: usize): v128 {
  if (!counted) return i8x16.abs(i8x16.eq(v128.load(cells), i8x16.splat(1)));
  for (let x: usize = 0; x < 16; x++) store<u8>(WORK + x, load<u8>(counted + load<u8>(cells + x)));
  return v128.load(WORK);
}

/** Each byte plus all before it. */
function sumWithin(bytes: v128): v128 {
  bytes = i8x16.add(bytes, i64x2.shl(bytes, 8));
  bytes = i8x16.add(bytes, i64x2.shl(bytes, 16));
  bytes = i8x16.add(bytes, i64x2.shl(bytes, 32));
  return i8x16.add(bytes, i8x16.swizzle(bytes, i64x2(-1, 0x0707070707070707)));
}

/** Stores eight lanes, added to `carry` and to the lanes that lie `back` bytes before. Returns the last, without those. */
function storeSums<Lane>(at: usize, back: usize, counts: v128, carry: v128): v128 {
  if (sizeof<Lane>() === 2) {
    const lanes = i16x8.add(counts, carry);
    v128.store(at, i16x8.add(lanes, v128.load(at - back)));
    return i16x8.shuffle(lanes, lanes, 7, 7, 7, 7, 7, 7, 7, 7);
  }
  const high = i32x4.add(i32x4.extend_high_i16x8_u(counts), carry);
  v128.store(at, i32x4.add(i32x4.add(i32x4.extend_low_i16x8_u(counts), carry), v128.load(at - back)));
  v128.store(at, i32x4.add(high, v128.load(at - back, 16)), 16);
  return i32x4.shuffle(high, high, 3, 3, 3, 3);
}

/** Counts a row, and on the way sums it across, if the plan says so, and in its first other direction. */
function startRow<Lane>(cells: usize, sums: usize, width: i32): void {
  const counted = plan().counted;
  const back = load<u32>(plan().directions) * sizeof<Lane>();
  const sumsAcross = plan().sumsAcross;
  let carry = i32x4.splat(0);
  for (const end = cells + width; cells < end; cells += 16, sums += 16 * sizeof<Lane>()) {
    let counts = inline.always(countsOf(cells, counted));
    if (sumsAcross) counts = inline.always(sumWithin(counts));
    inline.always(storeSums<Lane>(sums, back, i16x8.extend_low_i8x16_u(counts), carry));
    const last = inline.always(
      storeSums<Lane>(sums + 8 * sizeof<Lane>(), back, i16x8.extend_high_i8x16_u(counts), carry),
    );
    if (sumsAcross) carry = last;
  }
}

function runSums<Lane>(width: i32, height: i32): void {
  const margin = rule().radius + EXTRA_MARGIN;
  const corner = margin * (patch().pitch + 1);
  const pitch = patch().pitch * sizeof<Lane>();
  const first = plan().sums - corner * sizeof<Lane>();
  const rows = height + margin + rule().radius;
  for (let y = 0; y < rows; y++) {
    startRow<Lane>(patch().cells - corner + y * patch().pitch, first + y * pitch, width + 2 * margin);
  }
  for (let direction = plan().directions + 4; direction < plan().taps; direction += 4) {
    const back = load<u32>(direction) * sizeof<Lane>();
    for (let row = first; row < first + rows * pitch; row += pitch) {
      for (let at = row, end = row + (width + 2 * margin) * sizeof<Lane>(); at < end; at += 32) {
        v128.store(at, v128.add<Lane>(v128.load(at), v128.load(at - back)));
        v128.store(at, v128.add<Lane>(v128.load(at, 16), v128.load(at - back, 16)), 16);
      }
    }
  }
}

/** Lists the cells that count differently from a background of this state. False if running sums would be faster. */
function listCells(width: i32, height: i32, background: u32): bool {
  const reach = rule().radius;
  const counted = plan().counted;
  if (counted) background = load<u8>(counted + background);
  const cells = patch().cells;
  // The list borrows the room of the running sums.
  let tap = plan().sums;
  // Scattered cells miss the cache more than taps do, but they spare the summing of a wide margin.
  const limit = tap + (plan().oddTaps - plan().taps) / 3 + reach;
  store<u32>(ROW_STARTS, tap);
  for (let y = -reach; y < height + reach; y++) {
    const row = y * <i32>patch().pitch;
    const end = row + width + reach;
    for (let at = row - reach; at < end; at += 16) {
      const counts = inline.always(countsOf(cells + at, counted));
      let differing = i8x16.bitmask(i8x16.ne(counts, i8x16.splat(<i8>background)));
      if (!differing) continue;
      v128.store(WORK, counts);
      for (differing &= lowBits(end - at); differing; differing &= differing - 1, tap += 8) {
        if (tap > limit) return false;
        store<i32>(tap, -at - ctz(differing));
        store<i32>(tap, load<u8>(WORK + ctz(differing)) - background, 4);
      }
    }
    store<u32>((y + reach) * 4, tap, ROW_STARTS + 4);
  }
  backgroundTotal = background * plan().allWeights;
  return true;
}

/** Applies a list of taps to a row, four vectors at a time. Listed cells stand in for it, and `weights` for the sums. */
function applyTaps<Lane>(firstTap: usize, endTap: usize, weights: usize, y: i32, to: usize, width: i32): void {
  let sums = plan().sums;
  if (isListed) {
    firstTap = load<u32>(y * 4, ROW_STARTS);
    endTap = load<u32>((y + 2 * rule().radius) * 4, ROW_STARTS + 4);
    sums = weights;
    y += rule().radius + EXTRA_MARGIN;
  }
  sums += y * patch().pitch * sizeof<Lane>();
  for (const end = to + width * sizeof<Lane>(); to < end; to += 64, sums += 64) {
    let a = v128.splat<Lane>(<Lane>backgroundTotal);
    let b = a;
    let c = a;
    let d = a;
    for (let tap = firstTap; tap < endTap; tap += 8) {
      const at = sums + load<i32>(tap) * <i32>sizeof<Lane>();
      const weight = v128.load_splat<Lane>(tap, 4);
      a = v128.add<Lane>(a, v128.mul<Lane>(weight, v128.load(at)));
      b = v128.add<Lane>(b, v128.mul<Lane>(weight, v128.load(at, 16)));
      c = v128.add<Lane>(c, v128.mul<Lane>(weight, v128.load(at, 32)));
      d = v128.add<Lane>(d, v128.mul<Lane>(weight, v128.load(at, 48)));
    }
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
  }
}

function addUpRow<Lane>(y: i32, width: i32, firstParity: i32): void {
  const totals = plan().totals;
  applyTaps<Lane>(plan().taps, plan().oddTaps, plan().weights, y, totals, width);
  if (plan().oddTaps === plan().birth) return;
  applyTaps<Lane>(plan().oddTaps, plan().birth, plan().oddWeights, y, WORK, width);
  for (let x = ~firstParity & 1; x < width; x += 2) {
    store<Lane>(totals + x * sizeof<Lane>(), load<Lane>(WORK + x * sizeof<Lane>()));
  }
}

/** Lists a sector's live cells, or else makes its running sums. */
export function sumPatch(width: i32, height: i32): void {
  backgroundTotal = 0;
  // Under birth on 0, it may be the dead cells that are few.
  isListed = listCells(width, height, 0) || (patch().backgrounds !== 0 && listCells(width, height, 1));
  if (isListed) return;
  if (plan().laneBytes === 2) runSums<i16>(width, height);
  else runSums<i32>(width, height);
}

/** Then leaves a row's totals, modulo the size of a lane, in `totals`. `firstParity` is that of x + y at its start. */
export function totalRow(y: i32, width: i32, firstParity: i32): void {
  if (plan().laneBytes === 2) addUpRow<i16>(y, width, firstParity);
  else addUpRow<i32>(y, width, firstParity);
}

/** For eight totals, as lanes of 16 bits. */
function isWithin<Lane>(totals: usize, least: v128, span: v128): v128 {
  if (sizeof<Lane>() === 2) return i16x8.le_u(i16x8.sub(v128.load(totals), least), span);
  const low = i32x4.le_u(i32x4.sub(v128.load(totals), least), span);
  return i16x8.narrow_i32x4_s(low, i32x4.le_u(i32x4.sub(v128.load(totals, 16), least), span));
}

/** Sets to 1 the results of the cells that have a state, and a total within a range. */
function applyRange<Lane>(range: usize, state: v128, cells: usize, results: usize, width: i32): void {
  const least = v128.load_splat<Lane>(range);
  const span = v128.load_splat<Lane>(range, 4);
  const one = i8x16.splat(1);
  for (let x = 0, totals = plan().totals; x < width; x += 16, totals += 16 * sizeof<Lane>()) {
    const left = inline.always(isWithin<Lane>(totals, least, span));
    const right = inline.always(isWithin<Lane>(totals + 8 * sizeof<Lane>(), least, span));
    const lives = v128.and(i8x16.narrow_i16x8_s(left, right), i8x16.eq(v128.load(cells + x), state));
    v128.store(results + x, v128.bitselect(one, v128.load(results + x), lives));
  }
}

export function stepPatch(width: i32, height: i32): void {
  if (isPatchEmpty(width, height)) {
    memory.fill(patch().results, 0, height * patch().pitch);
    return;
  }
  sumPatch(width, height);
  const lastState = i8x16.splat(<i8>(plan().states - 1));
  for (let y = 0; y < height; y++) {
    const cells = patch().cells + y * patch().pitch;
    const results = patch().results + y * patch().pitch;
    totalRow(y, width, y);
    for (let x = 0; x < width; x += 16) v128.store(results + x, decayed(v128.load(cells + x), lastState));
    for (let range = plan().birth; range < plan().weights; range += 8) {
      const state = i8x16.splat(<i8>(range >= plan().survival));
      if (plan().laneBytes === 2) applyRange<i16>(range, state, cells, results, width);
      else applyRange<i32>(range, state, cells, results, width);
    }
  }
}

/** The states that 16 cells would have next if nothing were born and nothing survived. */
function decayed(states: v128, lastState: v128): v128 {
  return v128.andnot(i8x16.add(states, i8x16.min_u(states, i8x16.splat(1))), i8x16.eq(states, lastState));
}
