// Moving a finite field's cells to and from bytes, a state in each.
import { lowBits, spread } from "../logic/bits";
import { SCRATCH } from "../memory-map";
import { rule } from "../program";
import { bandOf, columnAt, field, IS_MINI, lineOf, markEdited, rowAt } from "./layout";

export function bitOfBand(band: i32): v128 {
  return i8x16.splat(<i8>((<i32>1) << band));
}

function bitsAt(cells: usize, bandBit: v128): v128 {
  return i8x16.min_u(v128.and(v128.load(cells), bandBit), i8x16.splat(1));
}

/** Writes one band of one layer as bytes of 0 or 1, and up to 31 bytes of junk after them. */
export function unpackBits(cells: usize, bandBit: v128, count: i32, to: usize): void {
  const end = to + count;
  do {
    v128.store(to, bitsAt(cells, bandBit));
    v128.store(to, bitsAt(cells + 16, bandBit), 16);
    cells += 32;
    to += 32;
  } while (to < end);
}

function unpackStates(cells: usize, bandBit: v128, count: i32, to: usize): void {
  inline.always(unpackBits(cells, bandBit, count, to));
  if (IS_MINI) return;
  for (let layer: u32 = 1; layer < rule().layers; layer++) {
    cells += field().layerBytes;
    for (let x = 0; x < count; x += 16) {
      v128.store(to + x, v128.or(v128.load(to + x), i16x8.shl(bitsAt(cells + x, bandBit), layer)));
    }
  }
}

function unpackRow(x: i32, y: i32, count: i32, to: usize, outside: u8): void {
  const width = field().width;
  while (count > 0) {
    const column = field().wraps ? columnAt(x, y) : x;
    const row = field().wraps ? rowAt(x, y) : y;
    const length = column >= width ? count : min(count, column < 0 ? -column : width - column);
    if (<u32>column < <u32>width && <u32>row < <u32>field().height) {
      unpackStates(lineOf(field().current, row) + column, bitOfBand(bandOf(row)), length, to);
    } else {
      memory.fill(to, outside, length);
    }
    x += length;
    to += length;
    count -= length;
  }
}

function unpack(x: i32, y: i32, width: i32, height: i32, to: usize, pitch: usize, outside: u8): void {
  const isBetweenSides = x >= 0 && x <= field().width - width;
  for (const bottom = y + height; y < bottom; ) {
    if (isBetweenSides && <u32>y < <u32>field().height) {
      const bandBit = bitOfBand(bandOf(y));
      const bandEnd = min(min(bottom, field().height), (bandOf(y) + 1) * field().lines);
      for (let line = lineOf(field().current, y); y < bandEnd; y++, line += field().pitch, to += pitch) {
        inline.always(unpackStates(line + x, bandBit, width, to));
      }
    } else {
      unpackRow(x, y++, width, to, outside);
      to += pitch;
    }
  }
}

/** Writes what a rule sees in any rectangle as rows of bytes, `pitch` apart. Up to 31 bytes of junk follow each. */
export function unpackRect(x: i32, y: i32, width: i32, height: i32, to: usize, pitch: usize): void {
  unpack(x, y, width, height, to, pitch, field().wall);
}

/** Overwrites a rectangle that is inside the field, from rows of bytes that are `pitch` apart. */
export function packRect(buffer: usize, x: i32, y: i32, width: i32, height: i32, from: usize, pitch: usize): void {
  const tail = spread(lowBits(((width - 1) & 15) + 1));
  for (const bottom = y + height; y < bottom; y++, from += pitch) {
    const bandBit = bitOfBand(bandOf(y));
    let cells = lineOf(buffer, y) + x;
    for (let layer: u32 = 0; layer < rule().layers; layer++, cells += field().layerBytes) {
      const stateBit = bitOfBand(layer);
      for (let done = 0; done < width; done += 16) {
        const isSet = i8x16.eq(v128.and(v128.load(from + done), stateBit), stateBit);
        const written = done + 16 < width ? bandBit : v128.and(bandBit, tail);
        v128.store(cells + done, v128.bitselect(isSet, v128.load(cells + done), written));
      }
    }
  }
}

/** Reads any rectangle into SCRATCH. It wraps, or finds dead cells outside the field. */
export function fieldRead(x: i32, y: i32, width: i32, height: i32): void {
  unpack(x, y, width, height, SCRATCH, width, 0);
}

/** Overwrites a rectangle that is inside the field from SCRATCH. `fieldOverwritten` must follow. */
export function fieldWrite(x: i32, y: i32, width: i32, height: i32): void {
  packRect(field().current, x, y, width, height, SCRATCH, width);
}

/** For a cell inside the field. */
export function fieldGet(x: i32, y: i32): u32 {
  let at = lineOf(field().current, y) + x;
  let state: u32 = 0;
  for (let layer: u32 = 0; layer < rule().layers; layer++, at += field().layerBytes) {
    state |= ((<u32>load<u8>(at) >> bandOf(y)) & 1) << layer;
  }
  return state;
}

/** For a cell inside the field. */
export function setCell(x: i32, y: i32, state: u32): void {
  markEdited();
  let at = lineOf(field().current, y) + x;
  const bit: u32 = 1 << bandOf(y);
  for (let layer: u32 = 0; layer < rule().layers; layer++, at += field().layerBytes) {
    store<u8>(at, (state >> layer) & 1 ? <u32>load<u8>(at) | bit : <u32>load<u8>(at) & ~bit);
  }
}
