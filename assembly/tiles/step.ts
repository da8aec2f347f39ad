// Stepping the tiles that are awake.
//
// A tile's new cells overwrite those of two generations before. If nothing in or around a tile differed from then,
// the square that is about to be overwritten already holds the answer. So a tile is stepped only when a change
// wakes it, and still lifes and blinkers cost nothing.
import { unpackWord } from "../logic/bits";
import { stepStaged } from "../logic/column";
import { PATCH, PATCH_MARGIN, PATCH_PITCH, stepPatch } from "../logic/convolve";
import { STAGED_ROWS, stage } from "../logic/planes";
import { Method, method, radius } from "../logic/rule";
import {
  LAST_VECTOR,
  rowOffset,
  rowsAbove,
  rowsBelow,
  SPARE_SQUARE,
  SQUARE_BYTES,
  squareFromBitmap,
} from "../logic/square";
import {
  addNeighbor,
  currentSquare,
  E,
  EDITED,
  FLAGS,
  N,
  NE,
  NW,
  neighbor,
  plane,
  queueOf,
  S,
  SE,
  SW,
  tilesRoom,
  W,
  wakeNow,
} from "./layout";

/** Stepping a tile may add all of its neighbours. */
export const ROOM_TO_STEP: u32 = 8;

function stageBetween(row: i32, west: v128, cells: v128, east: v128): void {
  const westward = v128.or(i32x4.add(cells, cells), i32x4.shr_u(west, 31));
  const eastward = v128.or(i32x4.shr_u(cells, 1), i32x4.shl(east, 31));
  inline.always(stage(row, westward, cells, eastward));
}

function above(north: usize, square: usize): v128 {
  return rowsAbove(v128.load(north, LAST_VECTOR), v128.load(square, LAST_VECTOR));
}

function below(square: usize, south: usize): v128 {
  return rowsBelow(v128.load(square), v128.load(south));
}

/** `square` is the offset of the current square in each tile. Returns the address of the next one. */
function nextNear(tile: usize, square: usize): usize {
  const west = neighbor(tile, W) + square;
  const cells = tile + square;
  const east = neighbor(tile, E) + square;
  const northWest = above(neighbor(tile, NW) + square, west);
  const northEast = above(neighbor(tile, NE) + square, east);
  inline.always(stageBetween(-1, northWest, above(neighbor(tile, N) + square, cells), northEast));
  for (let row = 0; row < STAGED_ROWS; row++) {
    const offset = row * 16;
    inline.always(stageBetween(row, v128.load(west + offset), v128.load(cells + offset), v128.load(east + offset)));
  }
  const southWest = below(west, neighbor(tile, SW) + square);
  const southEast = below(east, neighbor(tile, SE) + square);
  inline.always(stageBetween(STAGED_ROWS, southWest, below(cells, neighbor(tile, S) + square), southEast));
  return stepStaged();
}

function nextWide(tile: usize, square: usize): usize {
  for (let y = -radius(); y < 32 + radius(); y++) {
    const row = square + rowOffset(y);
    const west = load<u32>(neighbor(tile, y < 0 ? NW : y < 32 ? W : SW) + row);
    const cells = load<u32>((y < 0 ? neighbor(tile, N) : y < 32 ? tile : neighbor(tile, S)) + row);
    const east = load<u32>(neighbor(tile, y < 0 ? NE : y < 32 ? E : SE) + row);
    const left = PATCH + y * PATCH_PITCH - PATCH_MARGIN;
    unpackWord((west >> (32 - PATCH_MARGIN)) | (cells << PATCH_MARGIN), left);
    unpackWord((cells >> (32 - PATCH_MARGIN)) | (east << PATCH_MARGIN), left + 32);
  }
  stepPatch(32);
  squareFromBitmap(SPARE_SQUARE);
  return SPARE_SQUARE;
}

/**
 * The directions whose tiles can see some marked cells, as a bit each. The cells are given as the union of
 * all the square's vectors, and as vectors whose first and last lanes cover its top and bottom edges.
 */
function directionsSeeing(all: v128, top: v128, bottom: v128, reach: i32): u32 {
  const none = i32x4.splat(0);
  const edges = i32x4.shuffle(top, bottom, 0, 0, 7, 7);
  const west = i32x4.bitmask(i32x4.eq(i32x4.shl(all, 32 - reach), none));
  const east = i32x4.bitmask(i32x4.eq(i32x4.shr_u(all, 32 - reach), none));
  const ends = ~i32x4.bitmask(i32x4.eq(edges, none));
  const westEnd = (1 << reach) - 1;
  const eastEnd = westEnd << (32 - reach);
  const corners = ~i32x4.bitmask(i32x4.eq(v128.and(edges, i64x2.splat(((<i64>eastEnd) << 32) | westEnd)), none));
  const northern = (corners & 1) | ((ends & 1) << N) | ((corners & 2) << (NE - 1));
  const southern = ((corners & 4) << (SW - 2)) | ((ends & 4) << (S - 2)) | ((corners & 8) << (SE - 3));
  return northern | ((<u32>(west !== 15)) << W) | ((<u32>(east !== 15)) << E) | southern;
}

