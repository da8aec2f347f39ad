// Any rule that is a decision tree or a list (logic/tree.ts). A walk costs far more than a gate, so it is kept for the
// cells that may change: those near a live cell or, where the generation before is at hand, near one that has just changed.
import { lowBits } from "../logic/bits";
import { GRID_PITCH, LAST_VECTOR, SECOND_SPARE_SQUARE, SPARE_SQUARE, SQUARE_BYTES } from "../logic/sizes";
import {
  ALONE,
  above,
  below,
  beside,
  E,
  eastward,
  N,
  NE,
  NW,
  replaceSquare,
  S,
  SE,
  SW,
  W,
  westward,
} from "../logic/square-step";
import { unpackLayers } from "../logic/transpose";
import {
  AFTER_RESULTS,
  evaluateTree,
  GRID,
  GRID_BYTES,
  LINE_CELLS,
  MARKS,
  RESULTS,
  SQUARE_CELLS,
  tree,
} from "../logic/tree";

/** Two sets of cells. Each has ten rows of vectors, and then the same rows widened by a cell on each side. */
const LIVE: usize = AFTER_RESULTS;
const WIDENED: usize = 160;
const CHANGED: usize = LIVE + 2 * WIDENED;
/** The rows just above and below a square and its two side neighbours, each laid out like a square's layers. */
const OUTER_ROWS: usize = CHANGED + 2 * WIDENED;

function union(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, b), v128.or(c, d));
}

function addTo(at: usize, cells: v128): void {
  v128.store(at, v128.or(v128.load(at), cells));
}

/** The cells of one of the eight rows that see any of a set. */
function seeing(set: usize, offset: usize): v128 {
  const outer = set + offset + (tree().hasCorners ? WIDENED : 0);
  return v128.or(v128.load(set + offset, WIDENED + 16), v128.or(v128.load(outer), v128.load(outer, 32)));
}

/** Layers are unpacked four at a time. Where fewer are left, the last is read again and masked off. */
function layerOffset(layer: u32, stride: usize): usize {
  return min(layer, tree().layers - 1) * stride;
}

function maskFrom(layer: u32): v128 {
  return i8x16.splat(<i8>lowBits(min(tree().layers - layer, 4)));
}

function gridFor(layer: u32): usize {
  return layer ? GRID + GRID_BYTES : GRID;
}

function mergeGrids(): void {
  for (let at = GRID - 128; at < GRID - 128 + GRID_BYTES; at += 16) {
    addTo(at, v128.and(i16x8.shl(v128.load(at, GRID_BYTES), 4), i8x16.splat(-16)));
  }
}

function clearLive(): void {
  for (let at: usize = 0; at < WIDENED; at += 16) {
    v128.store(at, i32x4.splat(0), LIVE);
    v128.store(at, i32x4.splat(0), LIVE + WIDENED);
  }
}

/** The west neighbours, the cells and the east neighbours are unpacked side by side. */
function unpackLines(from: usize, rows: usize, pitch: usize, layerBytes: usize, layer: u32): void {
  const mask = maskFrom(layer);
  for (let y: usize = 0; y < rows + 2; y++) {
    for (let x: usize = 0; x < 3; x++) {
      const at = from + (y - 1) * pitch + x - 1;
      const a = v128.load(at + layerOffset(layer, layerBytes));
      const b = v128.load(at + layerOffset(layer + 1, layerBytes));
      const c = v128.load(at + layerOffset(layer + 2, layerBytes));
      const d = v128.load(at + layerOffset(layer + 3, layerBytes));
      inline.always(unpackLayers(gridFor(layer) + y * GRID_PITCH + (x - 1) * 128, a, b, c, d, mask));
      addTo(LIVE + WIDENED + y * 16, union(a, b, c, d));
      if (x === 1) addTo(LIVE + y * 16, union(a, b, c, d));
    }
  }
}

