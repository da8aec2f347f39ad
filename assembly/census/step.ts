// Stepping the tiles that are due. As in tiles/step.ts, new cells overwrite those of two generations before, and a
// tile can rest if nothing near it differed from then. Finding that out costs as much as the step itself. So it is
// done once in a burst of generations, and all the tiles that a change could reach within the next burst are woken.
import { conway, ones, twos } from "../logic/circuits";
import {
  COLUMN_BYTES,
  DUE,
  GENERATION_BYTES,
  include,
  includeNine,
  LIST,
  nextWord,
  ODD_ROWS,
  parity,
  SIDE,
  SUMMARY,
  setParity,
  tileAt,
  USED,
  WORDS,
  WORDS_PER_ROW,
} from "./layout";

const BURST = 3;

/** Rows are addressed from the tile to the north-west, so that every offset is a positive constant. */
const EVEN: usize = 16;
const ODD: usize = ODD_ROWS + 16;
const NORTH_ODD: usize = ODD_ROWS;
const SOUTH_EVEN: usize = 32;

function westOf(west: v128, cells: v128): v128 {
  return v128.or(i16x8.add(cells, cells), i16x8.shr_u(west, 15));
}

function eastOf(cells: v128, east: v128): v128 {
  return v128.or(i16x8.shr_u(cells, 1), i16x8.shl(east, 15));
}

/** The row below a tile in the first lane, and the row above it in the last, so that one sum serves for both. */
function rimAt(at: usize): v128 {
  return v128.shuffle<u16>(v128.load(at, SOUTH_EVEN), v128.load(at, NORTH_ODD), 0, 1, 2, 3, 12, 13, 14, 15);
}

function aboveEven(odd: v128, rim: v128): v128 {
  return v128.shuffle<u16>(rim, odd, 7, 8, 9, 10, 11, 12, 13, 14);
}

function belowOdd(even: v128, rim: v128): v128 {
  return v128.shuffle<u16>(even, rim, 1, 2, 3, 4, 5, 6, 7, 8);
}

/** Steps one tile. `shouldWake` is always a constant. */
function stepTile(tile: usize, now: usize, shouldWake: bool, index: u32): void {
  const at = tile + now - COLUMN_BYTES - EVEN;
  const rim = inline.always(rimAt(at + COLUMN_BYTES));
  const rimWest = westOf(inline.always(rimAt(at)), rim);
  const rimEast = eastOf(rim, inline.always(rimAt(at + 2 * COLUMN_BYTES)));
  const rim0 = ones(rimWest, rimEast, rim);
  const rim1 = twos(rimWest, rimEast, rim);

  const even = v128.load(at, COLUMN_BYTES + EVEN);
  const evenWest = westOf(v128.load(at, EVEN), even);
  const evenEast = eastOf(even, v128.load(at, 2 * COLUMN_BYTES + EVEN));
  const even0 = ones(evenWest, evenEast, even);
  const even1 = twos(evenWest, evenEast, even);

  const odd = v128.load(at, COLUMN_BYTES + ODD);
  const oddWest = westOf(v128.load(at, ODD), odd);
  const oddEast = eastOf(odd, v128.load(at, 2 * COLUMN_BYTES + ODD));
  const odd0 = ones(oddWest, oddEast, odd);
  const odd1 = twos(oddWest, oddEast, odd);

  const nextEven = inline.always(conway(even, aboveEven(odd0, rim0), aboveEven(odd1, rim1), even0, even1, odd0, odd1));
  const nextOdd = inline.always(conway(odd, belowOdd(even0, rim0), belowOdd(even1, rim1), even0, even1, odd0, odd1));
  const target = tile + GENERATION_BYTES - now;
  const evenChanges = v128.xor(nextEven, v128.load(target));
  const oddChanges = v128.xor(nextOdd, v128.load(target, ODD_ROWS));
  v128.store(target, nextEven);
  v128.store(target, nextOdd, ODD_ROWS);
  if (shouldWake) inline.always(wakeAround(index, evenChanges, oddChanges));
}

/** Which of three tiles side by side can be reached from these columns of the middle one, as a bit each. */
function reachOf(columns: u32): u64 {
  return (
    <u32>((columns & ((1 << BURST) - 1)) !== 0) |
    ((<u32>(columns !== 0)) << 1) |
    ((<u32>(columns >> (16 - BURST) !== 0)) << 2)
  );
}

function wakeAround(index: u32, even: v128, odd: v128): void {
  // Lane l is rows 2l and 2l + 1, so a burst of 3 reaches out from all of an end lane and half of the next.
  const both = v128.or(even, odd);
  const north = i16x8.extract_lane_u(both, 0) | i16x8.extract_lane_u(even, 1);
  const south = i16x8.extract_lane_u(both, 7) | i16x8.extract_lane_u(odd, 6);
  let columns = i64x2.extract_lane(both, 0) | i64x2.extract_lane(both, 1);
  columns |= columns >>> 32;
  const above = inline.always(reachOf(north));
  const beside = inline.always(reachOf(<u16>(columns | (columns >>> 16))));
  inline.always(includeNine(DUE, index - 1 - SIDE, above, beside, inline.always(reachOf(south))));
}

/** The tiles of one word of a set that are within two of the square's edge. */
function rimOf(word: u32): u64 {
  if (word - 2 * WORDS_PER_ROW >= WORDS - 4 * WORDS_PER_ROW) return -1;
  const place = word % WORDS_PER_ROW;
  return place === 0 ? 3 : place === WORDS_PER_ROW - 1 ? (<u64>3) << 62 : 0;
}

/** False if there is no room for another burst. Exported, so that V8 can optimise it in the middle of a run. */
export function stepBurst(generations: i32): bool {
  let hasRoom = true;
  let end = LIST;
  for (let word = inline.always(nextWord(DUE, 0)); word < WORDS; word = inline.always(nextWord(DUE, word + 1))) {
    let tiles = load<u64>(DUE + word * 8);
    store<u64>(DUE + word * 8, 0);
    inline.always(include(USED, word, tiles));
    if (tiles & inline.always(rimOf(word))) hasRoom = false;
    const first = <u32>tileAt(word * 64);
    for (; tiles; tiles &= tiles - 1, end += 8) {
      const bit = <u32>ctz(tiles);
      store<u32>(end, first + bit * <u32>COLUMN_BYTES);
      store<u32>(end, word * 64 + bit, 4);
    }
  }
  for (let at = DUE + SUMMARY; at < USED; at += 16) v128.store(at, i32x4.splat(0));

  let now = parity() * GENERATION_BYTES;
  setParity((parity() + generations) & 1);
  for (; generations > 1; generations--, now = GENERATION_BYTES - now) {
    for (let at = LIST; at < end; at += 8) inline.always(stepTile(load<u32>(at), now, false, 0));
  }
  for (let at = LIST; at < end; at += 8) inline.always(stepTile(load<u32>(at), now, true, load<u32>(at, 4)));
  return hasRoom;
}

/** Returns −1 or, if the pattern has outgrown the square, the generations that were still to do. */
export function advanceSoup(generations: i32): i32 {
  while (generations > 0) {
    const burst = min(generations, BURST);
    generations -= burst;
    if (!stepBurst(burst)) return generations;
  }
  return -1;
}
