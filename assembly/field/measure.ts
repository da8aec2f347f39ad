// Counting, finding and hashing the live cells of a finite field.
import { resetBox, widenBox } from "../box";
import { countBits } from "../logic/bits";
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

/** How many cells have this state or, given 0, are live. */
export function fieldCount(state: i32): f64 {
  fieldClearMargins();
  const layerBytes = field().layerBytes;
  const bufferBytes = field().bufferBytes;
  const end = field().current + field().lines * field().pitch;
  let population: u64 = 0;
  for (let at = field().current; at < end; at += 16) {
    if (state) population += countBits(inline.always(inStateAt(at, state, layerBytes, bufferBytes)));
    else population += countBits(inline.always(liveAt(at, layerBytes, bufferBytes)));
  }
  return <f64>population;
}

/** Inlined, so that the small module holds no code for states. */
export function fieldPopulation(): f64 {
  return inline.always(fieldCount(0));
}

function liveColumns(at: usize): i32 {
  return i8x16.bitmask(i8x16.ne(liveAt(at, field().layerBytes, field().bufferBytes), i8x16.splat(0)));
}

export function fieldBox(): void {
  fieldClearMargins();
  resetBox();
  const width = field().width;
  for (let index = 0; index < field().lines; index++) {
    const line = field().current + index * field().pitch;
    let seen = i8x16.splat(0);
    for (let layer = line; layer < line + field().bufferBytes; layer += field().layerBytes) {
      for (let x = 0; x < width; x += 16) seen = v128.or(seen, v128.load(layer + x));
    }
    if (!v128.any_true(seen)) continue;
    let left = 0;
    let right = (width - 1) & ~15;
    while (!liveColumns(line + left)) left += 16;
    while (!liveColumns(line + right)) right -= 16;
    left += ctz(liveColumns(line + left));
    right += 31 - clz(liveColumns(line + right));
    for (let band = 0; band < BANDS; band++) {
      const y = band * field().lines + index;
      if (i8x16.bitmask(i16x8.shl(seen, 7 - band))) widenBox(left, y, right, y);
    }
  }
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
