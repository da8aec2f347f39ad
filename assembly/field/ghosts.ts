// A boundary is nothing but the way that the ghosts are filled. These are the plain ones: a torus, or a fixed state.
import { lowBits } from "../logic/bits";
import { BANDS, bandOf, field, IS_MINI, Margins } from "./layout";

/** A wall's state is 0 or 1, so only the first layer sees it. */
function wallOf(layer: usize, buffer: usize): u8 {
  return !IS_MINI && layer === buffer ? field().wall : 0;
}

export function fillSideGhosts(buffer: usize, first: i32, last: i32): void {
  const width = field().width;
  const pitch = field().pitch;
  for (let layer = buffer; layer < buffer + field().bufferBytes; layer += field().layerBytes) {
    const end = layer + last * pitch - 1;
    let west = layer + first * pitch - 1;
    if (field().wraps) {
      for (; west < end; west += pitch) {
        store<u8>(west, load<u8>(west + width));
        store<u8>(west + width, load<u8>(west, 1), 1);
      }
    }
    for (const wall = wallOf(layer, buffer) * 0xff; west < end; west += pitch) {
      store<u8>(west, wall);
      store<u8>(west + width, wall, 1);
    }
  }
}

/**
 * Fills the lines above and below the bands, and the row after the field's last, for `count` bytes from column x − 1.
 * That takes in the side ghosts, which must be filled.
 */
export function fillEndGhosts(buffer: usize, x: i32, count: usize): void {
  const pitch = field().pitch;
  const toLastLine = (field().lines - 1) * pitch;
  const toLastRow = field().toLastRow;
  const belowHighest = i8x16.splat(0x7f);
  const lastBit = i8x16.splat(field().lastBit);
  const kept = i8x16.splat(field().wraps ? 1 : 0);
  for (let layer = buffer; layer < buffer + field().bufferBytes; layer += field().layerBytes) {
    const wall = i8x16.splat(wallOf(layer, buffer));
    for (let top = layer + x - 1, end = top + count; top < end; top += 16) {
      const first = v128.load(top);
      const last = v128.load(top + toLastLine);
      const overTheTop = v128.or(i8x16.min_u(v128.and(v128.load(top + toLastRow), lastBit), kept), wall);
      v128.store(top - pitch, v128.or(i8x16.add(last, last), overTheTop));
      v128.store(top + toLastLine + pitch, v128.and(i16x8.shr_u(first, 1), belowHighest));
      const underTheBottom = top + toLastRow + pitch;
      const bits = i8x16.neg(v128.or(v128.and(first, kept), wall));
      v128.store(underTheBottom, v128.bitselect(bits, v128.load(underTheBottom), lastBit));
    }
  }
}

export function ensureGhosts(): void {
  if (field().margins === Margins.GHOSTS) return;
  fillSideGhosts(field().current, 0, field().lines);
  fillEndGhosts(field().current, 0, field().width + 2);
  field().margins = Margins.GHOSTS;
}

/** The bits of a line's bytes that are rows of the field, and not padding. */
export function bandsIn(line: i32): v128 {
  return i8x16.splat(<i8>lowBits(bandOf(field().height - 1 - line) + 1));
}

/** Zeroes all but the cells, in some lines of the current buffer. */
export function clearMargins(first: i32, last: i32): void {
  const pitch = field().pitch;
  const zero = i8x16.splat(0);
  for (let layer = field().current; layer < field().current + field().bufferBytes; layer += field().layerBytes) {
    if (!IS_MINI && !first && layer > field().current) memory.fill(layer - 2 * pitch, 0, 2 * pitch);
    let line = layer + first * pitch;
    for (let index = first; index < last; index++, line += pitch) {
      for (let at = line + field().width; at < line + pitch - 16; at += 16) v128.store(at, zero);
      v128.store(line + pitch - 16, zero);
      if (index + (BANDS - 1) * field().lines < field().height) continue;
      const bands = bandsIn(index);
      for (let at = line; at < line + pitch; at += 16) v128.store(at, v128.and(v128.load(at), bands));
    }
  }
}

/** Clears the margins of every line. Equal fields then have equal bytes. */
export function fieldClearMargins(): void {
  if (field().margins !== Margins.ZEROS) clearMargins(0, field().lines);
  field().margins = Margins.ZEROS;
}
