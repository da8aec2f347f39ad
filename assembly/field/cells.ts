// Reading and writing the cells of a finite field. Coordinates may lie outside it: they wrap, or meet dead cells.
import { BLEND_OR, Blend, blended, lowBits, packWord, spread } from "../logic/bits";
import { BITMAP, SCRATCH } from "../memory-map";
import { bandOf, field, lineOf, wrapped } from "./layout";

function bitOfBand(y: i32): v128 {
  return i8x16.splat(<i8>((<i32>1) << bandOf(y)));
}

/** Writes one band's cells as bytes, and up to 31 bytes of junk after them. */
function unpackSpan(cells: usize, bandBit: v128, count: i32, to: usize): void {
  const lowest = i8x16.splat(1);
  const end = to + count;
  do {
    v128.store(to, i8x16.min_u(v128.and(v128.load(cells), bandBit), lowest));
    v128.store(to, i8x16.min_u(v128.and(v128.load(cells, 16), bandBit), lowest), 16);
    cells += 32;
    to += 32;
  } while (to < end);
}

function unpackRow(x: i32, y: i32, count: i32, to: usize): void {
  const width = field().width;
  if (field().wraps) y = wrapped(y, field().height);
  else if (<u32>y >= <u32>field().height) x = width;
  while (count > 0) {
    if (field().wraps) x = wrapped(x, width);
    const length = x >= width ? count : min(count, x < 0 ? -x : width - x);
    if (<u32>x < <u32>width) unpackSpan(lineOf(field().current, y) + x, bitOfBand(y), length, to);
    else memory.fill(to, 0, length);
    x += length;
    to += length;
    count -= length;
  }
}

/** Writes a rectangle as rows of bytes, `pitch` apart. Junk may follow the last. */
export function unpackRect(x: i32, y: i32, width: i32, height: i32, to: usize, pitch: usize): void {
  const isBetweenSides = x >= 0 && x <= field().width - width;
  for (const bottom = y + height; y < bottom; ) {
    if (isBetweenSides && <u32>y < <u32>field().height) {
      const bandBit = bitOfBand(y);
      const bandEnd = min(min(bottom, field().height), (bandOf(y) + 1) * field().lines);
      for (let line = lineOf(field().current, y); y < bandEnd; y++, line += field().pitch, to += pitch) {
        inline.always(unpackSpan(line + x, bandBit, width, to));
      }
    } else {
      unpackRow(x, y++, width, to);
      to += pitch;
    }
  }
}

function blendVector(at: usize, bits: u32, bandBit: v128, blend: Blend): void {
  v128.store(at, blended(v128.load(at), v128.and(spread(bits), bandBit), blend));
}

/** Blends the cells x + i of row y, for each set bit i. On a bounded field they must all be inside. */
export function blendRow(buffer: usize, x: i32, y: i32, bits: u32, blend: Blend): void {
  y = wrapped(y, field().height);
  const line = lineOf(buffer, y);
  const bandBit = bitOfBand(y);
  while (bits) {
    x = wrapped(x + ctz(bits), field().width);
    bits >>= ctz(bits);
    const inside = bits & lowBits(field().width - x);
    blendVector(line + x, inside, bandBit, blend);
    blendVector(line + x + 16, inside >> 16, bandBit, blend);
    bits ^= inside;
  }
}

/** Reads a rectangle into SCRATCH. */
export function fieldRead(x: i32, y: i32, width: i32, height: i32): void {
  unpackRect(x, y, width, height, SCRATCH, width);
}

/** Adds the live cells of a rectangle in SCRATCH. */
export function fieldAdd(x: i32, y: i32, width: i32, height: i32): void {
  field().hasGhosts = false;
  for (let row = 0; row < height; row++) {
    for (let done = 0; done < width; done += 32) {
      blendRow(field().current, x + done, y + row, packWord(SCRATCH + row * width + done, 0, width - done), BLEND_OR);
    }
  }
}

/** Blends BITMAP in, with its top-left at (x, y). */
export function fieldBlend(x: i32, y: i32, blend: Blend): void {
  field().hasGhosts = false;
  for (let row = 0; row < 32; row++) blendRow(field().current, x, y + row, load<u32>(BITMAP + row * 4), blend);
}

/** Copies to BITMAP up to 32 × 32 cells of a rectangle, from its top-left. */
export function fieldBitmap(x: i32, y: i32, width: i32, height: i32): void {
  const rows = min(height, 32);
  fieldRead(x, y, 32, rows);
  for (let row = 0; row < 32; row++) {
    store<u32>(BITMAP + row * 4, row < rows ? packWord(SCRATCH + row * 32, 0, width) : 0);
  }
}

/** For a cell inside the field. */
export function fieldGet(x: i32, y: i32): i32 {
  return (load<u8>(lineOf(field().current, y) + x) >> <u8>bandOf(y)) & 1;
}

/** For a cell inside the field. */
export function fieldSet(x: i32, y: i32, alive: bool): void {
  field().hasGhosts = false;
  const at = lineOf(field().current, y) + x;
  const bit = 1 << bandOf(y);
  store<u8>(at, alive ? load<u8>(at) | bit : load<u8>(at) & ~bit);
}
