// One generation for a square (square.ts), under any rule of radius 1.
//
// `around` lists the eight neighbours, whose squares lie `shift` bytes past the listed addresses. `isAlone` is always
// a constant: when it is set, the work for the west and east neighbours folds away.
import { conway, ones, twos } from "./circuits";
import { STAGED_ROWS } from "./sizes";
import { LAST_VECTOR, SQUARE_BYTES } from "./square";
import { stage } from "./staging";

/** Directions are in reading order, so that the opposite of d is 7 − d. */
export const NW = 0;
export const N = 1;
export const NE = 2;
export const W = 3;
export const E = 4;
export const SW = 5;
export const S = 6;
export const SE = 7;

/** Address 0 reads as a list of missing neighbours, each of them an empty square. */
export const ALONE: usize = 0;

export function beside(around: usize, shift: usize, direction: i32): usize {
  return load<u32>(around + direction * 4) + shift;
}

/** The rows above a square's first vector, from its last vector and that of the square to the north. */
export function above(north: usize, square: usize): v128 {
  return i32x4.shuffle(v128.load(north, LAST_VECTOR), v128.load(square, LAST_VECTOR), 3, 4, 5, 6);
}

export function below(square: usize, south: usize): v128 {
  return i32x4.shuffle(v128.load(square), v128.load(south), 1, 2, 3, 4);
}

/** Each cell's west neighbour. */
export function westward(isAlone: bool, cells: v128, west: v128): v128 {
  return isAlone ? i32x4.add(cells, cells) : v128.or(i32x4.add(cells, cells), i32x4.shr_u(west, 31));
}

export function eastward(isAlone: bool, cells: v128, east: v128): v128 {
  return isAlone ? i32x4.shr_u(cells, 1) : v128.or(i32x4.shr_u(cells, 1), i32x4.shl(east, 31));
}

/** Stores a vector, and returns the cells that this changed. */
function replace(at: usize, cells: v128): v128 {
  const changes = v128.xor(cells, v128.load(at));
  v128.store(at, cells);
  return changes;
}

/** B3/S23 needs so few registers that it skips the staging area. Returns the union of the changes to `to`. */
export function stepConway(isAlone: bool, square: usize, around: usize, shift: usize, to: usize): v128 {
  const west = inline.always(beside(around, shift, W));
  const east = inline.always(beside(around, shift, E));
  let upper = above(inline.always(beside(around, shift, N)), square);
  let left = inline.always(westward(isAlone, upper, above(inline.always(beside(around, shift, NW)), west)));
  let right = inline.always(eastward(isAlone, upper, above(inline.always(beside(around, shift, NE)), east)));
  let above0 = ones(left, right, upper);
  let above1 = twos(left, right, upper);
  upper = v128.load(square);
  left = inline.always(westward(isAlone, upper, v128.load(west)));
  right = inline.always(eastward(isAlone, upper, v128.load(east)));
  let upper0 = ones(left, right, upper);
  let upper1 = twos(left, right, upper);
  let changes = i32x4.splat(0);
  let offset: usize = 0;
  do {
    const lower = v128.load(square + offset, 16);
    left = inline.always(westward(isAlone, lower, v128.load(west + offset, 16)));
    right = inline.always(eastward(isAlone, lower, v128.load(east + offset, 16)));
    const lower0 = ones(left, right, lower);
    const lower1 = twos(left, right, lower);
    const first = inline.always(conway(upper, above0, above1, upper0, upper1, lower0, lower1));
    changes = v128.or(changes, inline.always(replace(to + offset, first)));
    if (offset < SQUARE_BYTES - 32) {
      upper = v128.load(square + offset, 32);
      left = inline.always(westward(isAlone, upper, v128.load(west + offset, 32)));
      right = inline.always(eastward(isAlone, upper, v128.load(east + offset, 32)));
    } else {
      upper = below(square, inline.always(beside(around, shift, S)));
      left = inline.always(westward(isAlone, upper, below(west, inline.always(beside(around, shift, SW)))));
      right = inline.always(eastward(isAlone, upper, below(east, inline.always(beside(around, shift, SE)))));
    }
    const below0 = ones(left, right, upper);
    const below1 = twos(left, right, upper);
    const second = inline.always(conway(lower, below0, below1, upper0, upper1, lower0, lower1));
    changes = v128.or(changes, inline.always(replace(to + offset + 16, second)));
    above0 = lower0;
    above1 = lower1;
    upper0 = below0;
    upper1 = below1;
    offset += 32;
  } while (offset < SQUARE_BYTES);
  return changes;
}

function stageBetween(slot: usize, row: i32, west: v128, cells: v128, east: v128): void {
  inline.always(
    stage(slot, row, inline.always(westward(false, cells, west)), cells, inline.always(eastward(false, cells, east))),
  );
}

/** Copies one layer of a square, and its rim, to a slot of the staging area. */
export function stageSquare(slot: usize, square: usize, around: usize, shift: usize): void {
  const west = beside(around, shift, W);
  const east = beside(around, shift, E);
  const north = above(beside(around, shift, N), square);
  const south = below(square, beside(around, shift, S));
  inline.always(
    stageBetween(slot, -1, above(beside(around, shift, NW), west), north, above(beside(around, shift, NE), east)),
  );
  for (let row = 0; row < STAGED_ROWS; row++) {
    const offset = row * 16;
    inline.always(
      stageBetween(slot, row, v128.load(west + offset), v128.load(square + offset), v128.load(east + offset)),
    );
  }
  inline.always(
    stageBetween(
      slot,
      STAGED_ROWS,
      below(west, beside(around, shift, SW)),
      south,
      below(east, beside(around, shift, SE)),
    ),
  );
}

export function replaceSquare(to: usize, next: usize): v128 {
  let changes = i32x4.splat(0);
  for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16) {
    changes = v128.or(changes, inline.always(replace(to + offset, v128.load(next + offset))));
  }
  return changes;
}
