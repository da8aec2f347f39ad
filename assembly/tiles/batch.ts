// Stepping a batch of the tiles that are due, under a rule of range 1, and waking those that see the changes.
import { columnsOf, LAST_VECTOR, rowsOf, SQUARE_BYTES } from "../logic/square";
import { E, N, NE, NW, S, SE, SW, W } from "../logic/square-step";
import { SCRATCH, SCRATCH_BYTES } from "../memory-map";
import { rule, stepSquare } from "../program";
import { openDirections, stepAtEdge } from "./edges";
import {
  ALL_ROWS,
  currentSquare,
  EDITED,
  FIRST,
  FLAGS,
  findOrAddNeighbor,
  flagsOf,
  header,
  LAST,
  markOf,
  neighbor,
  queueOf,
  SIDES,
  setMark,
  squaresOffset,
  UNSETTLED,
  unionOfLayers,
  wakeNow,
  wakeRows,
} from "./layout";
import { TOUCHED, touch } from "./measure";
import { Changes, fitsWindow, stepWindow, wakeWindows } from "./window";

/** Few enough tiles to stay in the nearest cache. */
export const BATCH: u32 = 32;
/** Finding the rows that changed in a whole tile is slow, so tiles get the chance to become windows only this often. */
const GENERATIONS_PER_CHANCE: u32 = 16;

/** A square as it was before a step, a list of `Changes`, and a list of tiles with their wakes. */
const EARLIER: usize = SCRATCH + SCRATCH_BYTES / 2;
const CHANGES: usize = EARLIER + SQUARE_BYTES;
const WAKES: usize = CHANGES + BATCH * offsetof<Changes>();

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

/** Steps a whole tile. Returns whom the changes wake: a bit for each direction, and bit 8 for itself. */
function stepTile(tile: usize, square: usize, old: usize, parity: u32): u32 {
  const oldTop = v128.load(old);
  const oldBottom = v128.load(old, LAST_VECTOR);
  const flags = flagsOf(tile);
  store<u8>(tile, flags & ~EDITED, FLAGS);
  const isAtEdge = (flags & (FIRST | LAST)) !== 0;
  const changes = isAtEdge ? stepAtEdge(tile, square, old) : stepSquare(tile + square, tile, square, old, parity);
  let top = v128.xor(oldTop, v128.load(old));
  let bottom = v128.xor(oldBottom, v128.load(old, LAST_VECTOR));
  // Only the first layer's edges were kept. For the others, the eight nearest rows stand in.
  if (header().squaresBytes > SQUARE_BYTES) top = bottom = changes;
  // An edited square did not follow from the generation before, so it cannot stand in for the one after next.
  const isAwake = <u32>v128.any_true(changes) | (flags & EDITED);
  const directions = isAtEdge ? openDirections(tile) * isAwake : inline.always(directionsSeeing(changes, top, bottom));
  return directions | (isAwake << 8);
}

/** Steps a whole tile of one layer, and finds just what changed. */
function stepAndCompare(tile: usize, square: usize, old: usize, changes: Changes): void {
  for (let at: usize = 0; at < SQUARE_BYTES; at += 16) v128.store(at, v128.load(old + at), EARLIER);
  changes.tile = tile;
  changes.columns = columnsOf(stepSquare(tile + square, tile, square, old, 0));
  let rows: u32 = 0;
  for (let vector: u32 = 0; vector < 8; vector++) {
    rows |= rowsOf(v128.xor(v128.load(vector * 16, EARLIER), v128.load(old + vector * 16)), vector);
  }
  changes.rows = rows;
}

function wakeTiles(tile: usize, wakes: u32, parity: u32, queue: usize, due: u32): u32 {
  if (!wakes) return due;
  due = wakeRows(tile, ALL_ROWS, parity, queue, due);
  for (let directions = wakes & 0xff; directions; directions &= directions - 1) {
    due = wakeRows(findOrAddNeighbor(tile, ctz(directions)), ALL_ROWS, parity, queue, due);
  }
  return due;
}

/**
 * Steps some entries of the queue, and only then wakes tiles. Waking is full of jumps that the processor cannot guess.
 * Kept apart, they do not stop it from starting on one tile before it has finished the last.
 */
export function stepBatch(first: usize, end: usize): void {
  const parity = header().parity;
  const next = parity ^ 1;
  const square = squaresOffset(parity);
  const old = squaresOffset(next);
  const generation = parity ^ header().firstParity;
  const isChance = rule().isConway && header().clock % GENERATIONS_PER_CHANCE === 0;
  let changesEnd = CHANGES;
  let wakesEnd = WAKES;
  for (let entry = first; entry < end; entry += 4) {
    const tile = load<u32>(entry);
    if (markOf(tile, UNSETTLED) !== TOUCHED) touch(tile);
    const rows = markOf(tile, parity);
    const sides = <u32>load<u8>(tile + parity, SIDES);
    setMark(tile, parity, 0);
    store<u8>(tile + parity, 0, SIDES);
    if (fitsWindow(rows, sides) && !flagsOf(tile)) {
      inline.always(stepWindow(tile, square, tile + old, rows, sides, changetype<Changes>(changesEnd)));
      changesEnd += offsetof<Changes>();
    } else if (isChance && !flagsOf(tile)) {
      stepAndCompare(tile, square, tile + old, changetype<Changes>(changesEnd));
      changesEnd += offsetof<Changes>();
    } else {
      store<u32>(wakesEnd, tile);
      store<u32>(wakesEnd, inline.always(stepTile(tile, square, tile + old, generation)), 4);
      wakesEnd += 8;
    }
  }
  const queue = queueOf(next);
  let due = header().dueNext;
  for (let at = CHANGES; at < changesEnd; at += offsetof<Changes>()) {
    due = inline.always(wakeWindows(changetype<Changes>(at), next, queue, due));
  }
  for (let at = WAKES; at < wakesEnd; at += 8) due = wakeTiles(load<u32>(at), load<u32>(at, 4), next, queue, due);
  header().dueNext = due;
}

/** Wakes a tile's neighbours, adding those that its cells may spread to. */
export function wakeAround(tile: usize): void {
  let cells = i32x4.splat(0);
  for (let at: usize = 0; at < SQUARE_BYTES; at += 16) cells = v128.or(cells, unionOfLayers(currentSquare(tile) + at));
  const reached = flagsOf(tile) & (FIRST | LAST) ? openDirections(tile) : directionsSeeing(cells, cells, cells);
  for (let direction = NW; direction <= SE; direction++) {
    if (neighbor(tile, direction) || (reached >> direction) & 1) wakeNow(findOrAddNeighbor(tile, direction));
  }
}
