// Stepping the tiles that are awake.
//
// A tile's new cells overwrite those of two generations before. If nothing in or around a tile differed from then,
// the square that is about to be overwritten already holds the answer. So a tile is stepped only when a change
// wakes it, and still lifes and blinkers cost nothing.
import { unpackWord } from "../logic/bits";
import { PATCH, PATCH_MARGIN, PATCH_PITCH, stepPatch } from "../logic/convolve";
import { Method, method, radius } from "../logic/rule";
import { LAST_VECTOR, rowOffset, SPARE_SQUARE, SQUARE_BYTES, squareFromBitmap } from "../logic/square";
import { E, N, NE, NW, replaceSquare, S, SE, SW, stepByStaging, stepConway, W } from "../logic/square-step";
import {
  addNeighbor,
  currentSquare,
  EDITED,
  FLAGS,
  NEIGHBORS,
  neighbor,
  plane,
  queueOf,
  refillQueue,
  tilesRoom,
  wakeNow,
} from "./layout";

/** Stepping a tile may add all of its neighbours. */
export const ROOM_TO_STEP: u32 = 8;
const STEPS_PER_SORT: u32 = 3;

/** `square` is the offset of the current square in each tile. Returns the address of the next one. */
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
  const old = tile + (square ^ SQUARE_BYTES);
  const oldTop = v128.load(old);
  const oldBottom = v128.load(old, LAST_VECTOR);
  const around = tile + NEIGHBORS;
  const changes =
    method() === Method.CONWAY
      ? inline.always(stepConway(false, tile + square, around, square, old))
      : replaceSquare(old, isWide ? nextWide(tile, square) : stepByStaging(tile + square, around, square));
  const top = v128.xor(oldTop, v128.load(old));
  const bottom = v128.xor(oldBottom, v128.load(old, LAST_VECTOR));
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

/** Waking shuffles the queue. In the order of their addresses, tiles come from memory much faster. */
function keepOrder(stepped: u32): void {
  plane().disorder += stepped;
  if (plane().disorder < STEPS_PER_SORT * plane().count) return;
  plane().disorder = 0;
  refillQueue(plane().parity);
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
    keepOrder(due);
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
