// The bottom of the tree under a rule that is a decision tree. Such a rule costs a walk for every cell, while its
// patterns repeat in small pieces. So here a brick is only 4 × 4 cells, a byte each, and looking results up takes over
// from stepping as early as it can.
//
//   DATA: the root │ how many cells are tested │ the offset of each in a square (nine words) │ the rule's nodes
//
// A list of transitions (logic/list.ts) goes in the place of the nodes, and counts no cells as tested.
import { nextByList } from "../logic/list";
import { SPARE_SQUARE } from "../logic/sizes";
import { BITMAP, BITMAP_LAYER_BYTES, DATA } from "../memory-map";
import { rule } from "../program";
import { draftLayer, finishBrick, join, SMALL_BRICK_LEVEL } from "./store";

const TESTED: usize = DATA + 8;
const RULE_NODES: usize = TESTED + 36;
/** Four bricks make a square of 8 × 8 bytes. */
const PITCH: usize = 8;
const SQUARE_BYTES: usize = 64;

function brickOf(cells: v128): usize {
  draftLayer(0, cells, i32x4.splat(0));
  return finishBrick();
}

function layOut(west: usize, east: usize, to: usize): void {
  v128.store(to, i32x4.shuffle(v128.load(west), v128.load(east), 0, 4, 1, 5));
  v128.store(to, i32x4.shuffle(v128.load(west), v128.load(east), 2, 6, 3, 7), 16);
}

function gather(nw: usize, ne: usize, sw: usize, se: usize): void {
  layOut(nw, ne, SPARE_SQUARE);
  layOut(sw, se, SPARE_SQUARE + 4 * PITCH);
}

function middleOf(square: usize): usize {
  const rows = square + 2 * PITCH;
  return brickOf(i16x8.shuffle(v128.load(rows), v128.load(rows, 16), 1, 2, 5, 6, 9, 10, 13, 14));
}

/** Steps all but the outer rings of a square, into the square after it. */
function stepInside(square: usize, rings: usize): void {
  const lastTested = TESTED + 4 * load<u32>(DATA, 4);
  for (let y = rings; y < PITCH - rings; y++) {
    for (let cell = square + y * PITCH + rings; cell < square + (y + 1) * PITCH - rings; cell++) {
      let entry = lastTested > TESTED ? load<u32>(DATA) : nextByList(RULE_NODES, cell, TESTED);
      for (let tested = TESTED; tested < lastTested; tested += 4) {
        entry = load<u32>(4 * (entry + load<u8>(cell + load<i32>(tested))), RULE_NODES);
      }
      store<u8>(cell, entry, SQUARE_BYTES);
    }
  }
}

/** The centre of a branch of four bricks, one or two generations on. */
export function advanceSmallBricks(branch: usize, generations: i32): usize {
  gather(load<u32>(branch), load<u32>(branch, 4), load<u32>(branch, 8), load<u32>(branch, 12));
  let square = SPARE_SQUARE;
  for (; generations > 0; generations--, square += SQUARE_BYTES) stepInside(square, 3 - generations);
  return middleOf(square);
}

/** The brick at the centre of four bricks. */
export function centerSmallBrick(nw: usize, ne: usize, sw: usize, se: usize): usize {
  gather(nw, ne, sw, se);
  return middleOf(SPARE_SQUARE);
}

/** Adds a node's cells to BITMAP, with their corner at (x, y). */
export function paintSmallBricks(node: usize, level: i32, x: i32, y: i32): void {
  if (!node) return;
  if (level > SMALL_BRICK_LEVEL) {
    const half = 1 << (level - 1);
    for (let at = 0; at < 4; at++) {
      paintSmallBricks(load<u32>(node + at * 4), level - 1, x + (at & 1) * half, y + (at >> 1) * half);
    }
    return;
  }
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const bits = i8x16.bitmask(i8x16.shl(v128.load(node), 7 - layer));
    const nibbles = v128.and(i32x4(bits, bits >> 4, bits >> 8, bits >> 12), i32x4.splat(15));
    const rows = BITMAP + layer * BITMAP_LAYER_BYTES + y * 4;
    v128.store(rows, v128.or(v128.load(rows), i32x4.shl(nibbles, x)));
  }
}

/** The node of the square in BITMAP whose corner is at (x, y). */
export function readSmallBricks(level: i32, x: i32, y: i32): usize {
  if (level > SMALL_BRICK_LEVEL) {
    const half = 1 << (level - 1);
    const nw = readSmallBricks(level - 1, x, y);
    const ne = readSmallBricks(level - 1, x + half, y);
    const sw = readSmallBricks(level - 1, x, y + half);
    return join(nw, ne, sw, readSmallBricks(level - 1, x + half, y + half));
  }
  let cells = i32x4.splat(0);
  for (let layer: u32 = 0; layer < rule().layers; layer++) {
    const rows = v128.load(BITMAP + layer * BITMAP_LAYER_BYTES + y * 4);
    const nibbles = v128.and(i32x4.shr_u(rows, x), i32x4.splat(15));
    // Copies of a nibble that are 7 bits apart put one of its bits at the bottom of each byte.
    const bytes = v128.and(i32x4.mul(nibbles, i32x4.splat(0x204081)), i8x16.splat(1));
    cells = v128.or(cells, i32x4.shl(bytes, layer));
  }
  return brickOf(cells);
}
