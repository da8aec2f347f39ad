// Stepping the tiles that are awake.
//
// A tile's new cells overwrite those of two generations before. If nothing in or around a tile differed from then,
// the square that is about to be overwritten already holds the answer. So a tile is stepped only when a change
// wakes it, and still lifes and blinkers cost nothing.
import { bitmapFromSquare, LAST_VECTOR, SPARE_SQUARE, SQUARE_BYTES, squareFromBitmap } from "../logic/square";
import { E, N, NE, NW, S, SE, SW, W } from "../logic/square-step";
import { advanceSquare, rule, stepSquare } from "../program";
import { openDirections, stepAtEdge } from "./edges";
import {
  addNeighbor,
  currentSquare,
  EDITED,
  FIRST,
  FLAGS,
  header,
  LAST,
  neighbor,
  queueOf,
  refillQueue,
  squaresOffset,
  tilesRoom,
  TOUCHED,
  unionOfLayers,
  WAKES,
  wakeNext,
  wakeNow,
} from "./layout";
import { touch } from "./measure";
import { stepSector, tilesPerSector, wakeSectorsAround } from "./wide";

const STEPS_PER_SORT: u32 = 3;
/** Few enough tiles to stay in the nearest cache. */
const BATCH: u32 = 32;

/** One entry of the queue stands for a tile or, under a wide rule, for a sector. */
export function tilesPerStep(): u32 {
  return rule().isWide ? tilesPerSector() : 1;
}

/** The most tiles that one step may add: eight neighbours, and the rest of its sector. */
export function tilesRoomToStep(): u32 {
  return 8 + (rule().isWide ? tilesPerSector() : 0);
}

/**
 * The directions whose tiles can see some marked cells, as a bit each. The cells are given as the union of
 * all the square's vectors, and as vectors whose first and last lanes cover its top and bottom edges.
 */
function directionsSeeing(all: v128, top: v128, bottom: v128): u32 {
  const none = i32x4.splat(0);
  const edges = i32x4.shuffle(top, bottom, 0, 0, 7, 7);
  const west = i32x4.bitmask(i32x4.eq(i32x4.shl(all, 31), none));
  const east = i32x4.bitmask(i32x4.eq(i32x4.shr_u(all, 31), none));
  const ends = ~i32x4.bitmask(i32x4.eq(edges, none));
  const corners = ~i32x4.bitmask(i32x4.eq(v128.and(edges, i64x2.splat(0x8000000000000001)), none));
  const northern = (corners & 1) | ((ends & 1) << N) | ((corners & 2) << (NE - 1));
  const southern = ((corners & 4) << (SW - 2)) | ((ends & 4) << (S - 2)) | ((corners & 8) << (SE - 3));
  return northern | ((<u32>(west !== 15)) << W) | ((<u32>(east !== 15)) << E) | southern;
}

/** Steps a tile, and notes in it which tiles the changes wake. */
function stepTile(tile: usize, parity: u32): void {
  if (!(load<u32>(tile, FLAGS) & TOUCHED)) touch(tile);
  const square = squaresOffset(parity);
  const old = tile + squaresOffset(parity ^ 1);
  const oldTop = v128.load(old);
  const oldBottom = v128.load(old, LAST_VECTOR);
  const flags = load<u32>(tile, FLAGS);
  store<u32>(tile, flags & ~(EDITED | (1 << parity)), FLAGS);
  const isAtEdge = (flags & (FIRST | LAST)) !== 0;
  const changes = isAtEdge
    ? stepAtEdge(tile, square, old)
    : stepSquare(tile + square, tile, square, old, parity ^ header().firstParity);
  let top = v128.xor(oldTop, v128.load(old));
  let bottom = v128.xor(oldBottom, v128.load(old, LAST_VECTOR));
  // Only the first layer's edges were kept. For the others, the eight nearest rows stand in.
  if (header().squaresBytes > SQUARE_BYTES) top = bottom = changes;
  // An edited square did not follow from the generation before, so it cannot stand in for the one after next.
  const isAwake = <u32>v128.any_true(changes) | <u32>((flags & EDITED) !== 0);
  const directions = isAtEdge ? openDirections(tile) * isAwake : inline.always(directionsSeeing(changes, top, bottom));
  store<u32>(tile, directions | (isAwake << 8), WAKES);
}

