// Moving a finite field's cells to and from BITMAP, for quadtrees.
import { BLEND_ERASE, BLEND_XOR, Blend, blended, lowBits, packWord, spread } from "../logic/bits";
import { BITMAP, BITMAP_LAYER_BYTES, SCRATCH } from "../memory-map";
import { rule } from "../program";
import { bitOfBand, fieldRead } from "./cells";
import { bandOf, columnAt, field, lineOf, markEdited, rowAt } from "./layout";
import { sleep, wakeEdited } from "./sleep";
import { forgetCell } from "./tallies";
import { ZONE_LINES } from "./zones";

function wordAt(layer: u32, row: i32): usize {
  return BITMAP + layer * BITMAP_LAYER_BYTES + row * 4;
}

/** Whether a rectangle is inside the field and one of its bands, so that its rows are simply a pitch apart. */
function isInOneBand(x: i32, y: i32, width: i32, height: i32): bool {
  return x + width <= field().width && y + height <= min(field().height, (bandOf(y) + 1) * field().lines);
}

/** Copies to BITMAP up to 32 × 32 cells of a rectangle, from its top-left. Returns whether any is alive. */
export function fieldBitmap(x: i32, y: i32, width: i32, height: i32): bool {
  const rows = min(height, 32);
  const isDirect = isInOneBand(x, y, min(width, 32), rows);
  if (!isDirect) fieldRead(x, y, 32, rows);
  const pitch = isDirect ? field().pitch : 32;
  let live: u32 = 0;
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const bit = isDirect ? bandOf(y) : layer;
    let from = isDirect ? lineOf(field().current, y) + layer * field().layerBytes + x : SCRATCH;
    for (let row = 0; row < 32; row++, from += pitch) {
      const word = row < rows ? inline.always(packWord(from, bit, width)) : 0;
      store<u32>(wordAt(layer, row), word);
      live |= word;
    }
  }
  return live !== 0;
}

function blendWord(at: usize, bits: u32, bandBit: v128, blend: Blend): void {
  v128.store(at, blended(v128.load(at), v128.and(spread(bits), bandBit), blend));
  v128.store(at, blended(v128.load(at, 16), v128.and(spread(bits >> 16), bandBit), blend), 16);
}

/** A district is wider than a span, so its ends cover it. */
function forgetSpan(x: i32, y: i32, length: i32): void {
  forgetCell(x, y);
  forgetCell(x + length - 1, y);
}

/** Blends part of a row of BITMAP, from its cell `first` on, where `live` has a bit set. It must not pass an edge. */
function blendSpan(x: i32, y: i32, row: i32, first: i32, live: u32, blend: Blend): void {
  const bandBit = bitOfBand(bandOf(y));
  let cells = lineOf(field().current, y) + x;
  for (let layer: u32 = 0; layer < rule().layers; layer++, cells += field().layerBytes) {
    if (blend !== BLEND_XOR) blendWord(cells, live, bandBit, BLEND_ERASE);
    if (blend !== BLEND_ERASE) blendWord(cells, (load<u32>(wordAt(layer, row)) >> first) & live, bandBit, blend);
  }
  forgetSpan(x, y, 32 - clz(live));
  for (; live && sleep().isAsleep; live &= live - 1) wakeEdited(x + ctz(live), y);
}

/** Blends BITMAP in, with its top-left at a cell of the field. Past the edges it wraps, or is dropped. */
export function fieldBlend(x: i32, y: i32, blend: Blend): void {
  markEdited();
  if (rule().layers === 1 && !sleep().isAsleep && isInOneBand(x, y, 32, 32)) {
    const bandBit = bitOfBand(bandOf(y));
    const pitch = field().pitch;
    for (let row = 0, cells = lineOf(field().current, y) + x; row < 32; row++, cells += pitch) {
      const bits = load<u32>(wordAt(0, row));
      inline.always(blendWord(cells, bits, bandBit, blend));
    }
    for (let row = 0; row <= 32; row += ZONE_LINES) forgetSpan(x, y + min(row, 31), 32);
    return;
  }
  for (let row = 0; row < 32; row++) {
    let live: u32 = 0;
    for (let layer: u32 = 0; layer < rule().layers; layer++) live |= load<u32>(wordAt(layer, row));
    if (!field().wraps) live &= y + row < field().height ? lowBits(field().width - x) : 0;
    while (live) {
      const first = <i32>ctz(live);
      const isInside = x + first < field().width && y + row < field().height;
      const column = isInside ? x + first : columnAt(x + first, y + row);
      const span = (live >> first) & lowBits(field().width - column);
      blendSpan(column, isInside ? y + row : rowAt(x + first, y + row), row, first, span, blend);
      live ^= span << first;
    }
  }
}
