// Counting and finding the live cells of a finite field.
import { resetBox, widenBox } from "../box";
import { countBits, lowBits, packWord, spread } from "../logic/bits";
import { SCRATCH } from "../memory-map";
import { BANDS, bandOf, field, lineOf, wrapped } from "./layout";

/** The bits of a line's bytes that are rows of the field, and not padding. */
function bandsIn(line: i32): v128 {
  return i8x16.splat(<i8>lowBits(bandOf(field().height - 1 - line) + 1));
}

/** The 16 bytes from column x, without any junk. */
function cellsAt(line: usize, x: i32, bands: v128): v128 {
  const cells = v128.and(v128.load(line + x), bands);
  const left = field().width - x;
  return left >= 16 ? cells : v128.and(cells, spread(lowBits(left)));
}

export function fieldPopulation(): f64 {
  let population: u64 = 0;
  for (let index = 0; index < field().lines; index++) {
    const line = field().current + index * field().pitch;
    const bands = bandsIn(index);
    for (let x = 0; x < field().width; x += 16) population += countBits(inline.always(cellsAt(line, x, bands)));
  }
  return <f64>population;
}

function liveColumns(line: usize, x: i32, bands: v128): i32 {
  return i8x16.bitmask(i8x16.ne(cellsAt(line, x, bands), i8x16.splat(0)));
}

export function fieldBox(): void {
  resetBox();
  for (let index = 0; index < field().lines; index++) {
    const line = field().current + index * field().pitch;
    const bands = bandsIn(index);
    let seen = i8x16.splat(0);
    for (let x = 0; x < field().width; x += 16) seen = v128.or(seen, inline.always(cellsAt(line, x, bands)));
    if (!v128.any_true(seen)) continue;
    let left = 0;
    let right = (field().width - 1) & ~15;
    while (!liveColumns(line, left, bands)) left += 16;
    while (!liveColumns(line, right, bands)) right -= 16;
    left += ctz(liveColumns(line, left, bands));
    right += 31 - clz(liveColumns(line, right, bands));
    for (let band = 0; band < BANDS; band++) {
      const y = band * field().lines + index;
      if (i8x16.bitmask(i16x8.shl(seen, 7 - band))) widenBox(left, y, right, y);
    }
  }
}

/** Whether any of `count` cells, from column x of a row inside the field, is alive. */
function anyInSpan(line: usize, band: i32, x: i32, count: i32): bool {
  for (; count > 0; x += 32, count -= 32) if (packWord(line + x, band, count)) return true;
  return false;
}

/**
 * Writes to SCRATCH one row of a shrunken view: for each of `count` blocks of `width` × `height` cells, whether any
 * is alive. The first block's top-left is (x, y), inside the field, and each is `stride` cells past the one before.
 * On a torus a block is no larger than the field; a bounded field cuts it short.
 */
export function fieldShrinkRow(x: i32, y: i32, width: i32, height: i32, stride: i32, count: i32): void {
  memory.fill(SCRATCH, 0, count);
  const fieldWidth = field().width;
  const wraps = field().wraps;
  const bottom = wraps ? y + height : min(y + height, field().height);
  for (; y < bottom; y++) {
    const row = wrapped(y, field().height);
    const line = lineOf(field().current, row);
    const band = bandOf(row);
    for (let block = 0, left = x; block < count; block++) {
      if (!load<u8>(block, SCRATCH)) {
        const inside = min(width, fieldWidth - left);
        const isAlive = anyInSpan(line, band, left, inside) || (wraps && anyInSpan(line, band, 0, width - inside));
        store<u8>(block, isAlive, SCRATCH);
      }
      left += stride;
      if (left >= fieldWidth) left -= fieldWidth;
    }
  }
}