function stepColumn(from: usize, to: usize, rows: usize, pitch: usize, layerBytes: usize): void {
  const layers = tree().layers;
  clearLive();
  for (let layer: u32 = 0; layer < layers; layer += 4) unpackLines(from, rows, pitch, layerBytes, layer);
  if (layers > 4) mergeGrids();
  for (let y: usize = 0; y < 8; y++) {
    const marks = v128.or(seeing(LIVE, y * 16), i32x4.splat(tree().alwaysMarked));
    v128.store(y * 16, y < rows ? marks : i32x4.splat(0), MARKS);
  }
  evaluateTree(LINE_CELLS);
  for (let layer: u32 = 0; layer < layers; layer++, to += layerBytes) {
    for (let y: usize = 0; y < rows; y++) v128.store(to + y * pitch, v128.load(layer * SQUARE_BYTES + y * 16, RESULTS));
  }
}

export function stepLines(from: usize, to: usize, width: i32, lines: i32, pitch: usize, layerBytes: usize): void {
  for (; lines > 0; lines -= 8, from += 8 * pitch, to += 8 * pitch) {
    for (let x = 0; x < width; x += 16) stepColumn(from + x, to + x, min(lines, 8), pitch, layerBytes);
  }
}

/** The states of the cells in the highest bit of each lane of four layers, as whole lanes. */
function highestCells(a: v128, b: v128, c: v128, d: v128): v128 {
  const low = i32x4.add(i32x4.shr_u(a, 31), i32x4.shl(i32x4.shr_u(b, 31), 1));
  const high = i32x4.add(i32x4.shr_u(c, 31), i32x4.shl(i32x4.shr_u(d, 31), 1));
  return i32x4.add(low, i32x4.shl(high, 2));
}

/** Likewise for the lowest bit, but in the highest byte of each lane. */
function lowestCells(a: v128, b: v128, c: v128, d: v128): v128 {
  const low = i32x4.add(i32x4.shr_u(i32x4.shl(a, 31), 7), i32x4.shr_u(i32x4.shl(b, 31), 6));
  return i32x4.add(low, i32x4.add(i32x4.shr_u(i32x4.shl(c, 31), 5), i32x4.shr_u(i32x4.shl(d, 31), 4)));
}

/** In a square, the vector before a cell's holds its west neighbour. So only one more is needed on each side. */
function unpackSquare(square: usize, west: usize, east: usize, layer: u32): void {
  const mask = maskFrom(layer);
  const first = layerOffset(layer, SQUARE_BYTES);
  const second = layerOffset(layer + 1, SQUARE_BYTES);
  const third = layerOffset(layer + 2, SQUARE_BYTES);
  const fourth = layerOffset(layer + 3, SQUARE_BYTES);
  let row = gridFor(layer);
  for (let offset: usize = 0; offset < WIDENED; offset += 16, row += GRID_PITCH) {
    const isOuter = offset - 16 > LAST_VECTOR;
    const outer = offset ? OUTER_ROWS + 48 : OUTER_ROWS;
    let at = isOuter ? outer : west + offset - 16;
    const left = v128.and(
      mask,
      inline.always(
        highestCells(v128.load(at + first), v128.load(at + second), v128.load(at + third), v128.load(at + fourth)),
      ),
    );
    at = isOuter ? outer + 32 : east + offset - 16;
    const right = v128.and(
      mask,
      inline.always(
        lowestCells(v128.load(at + first), v128.load(at + second), v128.load(at + third), v128.load(at + fourth)),
      ),
    );
    at = isOuter ? outer + 16 : square + offset - 16;
    const a = v128.load(at + first);
    const b = v128.load(at + second);
    const c = v128.load(at + third);
    const d = v128.load(at + fourth);
    inline.always(unpackLayers(row, a, b, c, d, mask));
    v128.store(row - 16, v128.or(i32x4.shl(v128.load(row, 112), 8), left));
    v128.store(row, v128.or(i32x4.shr_u(v128.load(row), 8), right), 128);

    const live = inline.always(union(a, b, c, d));
    const liveWest = inline.always(westward(false, live, i32x4.neg(left)));
    const liveEast = inline.always(eastward(false, live, i32x4.gt_s(right, i32x4.splat(0))));
    inline.always(addTo(LIVE + offset, live));
    inline.always(addTo(LIVE + WIDENED + offset, v128.or(live, v128.or(liveWest, liveEast))));
  }
}