/** Makes a tile due in the next generation, without a branch: whether it already is, is unpredictable. */
function wakeNext(tile: usize, queue: usize, due: u32, flag: u32): u32 {
  const flags = load<u32>(tile, FLAGS);
  store<u32>(queue + due * 4, tile);
  store<u32>(tile, flags | flag, FLAGS);
  return due + <u32>!(flags & flag);
}

/** Exported so that it stays a function, which V8 can optimise in the middle of a run. */
export function stepTile(tile: usize): void {
  const parity = plane().parity;
  const square = parity * SQUARE_BYTES;
  const isWide = method() === Method.WIDE;
  const next = isWide ? nextWide(tile, square) : inline.always(nextNear(tile, square));
  const old = tile + (square ^ SQUARE_BYTES);
  const top = v128.xor(v128.load(next), v128.load(old));
  const bottom = v128.xor(v128.load(next, LAST_VECTOR), v128.load(old, LAST_VECTOR));
  let changes = i32x4.splat(0);
  for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16) {
    const cells = v128.load(next + offset);
    changes = v128.or(changes, v128.xor(cells, v128.load(old + offset)));
    v128.store(old + offset, cells);
  }

  const flags = load<u32>(tile, FLAGS);
  store<u32>(tile, flags & ~(EDITED | (1 << parity)), FLAGS);
  // An edited square did not follow from the generation before, so it cannot stand in for the one after next.
  if (!v128.any_true(changes) && !(flags & EDITED)) return;
  const queue = queueOf(parity ^ 1);
  const flag = <u32>2 >> parity;
  let due = wakeNext(tile, queue, plane().dueNext, flag);
  let directions = isWide
    ? directionsSeeing(changes, changes, changes, radius())
    : inline.always(directionsSeeing(changes, top, bottom, 1));
  for (; directions; directions &= directions - 1) {
    const other = neighbor(tile, ctz(directions));
    due = wakeNext(other ? other : addNeighbor(tile, ctz(directions)), queue, due, flag);
  }
  plane().dueNext = due;
}

/** Wakes all around the edited tiles, adding the neighbours that their cells may spread to. False if out of room. */
function wakeAroundEdits(): bool {
  const queue = queueOf(plane().parity);
  for (let index: u32 = 0; index < plane().dueNow; index++) {
    const tile = load<u32>(queue + index * 4);
    if (!(load<u32>(tile, FLAGS) & EDITED)) continue;
    if (tilesRoom() < ROOM_TO_STEP) return false;
    let cells = i32x4.splat(0);
    for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16) {
      cells = v128.or(cells, v128.load(currentSquare(tile) + offset));
    }
    const reached = directionsSeeing(cells, cells, cells, radius());
    for (let direction = NW; direction <= SE; direction++) {
      if (neighbor(tile, direction)) wakeNow(neighbor(tile, direction));
      else if ((reached >> direction) & 1) wakeNow(addNeighbor(tile, direction));
    }
  }
  plane().hasEdits = false;
  return true;
}

/**
 * Returns the generations completed. It stops early, perhaps within a generation, after stepping `budget` tiles or
 * when there is no room for more. The board then reads as the last whole generation, and the next call carries on.
 */
export function tilesAdvance(generations: u32, budget: u32): u32 {
  plane().stepped = 0;
  if (plane().hasEdits && !wakeAroundEdits()) return 0;
  for (let completed: u32 = 0; completed < generations; completed++) {
    const queue = queueOf(plane().parity);
    const due = plane().dueNow;
    const most = min(due, budget - plane().stepped);
    let index: u32 = 0;
    for (; index < most && tilesRoom() >= ROOM_TO_STEP; index++) stepTile(load<u32>(queue + index * 4));
    plane().stepped += index;
    if (index < due) {
      plane().dueNow = due - index;
      memory.copy(queue, queue + index * 4, (due - index) * 4);
      return completed;
    }
    plane().parity ^= 1;
    plane().dueNow = plane().dueNext;
    plane().dueNext = 0;
    if (!plane().dueNow) return completed + 1;
  }
  return generations;
}

export function tilesStepped(): u32 {
  return plane().stepped;
}

/** How many tiles are awake. With none, the pattern repeats every two generations for ever. */
export function tilesAwake(): u32 {
  return plane().dueNow + plane().dueNext;
}
