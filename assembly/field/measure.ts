// Counting, finding and hashing the live cells of a finite field.
import { resetBox, widenBox } from "../box";
import { countBetween, countBits } from "../logic/bits";
import { BITMAP } from "../memory-map";
import { fieldClearMargins } from "./ghosts";
import { BANDS, field, IS_MINI } from "./layout";

/** The union of the layers, for 16 bytes. */
function liveAt(at: usize, layerBytes: usize, bufferBytes: usize): v128 {
  let live = v128.load(at);
  if (IS_MINI) return live;
  for (let layer = layerBytes; layer < bufferBytes; layer += layerBytes) live = v128.or(live, v128.load(at + layer));
  return live;
}

/** The cells in 16 bytes that are in one state. */
function inStateAt(at: usize, state: i32, layerBytes: usize, bufferBytes: usize): v128 {
  let cells = i32x4.splat(-1);
  for (let layer: usize = 0; layer < bufferBytes; layer += layerBytes, state >>= 1) {
    cells = v128.and(cells, v128.xor(v128.load(at + layer), i32x4.splat((state & 1) - 1)));
  }
  return cells;
}

/** How many cells have this state or, given 0, are live, in some columns of some lines. The margins must be clear. */
export function countIn(state: i32, left: i32, right: i32, first: i32, last: i32): f64 {
  const layerBytes = field().layerBytes;
  const bufferBytes = field().bufferBytes;
  let population: u64 = 0;
  for (let index = first; index < last; index++) {
    const line = field().current + index * field().pitch;
    if (IS_MINI || bufferBytes === layerBytes) {
      population += countBetween(line + left, line + right);
      continue;
    }
    for (let at = line + left; at < line + right; at += 16) {
      if (state) population += countBits(inline.always(inStateAt(at, state, layerBytes, bufferBytes)));
      else population += countBits(inline.always(liveAt(at, layerBytes, bufferBytes)));
    }
  }
  return <f64>population;
}

export function fieldCount(state: i32): f64 {
  fieldClearMargins();
  return countIn(state, 0, field().width, 0, field().lines);
}

export function wholePopulation(): f64 {
  return fieldCount(0);
}

function liveColumns(at: usize): i32 {
  return i8x16.bitmask(i8x16.ne(liveAt(at, field().layerBytes, field().bufferBytes), i8x16.splat(0)));
}

/** Makes `box` that of the live cells in some columns of some lines. The margins must be clear. */
export function findBoxIn(box: usize, left: i32, right: i32, first: i32, last: i32): void {
  resetBox(box);
  for (let index = first; index < last; index++) {
    const line = field().current + index * field().pitch;
    let seen = i8x16.splat(0);
    for (let layer = line; layer < line + field().bufferBytes; layer += field().layerBytes) {
      for (let x = left; x < right; x += 16) seen = v128.or(seen, v128.load(layer + x));
    }
    if (!v128.any_true(seen)) continue;
    let west = left;
    let east = (right - 1) & ~15;
    while (!liveColumns(line + west)) west += 16;
    while (!liveColumns(line + east)) east -= 16;
    west += ctz(liveColumns(line + west));
    east += 31 - clz(liveColumns(line + east));
    let bands = i64x2.extract_lane(seen, 0) | i64x2.extract_lane(seen, 1);
    for (let shift = 32; shift >= BANDS; shift >>= 1) bands |= bands >> shift;
    const top = ctz(<i32>bands) * field().lines + index;
    widenBox(west, top, east, (31 - clz(<i32>bands & 0xff)) * field().lines + index, box);
  }
}

/** Gathers the box at BITMAP. */
export function wholeBox(): void {
  fieldClearMargins();
  findBoxIn(BITMAP, 0, field().width, 0, field().lines);
}

/** A hash of `count` vectors, `stride` apart, from this offset into the current buffer. Zeros hash to 0. */
export function hashVectors(offset: usize, count: i32, stride: usize): i32 {
  const odd = i32x4(0x1e3779b1, 0x45d9f3b1, 0x2c1b3c6d, 0x297a2d39);
  const keyStep = i32x4.mul(odd, i32x4.splat(stride));
  let key = i32x4.mul(odd, i32x4.splat(offset + 1));
  let sum = i32x4.splat(0);
  for (let at = field().current + offset; count > 0; count--, at += stride) {
    const mixed = i32x4.mul(v128.load(at), key);
    sum = i32x4.add(sum, i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 15)), key));
    key = i32x4.add(key, keyStep);
  }
  const halves = i64x2.extract_lane(sum, 0) + i64x2.extract_lane(sum, 1);
  return <i32>halves + <i32>(halves >> 32);
}

/** A hash of the bytes from `first` to `last` of the cells, once the margins are clear. */
export function hashCells(first: usize, last: usize): i32 {
  return hashVectors(first, <i32>((last - first) >> 4), 16);
}