function findOuterRows(column: usize, north: usize, square: usize, south: usize): void {
  for (let at: usize = 0; at < tree().layers * SQUARE_BYTES; at += SQUARE_BYTES) {
    v128.store(at + column * 16, inline.always(above(north + at, square + at)), OUTER_ROWS);
    v128.store(at + column * 16, inline.always(below(square + at, south + at)), OUTER_ROWS + 48);
  }
}

function putChanges(offset: usize, changes: v128): void {
  v128.store(offset, changes, CHANGED);
  const wide = v128.or(changes, v128.or(i32x4.add(changes, changes), i32x4.shr_u(changes, 1)));
  v128.store(offset, wide, CHANGED + WIDENED);
}

/** Unmarks the cells around which nothing has changed. That is not known for the square's outermost ring. */
function unmarkSettled(square: usize, before: usize): void {
  const end = tree().layers * SQUARE_BYTES;
  for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 32) {
    let upper = i32x4.splat(0);
    let lower = upper;
    for (let at = offset; at < end; at += SQUARE_BYTES) {
      upper = v128.or(upper, v128.xor(v128.load(square + at), v128.load(before + at)));
      lower = v128.or(lower, v128.xor(v128.load(square + at, 16), v128.load(before + at, 16)));
    }
    inline.always(putChanges(offset + 16, upper));
    inline.always(putChanges(offset + 32, lower));
  }
  // What lies outside counts as changed.
  const outside = i32x4.splat(-1);
  inline.always(putChanges(0, i32x4.shuffle(outside, v128.load(CHANGED + SQUARE_BYTES), 3, 4, 5, 6)));
  inline.always(putChanges(WIDENED - 16, i32x4.shuffle(v128.load(CHANGED + 16), outside, 1, 2, 3, 4)));
  for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16) {
    const unsettled = v128.or(inline.always(seeing(CHANGED, offset)), i32x4.splat(0x80000001));
    v128.store(offset, v128.and(v128.load(offset, MARKS), unsettled), MARKS);
  }
}

export function stepSquare(square: usize, around: usize, shift: usize, to: usize, _parity: u32, follows: bool): v128 {
  const layers = tree().layers;
  const west = beside(around, shift, W);
  const east = beside(around, shift, E);
  findOuterRows(0, beside(around, shift, NW), west, beside(around, shift, SW));
  findOuterRows(1, beside(around, shift, N), square, beside(around, shift, S));
  findOuterRows(2, beside(around, shift, NE), east, beside(around, shift, SE));
  clearLive();
  for (let layer: u32 = 0; layer < layers; layer += 4) unpackSquare(square, west, east, layer);
  if (layers > 4) mergeGrids();
  for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16)
    v128.store(offset, inline.always(seeing(LIVE, offset)), MARKS);
  if (follows) unmarkSettled(square, to);
  evaluateTree(SQUARE_CELLS);
  let changes = i32x4.splat(0);
  for (let at: usize = 0; at < layers * SQUARE_BYTES; at += SQUARE_BYTES) {
    changes = v128.or(changes, inline.always(replaceSquare(to + at, RESULTS + at)));
  }
  return changes;
}

export function advanceSquare(generations: i32, _parity: u32): usize {
  let square = SPARE_SQUARE;
  for (let generation = 0; generation < generations; generation++) {
    const to = SPARE_SQUARE + SECOND_SPARE_SQUARE - square;
    stepSquare(square, ALONE, 0, to, 0, generation > 0);
    square = to;
  }
  return square;
}
