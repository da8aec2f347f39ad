// The bottom of the tree, where four 16 × 16 bricks make a square that is stepped in vectors.
// Each exported function stands for its twin in small-bricks.ts too.
import { SPARE_SQUARE, SQUARE_BYTES } from "../logic/square";
import { BITMAP, BITMAP_LAYER_BYTES } from "../memory-map";
import { advanceSquare, rule } from "../program";
import { advanceSmallBricks, centerSmallBrick, paintSmallBricks, readSmallBricks } from "./small-bricks";
import { draftLayer, finishBrick, hasSmallBricks, join, LEAF_LEVEL, SLOT_BYTES } from "./store";

function low32(a: v128, b: v128): v128 {
  return i32x4.shuffle(a, b, 0, 4, 1, 5);
}

function high32(a: v128, b: v128): v128 {
  return i32x4.shuffle(a, b, 2, 6, 3, 7);
}

function low64(a: v128, b: v128): v128 {
  return i64x2.shuffle(a, b, 0, 2);
}

function high64(a: v128, b: v128): v128 {
  return i64x2.shuffle(a, b, 1, 3);
}

function low16(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function high16(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Transposes four vectors of four rows each into four vectors of a square. */
function storeTransposed(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, low64(low32(a, b), low32(c, d)));
  v128.store(to, high64(low32(a, b), low32(c, d)), 16);
  v128.store(to, low64(high32(a, b), high32(c, d)), 32);
  v128.store(to, high64(high32(a, b), high32(c, d)), 48);
}

/** Eight rows of one layer of a branch's brick. */
function rowsOf(branch: usize, quadrant: usize, layer: u32, offset: usize): v128 {
  return v128.load(load<u32>(branch + quadrant * 4) + layer * SLOT_BYTES + offset);
}

/** Lays a branch of four bricks out at SPARE_SQUARE. */
function gather(branch: usize): void {
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const west0 = rowsOf(branch, 0, layer, 0);
    const west1 = rowsOf(branch, 0, layer, 16);
    const east0 = rowsOf(branch, 1, layer, 0);
    const east1 = rowsOf(branch, 1, layer, 16);
    const west2 = rowsOf(branch, 2, layer, 0);
    const west3 = rowsOf(branch, 2, layer, 16);
    const east2 = rowsOf(branch, 3, layer, 0);
    const east3 = rowsOf(branch, 3, layer, 16);
    const to = SPARE_SQUARE + layer * SQUARE_BYTES;
    storeTransposed(to, low16(west0, east0), low16(west1, east1), low16(west2, east2), low16(west3, east3));
    storeTransposed(to + 64, high16(west0, east0), high16(west1, east1), high16(west2, east2), high16(west3, east3));
  }
}

/** The middle 16 columns of the rows in lanes 1 and 2 of two vectors: first both upper rows, then both lower. */
function middleOf(vectors: usize): v128 {
  const first = v128.load(vectors);
  return i8x16.shuffle(first, v128.load(vectors, 16), 5, 6, 21, 22, 9, 10, 25, 26, 0, 0, 0, 0, 0, 0, 0, 0);
}

/** The centre of a branch of four bricks, up to 8 generations on from one of this parity. */
export function advanceBricks(branch: usize, generations: i32, parity: u32): usize {
  if (hasSmallBricks()) return advanceSmallBricks(branch, generations);
  gather(branch);
  let square = advanceSquare(generations, parity);
  for (let layer: u32 = 0; layer < rule().layers; layer++, square += SQUARE_BYTES) {
    const early = low32(middleOf(square), middleOf(square + 32));
    const late = low32(middleOf(square + 64), middleOf(square + 96));
    draftLayer(layer, low64(early, late), high64(early, late));
  }
  return finishBrick();
}

/** Eight rows across the seam between two bricks. */
function straddle(west: usize, east: usize): v128 {
  return v128.or(i16x8.shr_u(v128.load(west), 8), i16x8.shl(v128.load(east), 8));
}

/** The brick at the centre of four bricks. */
export function centerBrick(nw: usize, ne: usize, sw: usize, se: usize): usize {
  if (hasSmallBricks()) return centerSmallBrick(nw, ne, sw, se);
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const at = layer * SLOT_BYTES;
    draftLayer(layer, straddle(nw + at + 16, ne + at + 16), straddle(sw + at, se + at));
  }
  return finishBrick();
}

/** Copies a leaf to BITMAP. */
export function nodeToBitmap(branch: usize): void {
  if (hasSmallBricks()) {
    memory.fill(BITMAP, 0, rule().layers * BITMAP_LAYER_BYTES);
    paintSmallBricks(branch, LEAF_LEVEL, 0, 0);
    return;
  }
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    for (let band: usize = 0; band < 4; band++) {
      const west = rowsOf(branch, band & 2, layer, (band & 1) * 16);
      const east = rowsOf(branch, band | 1, layer, (band & 1) * 16);
      v128.store(BITMAP + layer * BITMAP_LAYER_BYTES + band * 32, low16(west, east));
      v128.store(BITMAP + layer * BITMAP_LAYER_BYTES + band * 32, high16(west, east), 16);
    }
  }
}

function halfRows(rows: usize, shift: i32): v128 {
  const early = i32x4.shr_u(i32x4.shl(v128.load(rows), shift), 16);
  return i16x8.narrow_i32x4_u(early, i32x4.shr_u(i32x4.shl(v128.load(rows, 16), shift), 16));
}

function quarterOfBitmap(quadrant: i32): usize {
  const shift = quadrant & 1 ? 0 : 16;
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const rows = BITMAP + layer * BITMAP_LAYER_BYTES + (quadrant & 2) * 32;
    draftLayer(layer, halfRows(rows, shift), halfRows(rows + 32, shift));
  }
  return finishBrick();
}

/** The leaf that holds BITMAP. There must be room for all of its nodes. */
export function nodeFromBitmap(): usize {
  if (hasSmallBricks()) return readSmallBricks(LEAF_LEVEL, 0, 0);
  return join(quarterOfBitmap(0), quarterOfBitmap(1), quarterOfBitmap(2), quarterOfBitmap(3));
}
