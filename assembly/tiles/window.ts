// A glider keeps only six rows of a tile busy. Those and the rows above and below them fit in two vectors, so under
// B3/S23 such a window is stepped in half the time of its tile. The even vector holds the window's rows 0, 2, 4 and 6,
// and the odd one its rows 1, 3, 5 and −1.
import { conway, ones, twos } from "../logic/circuits";
import { columnsOf } from "../logic/square";
import { beside, E, eastward, N, NW, S, SW, W, westward } from "../logic/square-step";
import { findOrAddNeighbor, ROW_OFFSETS, SIDES, wakeRows } from "./layout";

const WINDOW_ROWS: u32 = 6;
/** A side is a tile's first column or its last. */
const WEST_SIDE: u32 = 1;
const EAST_SIDE: u32 = 2;

/** What a step changed in a tile, with a bit for each row and for each column. */
@unmanaged
export class Changes {
  tile: usize;
  rows: u32;
  columns: u32;
}

/** Whether a window covers what is due. It can see to the west or to the east, but not both. */
export function fitsWindow(rows: u32, sides: u32): bool {
  return rows >> ctz(rows) < 1 << WINDOW_ROWS && sides !== (WEST_SIDE | EAST_SIDE);
}

function threeRows(square: usize, first: usize, second: usize, third: usize): v128 {
  const rows = v128.load32_lane(square + second, v128.load32_zero(square + first), 1);
  return v128.load32_lane(square + third, rows, 2);
}

function fourRows(square: usize, first: usize, second: usize, third: usize, rim: usize): v128 {
  return v128.load32_lane(rim, inline.always(threeRows(square, first, second, third)), 3);
}

/** Stores the marked cells of three rows, and returns those that changed. */
function replaceRows(square: usize, first: usize, second: usize, third: usize, rows: v128, marked: v128): v128 {
  const old = inline.always(threeRows(square, first, second, third));
  const changes = v128.and(v128.xor(rows, old), marked);
  const cells = v128.xor(old, changes);
  v128.store32_lane(square + first, cells, 0);
  v128.store32_lane(square + second, cells, 1);
  v128.store32_lane(square + third, cells, 2);
  return changes;
}

function rowAbove(first: u32, square: usize, north: usize): usize {
  return select(square, north, first) + load<u8>(first, ROW_OFFSETS - 1);
}

function rowBelow(first: u32, square: usize, south: usize): usize {
  return select(square, south, first < 32 - WINDOW_ROWS) + load<u8>(first, ROW_OFFSETS + WINDOW_ROWS);
}

function moveUp(rows: v128): v128 {
  return i32x4.shuffle(rows, rows, 1, 2, 3, 3);
}

function moveDown(rows: v128): v128 {
  return i32x4.shuffle(rows, rows, 3, 0, 1, 2);
}

/** Steps what is due in a tile, whose present square is `shift` bytes into it, into the square `to`. */
export function stepWindow(tile: usize, shift: usize, to: usize, rows: u32, sides: u32, changes: Changes): void {
  const first = min(ctz(rows), 32 - WINDOW_ROWS);
  const row0 = <usize>load<u8>(first, ROW_OFFSETS);
  const row1 = <usize>load<u8>(first, ROW_OFFSETS + 1);
  const row2 = <usize>load<u8>(first, ROW_OFFSETS + 2);
  const row3 = <usize>load<u8>(first, ROW_OFFSETS + 3);
  const row4 = <usize>load<u8>(first, ROW_OFFSETS + 4);
  const row5 = <usize>load<u8>(first, ROW_OFFSETS + 5);
  // The tile at the side that is due stands in for both. A side that is not due is not marked, and so stays as it is.
  let evenSide = i32x4.splat(0);
  let oddSide = evenSide;
  let marked = i32x4(0x7ffffffe, 0x7ffffffe, 0x7ffffffe, 0);
  if (sides) {
    const isEast = <i32>(sides === EAST_SIDE);
    const side = beside(tile, shift, W + isEast);
    const above = rowAbove(first, side, beside(tile, shift, NW + 2 * isEast));
    const below = rowBelow(first, side, beside(tile, shift, SW + 2 * isEast));
    evenSide = inline.always(fourRows(side, row0, row2, row4, below));
    oddSide = inline.always(fourRows(side, row1, row3, row5, above));
    marked = i32x4.replace_lane(i32x4.splat(0x7fffffff << isEast), 3, 0);
  }
  const square = tile + shift;
  const even = inline.always(fourRows(square, row0, row2, row4, rowBelow(first, square, beside(tile, shift, S))));
  const odd = inline.always(fourRows(square, row1, row3, row5, rowAbove(first, square, beside(tile, shift, N))));

  const even0 = ones(westward(false, even, evenSide), eastward(false, even, evenSide), even);
  const even1 = twos(westward(false, even, evenSide), eastward(false, even, evenSide), even);
  const odd0 = ones(westward(false, odd, oddSide), eastward(false, odd, oddSide), odd);
  const odd1 = twos(westward(false, odd, oddSide), eastward(false, odd, oddSide), odd);
  const nextEven = inline.always(conway(even, moveDown(odd0), moveDown(odd1), even0, even1, odd0, odd1));
  const nextOdd = inline.always(conway(odd, moveUp(even0), moveUp(even1), even0, even1, odd0, odd1));

  const evenChanges = inline.always(replaceRows(to, row0, row2, row4, nextEven, marked));
  const oddChanges = inline.always(replaceRows(to, row1, row3, row5, nextOdd, marked));
  const none = i32x4.splat(0);
  const same = i16x8.shuffle(i32x4.eq(evenChanges, none), i32x4.eq(oddChanges, none), 0, 9, 2, 11, 4, 13, 6, 15);
  changes.tile = tile;
  changes.rows = (i16x8.bitmask(same) ^ 0xff) << first;
  changes.columns = inline.always(columnsOf(v128.or(evenChanges, oddChanges)));
}

function wakeSides(tile: usize, sides: u32, parity: u32): void {
  store<u8>(tile + parity, load<u8>(tile + parity, SIDES) | sides, SIDES);
}

/** Makes due, in the queue of this parity, just the rows and sides that can see some changes. Returns its new length. */
export function wakeWindows(changes: Changes, parity: u32, queue: usize, due: u32): u32 {
  const tile = changes.tile;
  const rows = changes.rows;
  const columns = changes.columns;
  if (!rows) return due;
  const near = rows | (rows << 1) | (rows >> 1);
  due = wakeRows(tile, near, parity, queue, due);
  if (!((rows & 0x80000001) | (columns & 0xc0000003))) return due;
  const sides = select(WEST_SIDE, 0, columns & 3) | select(EAST_SIDE, 0, columns >> 30);
  wakeSides(tile, sides, parity);
  const west = columns & 1;
  const east = columns >> 31;
  const three = west | 2 | (east << 2);
  // Two bits for each direction. The tiles to the west see changes at their east side, and so on.
  const sidesSeeing = 0b01_00_10_01_10_01_00_10 | (sides << (2 * N)) | (sides << (2 * S));
  let directions = (three & -(rows & 1)) | (west << W) | (east << E) | ((three & -(rows >> 31)) << SW);
  for (; directions; directions &= directions - 1) {
    const direction = <i32>ctz(directions);
    const other = findOrAddNeighbor(tile, direction);
    wakeSides(other, (sidesSeeing >> (2 * direction)) & 3, parity);
    due = wakeRows(other, select<u32>(1 << 31, select<u32>(1, near, direction > E), direction < W), parity, queue, due);
  }
  return due;
}