/**
 * Steps some entries of the queue, and only then wakes tiles. Waking is full of jumps that the processor cannot guess.
 * Kept apart, they do not stop it from starting on one tile before it has finished the last.
 * Exported so that it stays a function, which V8 can optimise in the middle of a run.
 */
export function stepBatch(first: usize, end: usize): void {
  const parity = header().parity;
  for (let entry = first; entry < end; entry += 4) inline.always(stepTile(load<u32>(entry), parity));
  const queue = queueOf(parity ^ 1);
  const flag = <u32>2 >> parity;
  let due = header().dueNext;
  for (let entry = first; entry < end; entry += 4) {
    const tile = load<u32>(entry);
    const wakes = load<u32>(tile, WAKES);
    if (!wakes) continue;
    due = wakeNext(tile, queue, due, flag);
    for (let directions = wakes & 0xff; directions; directions &= directions - 1) {
      const other = neighbor(tile, ctz(directions));
      due = wakeNext(other ? other : addNeighbor(tile, ctz(directions)), queue, due, flag);
    }
  }
  header().dueNext = due;
}

/** Wakes a tile's neighbours, adding those that its cells may spread to. */
function wakeAround(tile: usize): void {
  let cells = i32x4.splat(0);
  for (let at: usize = 0; at < SQUARE_BYTES; at += 16) cells = v128.or(cells, unionOfLayers(currentSquare(tile) + at));
  const reached =
    load<u32>(tile, FLAGS) & (FIRST | LAST) ? openDirections(tile) : directionsSeeing(cells, cells, cells);
  for (let direction = NW; direction <= SE; direction++) {
    if (neighbor(tile, direction)) wakeNow(neighbor(tile, direction));
    else if ((reached >> direction) & 1) wakeNow(addNeighbor(tile, direction));
  }
}

/** False if out of room. */
function wakeAroundEdits(): bool {
  const queue = queueOf(header().parity);
  for (let index: u32 = 0; index < header().dueNow; index++) {
    const tile = load<u32>(queue + index * 4);
    if (!(load<u32>(tile, FLAGS) & EDITED)) continue;
    if (tilesRoom() < tilesRoomToStep()) return false;
    if (rule().isWide) wakeSectorsAround(tile);
    else wakeAround(tile);
  }
  header().hasEdits = false;
  return true;
}

/** Waking shuffles the queue. In the order of their addresses, tiles come from memory much faster. */
function keepOrder(stepped: u32): void {
  header().disorder += stepped;
  if (header().disorder < STEPS_PER_SORT * header().count) return;
  header().disorder = 0;
  refillQueue(header().parity);
}

/**
 * Returns the generations completed. It stops early, perhaps within a generation, after stepping `budget` tiles or
 * when there is no room for more. The board then reads as the last whole generation, and the next call carries on.
 * `parity` is that of the present generation.
 */
export function tilesAdvance(generations: u32, budget: u32, parity: u32): u32 {
  const room = tilesRoomToStep();
  header().firstParity = parity ^ header().parity;
  header().stepped = 0;
  if (header().hasEdits && !wakeAroundEdits()) return 0;
  for (let completed: u32 = 0; completed < generations; completed++) {
    const queue = queueOf(header().parity);
    const due = header().dueNow;
    const most = min(due, budget - header().stepped);
    let index: u32 = 0;
    while (index < most && tilesRoom() >= room) {
      const count = rule().isWide ? 1 : min(min(most - index, BATCH), tilesRoom() / room);
      if (rule().isWide) stepSector(load<u32>(queue + index * 4));
      else stepBatch(queue + index * 4, queue + (index + count) * 4);
      index += count;
    }
    header().stepped += index;
    if (index < due) {
      header().dueNow = due - index;
      memory.copy(queue, queue + index * 4, (due - index) * 4);
      return completed;
    }
    header().parity ^= 1;
    header().dueNow = header().dueNext;
    header().dueNext = 0;
    keepOrder(due);
    if (!header().dueNow) return completed + 1;
  }
  return generations;
}

export function tilesStepped(): u32 {
  return header().stepped;
}

/** How many tiles are awake. With none, the pattern repeats every two generations for ever. */
export function tilesAwake(): u32 {
  return header().dueNow + header().dueNext;
}

/** Steps BITMAP in place, for a pattern that will not reach its edge. */
export function advanceBitmap(generations: i32): void {
  squareFromBitmap(SPARE_SQUARE);
  bitmapFromSquare(advanceSquare(generations, 0));
}
