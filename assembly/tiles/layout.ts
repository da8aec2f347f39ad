// The plane, as 32 × 32 tiles that exist only near live cells.
//
//   STATE: header │ tiles × capacity │ two queues of tile addresses │ hash table, by position
//   tile:  square for even generations │ square for odd ones │ 8 neighbours │ x │ y │ flags
//
// Address 0 stands for a missing tile, and reads as an empty one. The queues and the table can be rebuilt from
// the tiles, so the header and the tiles in use are a board's whole state.
import { SQUARE_BYTES } from "../logic/square";
import { E, NW, SE } from "../logic/square-step";
import { STATE } from "../memory-map";

@unmanaged
class Plane {
  count: u32;
  capacity: u32;
  /** Which square of each tile, and which queue, is the current one: 0 or 1. */
  parity: u32;
  hasEdits: bool;
  /** The tiles due in this generation and the next. */
  dueNow: u32;
  dueNext: u32;
  /** The tiles stepped by the last call. */
  stepped: u32;
  /** The tiles stepped since a queue was last put in order. */
  disorder: u32;
}

export function plane(): Plane {
  return changetype<Plane>(STATE);
}

export const TILES: usize = STATE + 64;
export const TILE_BYTES: usize = 320;
export const NEIGHBORS: usize = 2 * SQUARE_BYTES;
export const TILE_X: usize = NEIGHBORS + 32;
export const TILE_Y: usize = TILE_X + 8;
export const FLAGS: usize = TILE_Y + 8;

/** Flags 1 and 2 mark a tile as being in the queue for even and for odd generations. */
export const EDITED: u32 = 4;

const TABLE_SLOTS_PER_TILE: usize = 2;
/** The header, and the queues' spare entries. */
export const TILES_FIXED_BYTES: usize = TILES - STATE + 8;
/** All that a unit of capacity costs. */
export const BYTES_PER_TILE: usize = TILE_BYTES + 2 * 4 + TABLE_SLOTS_PER_TILE * 4;

export function neighbor(tile: usize, direction: i32): usize {
  return load<u32>(tile + direction * 4, NEIGHBORS);
}

export function currentSquare(tile: usize): usize {
  return tile + plane().parity * SQUARE_BYTES;
}

/** The address after the last tile in use. */
export function tilesEnd(): usize {
  return TILES + plane().count * TILE_BYTES;
}

/** Each queue has a spare entry, which `wakeNext` writes when every tile is already due. */
export function queueOf(parity: u32): usize {
  return TILES + plane().capacity * (TILE_BYTES + parity * 4) + parity * 4;
}

/** Makes a tile due in the current generation. */
export function wakeNow(tile: usize): void {
  const flag = (<u32>1) << plane().parity;
  if (load<u32>(tile, FLAGS) & flag) return;
  store<u32>(tile, load<u32>(tile, FLAGS) | flag, FLAGS);
  store<u32>(queueOf(plane().parity) + plane().dueNow++ * 4, tile);
}

/** The table's slot for the tile whose top-left is (x, y): it holds that tile, or 0. */
function slotFor(x: i64, y: i64): usize {
  const table = queueOf(2);
  const slots = plane().capacity * TABLE_SLOTS_PER_TILE;
  const mixed = <u64>(x * 0x9e3779b97f4a7c15 + y * 0xc2b2ae3d27d4eb4f);
  const hash = ((mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15) >> 32;
  let slot = table + <usize>((hash * slots) >> 32) * 4;
  for (let tile = load<u32>(slot); tile && (load<i64>(tile, TILE_X) !== x || load<i64>(tile, TILE_Y) !== y); ) {
    slot += 4;
    if (slot === table + slots * 4) slot = table;
    tile = load<u32>(slot);
  }
  return slot;
}

export function findTile(x: i64, y: i64): usize {
  return load<u32>(slotFor(x, y));
}

function xToward(tile: usize, direction: i32): i64 {
  return load<i64>(tile, TILE_X) + (((direction + <i32>(direction >= E)) % 3) - 1) * 32;
}

function yToward(tile: usize, direction: i32): i64 {
  return load<i64>(tile, TILE_Y) + ((direction + <i32>(direction >= E)) / 3 - 1) * 32;
}

function enter(tile: usize): void {
  store<u32>(slotFor(load<i64>(tile, TILE_X), load<i64>(tile, TILE_Y)), tile);
}

/** Adds an empty tile. There must be room for it. */
export function addTile(x: i64, y: i64): usize {
  const tile = tilesEnd();
  plane().count++;
  memory.fill(tile, 0, TILE_BYTES);
  store<i64>(tile, x, TILE_X);
  store<i64>(tile, y, TILE_Y);
  enter(tile);
  for (let direction = NW; direction <= SE; direction++) {
    store<u32>(tile + direction * 4, findTile(xToward(tile, direction), yToward(tile, direction)), NEIGHBORS);
  }
  redirectNeighbors(tile, tile);
  return tile;
}

export function addNeighbor(tile: usize, direction: i32): usize {
  return addTile(xToward(tile, direction), yToward(tile, direction));
}

export function tilesCount(): u32 {
  return plane().count;
}

export function tilesRoom(): u32 {
  return plane().capacity - plane().count;
}

export function tilesReset(): void {
  memory.fill(STATE, 0, TILES - STATE);
}

/** Rebuilds the queues and the table, for a new capacity or after the tiles were restored. */
export function tilesResize(capacity: u32): void {
  plane().capacity = capacity;
  memory.fill(queueOf(2), 0, capacity * TABLE_SLOTS_PER_TILE * 4);
  for (let tile = TILES; tile < tilesEnd(); tile += TILE_BYTES) enter(tile);
  plane().dueNow = refillQueue(plane().parity);
  plane().dueNext = refillQueue(plane().parity ^ 1);
}

/** Lists the tiles that are due in the order of their addresses, and returns how many there are. */
export function refillQueue(parity: u32): u32 {
  const queue = queueOf(parity);
  let due: u32 = 0;
  for (let tile = TILES, end = tilesEnd(); tile < end; tile += TILE_BYTES) {
    store<u32>(queue + due * 4, tile);
    due += (load<u32>(tile, FLAGS) >> parity) & 1;
  }
  return due;
}

function isUnneeded(tile: usize): bool {
  let cells = v128.load32_zero(tile, FLAGS);
  for (let offset: usize = 0; offset < 2 * SQUARE_BYTES; offset += 16) cells = v128.or(cells, v128.load(tile + offset));
  return !v128.any_true(cells);
}

/** Drops the tiles that are empty and asleep. The last tile fills each gap, so `tilesResize` must follow. */
export function tilesSweep(): void {
  for (let tile = TILES; tile < tilesEnd(); ) {
    if (isUnneeded(tile)) {
      redirectNeighbors(tile, 0);
      plane().count--;
      if (tile === tilesEnd()) return;
      memory.copy(tile, tilesEnd(), TILE_BYTES);
      redirectNeighbors(tile, tile);
    } else {
      tile += TILE_BYTES;
    }
  }
}

function redirectNeighbors(tile: usize, target: usize): void {
  for (let direction = NW; direction <= SE; direction++) {
    const other = neighbor(tile, direction);
    if (other) store<u32>(other + (SE - direction) * 4, target, NEIGHBORS);
  }
}
