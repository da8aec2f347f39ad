// Reading a tree without changing it. A branch keeps its counts once they have been asked for.
import { countBits } from "../logic/bits";
import { brickBytes, LEAF_LEVEL, LEAVES, nodes, POPULATION, SLOT_BYTES, SMALL_BRICK_LEVEL } from "./store";

/** The highest levels whose counts always fit a branch's 32 bits of population, and its 16 bits of leaves. */
export const POPULATION_LEVEL = 15;
export const LEAVES_LEVEL = 12;

/** The cells in eight rows of a brick that are not in state 0. */
function liveCells(rows: usize): v128 {
  let live = v128.load(rows);
  for (let layer = rows + SLOT_BYTES; layer < rows + brickBytes(); layer += SLOT_BYTES) {
    live = v128.or(live, v128.load(layer));
  }
  return live;
}

export function nodePopulation(node: usize, level: i32): u32 {
  if (!node) return 0;
  if (level === SMALL_BRICK_LEVEL) return popcnt(i8x16.bitmask(i8x16.ne(v128.load(node), i8x16.splat(0))));
  if (level === nodes().brickLevel) return countBits(liveCells(node)) + countBits(liveCells(node + 16));
  let population = load<u32>(node, POPULATION);
  if (population) return population;
  for (let child = node; child < node + 16; child += 4) population += nodePopulation(load<u32>(child), level - 1);
  store<u32>(node, population, POPULATION);
  return population;
}

/** How many leaves have live cells. */
export function nodeLeaves(node: usize, level: i32): u32 {
  if (!node) return 0;
  if (level === LEAF_LEVEL) return 1;
  let leaves: u32 = load<u16>(node, LEAVES);
  if (leaves) return leaves;
  for (let child = node; child < node + 16; child += 4) leaves += nodeLeaves(load<u32>(child), level - 1);
  store<u16>(node, leaves, LEAVES);
  return leaves;
}

/** The leaf that holds a cell, under a root that is centred on the origin. The coordinates must fit 64 bits. */
export function nodeLeafAt(root: usize, level: i32, x: f64, y: f64): usize {
  const column = <i64>x;
  const row = <i64>y;
  if (((column ^ (column >> 63)) | (row ^ (row >> 63))) >> min(level - 1, 63)) return 0;
  // The signs choose the root's quadrant. Below it, each bit of the coordinates chooses one.
  let node = load<u32>(root + (column < 0 ? 0 : 4) + (row < 0 ? 0 : 8));
  for (let bit = level - 2; node && bit >= LEAF_LEVEL; bit--) {
    const shift = min(bit, 63);
    node = load<u32>(node + (<usize>(column >> shift) & 1) * 4 + (<usize>(row >> shift) & 1) * 8);
  }
  return node;
}
