// The bottom of the tree, where four 16 × 16 leaves make a square that is stepped in vectors.
import { countBits } from "../logic/bits";
import { bitmapFromSquare, SPARE_SQUARE } from "../logic/square";
import { advanceSquare } from "../logic/square-step";
import { BITMAP } from "../memory-map";
import { join, LEAF_LEVEL, leaf, POPULATION } from "./store";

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

/** Lays a branch of four leaves out at SPARE_SQUARE. */
function gather(branch: usize): void {
  const west0 = v128.load(load<u32>(branch));
  const west1 = v128.load(load<u32>(branch), 16);
  const east0 = v128.load(load<u32>(branch, 4));
  const east1 = v128.load(load<u32>(branch, 4), 16);
  const west2 = v128.load(load<u32>(branch, 8));
  const west3 = v128.load(load<u32>(branch, 8), 16);
  const east2 = v128.load(load<u32>(branch, 12));
  const east3 = v128.load(load<u32>(branch, 12), 16);
  storeTransposed(SPARE_SQUARE, low16(west0, east0), low16(west1, east1), low16(west2, east2), low16(west3, east3));
  const rest = SPARE_SQUARE + 64;
  storeTransposed(rest, high16(west0, east0), high16(west1, east1), high16(west2, east2), high16(west3, east3));
}

/** The middle 16 columns of the rows in lanes 1 and 2 of two vectors: first both upper rows, then both lower. */
function middleOf(vectors: usize): v128 {
  const first = v128.load(vectors);
  return i8x16.shuffle(first, v128.load(vectors, 16), 5, 6, 21, 22, 9, 10, 25, 26, 0, 0, 0, 0, 0, 0, 0, 0);
}

/** The centre of a branch of four leaves, up to 8 generations on. */
export function advanceLeaves(branch: usize, generations: i32): usize {
  gather(branch);
  const square = advanceSquare(generations);
  const early = low32(middleOf(square), middleOf(square + 32));
  const late = low32(middleOf(square + 64), middleOf(square + 96));
  return leaf(low64(early, late), high64(early, late));
}

/** Eight rows across the seam between two leaves. */
function straddle(west: usize, east: usize): v128 {
  return v128.or(i16x8.shr_u(v128.load(west), 8), i16x8.shl(v128.load(east), 8));
}

/** The leaf at the centre of four leaves. */
export function centerLeaf(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return leaf(straddle(nw + 16, ne + 16), straddle(sw, se));
}

/** Copies a branch of four leaves to BITMAP. */
export function nodeToBitmap(branch: usize): void {
  gather(branch);
  bitmapFromSquare(SPARE_SQUARE);
}

function halfRows(rows: usize, shift: i32): v128 {
  const early = i32x4.shr_u(i32x4.shl(v128.load(rows), shift), 16);
  return i16x8.narrow_i32x4_u(early, i32x4.shr_u(i32x4.shl(v128.load(rows, 16), shift), 16));
}

function quarterOfBitmap(quadrant: i32): usize {
  const rows = BITMAP + (quadrant & 2) * 32;
  const shift = quadrant & 1 ? 0 : 16;
  return leaf(halfRows(rows, shift), halfRows(rows + 32, shift));
}

/** The branch of four leaves that holds BITMAP. There must be five free slots. */
export function nodeFromBitmap(): usize {
  return join(quarterOfBitmap(0), quarterOfBitmap(1), quarterOfBitmap(2), quarterOfBitmap(3));
}

/** The highest level whose population always fits a node's 32 bits. */
export const COUNTED_LEVEL = 15;

export function nodePopulation(node: usize, level: i32): u32 {
  if (!node) return 0;
  if (level === LEAF_LEVEL) return countBits(v128.load(node)) + countBits(v128.load(node, 16));
  let population = load<u32>(node, POPULATION);
  if (population) return population;
  for (let child = node; child < node + 16; child += 4) population += nodePopulation(load<u32>(child), level - 1);
  store<u32>(node, population, POPULATION);
  return population;
}
