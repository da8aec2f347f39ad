// The plane, as 32 × 32 tiles that exist only near live cells.
//
//   board: tiles × capacity │ three queues of tile addresses │ hash table, by position
//   tile:  8 neighbours │ x │ y │ flags │ sides │ marks │ a square for each layer, for even generations │ the same for odd ones
//
// Address 0 stands for a missing tile, and reads as an empty one. The queues and the table can be rebuilt from
// the tiles, so the header and the tiles in use are a board's whole state.
import { rowOffset, SQUARE_BYTES } from "../logic/square";
import { E, NW, SE } from "../logic/square-step";
import { STATE, STATE_BYTES } from "../memory-map";
import { boardStart, rule } from "../program";

@unmanaged
class Header {
  count: u32;
  capacity: u32;
  /** Which square of each tile, and which queue, is the current one: 0 or 1. */
  parity: u32;
  hasEdits: bool;
  /** Whether a tile has been touched since the last measurement, and whether the tallies' boxes are known (measure.ts). */
  hasTouches: bool;
  hasBoxes: bool;
  unsettled: u32;
  /** Counts generations. */
  clock: u32;
  /** The tiles due in this generation and the next. */
  dueNow: u32;
  dueNext: u32;
  /** The tiles stepped by the last call. */
  stepped: u32;
  /** The tiles stepped since a queue was last put in order. */
  disorder: u32;
  /** The parity of the generations that the first squares hold, which matters under birth on 0. */
  firstParity: u32;
  /** The bytes of one generation's squares, and of a whole tile. */
  squaresBytes: usize;
  tileBytes: usize;
  /** On a tube or a strip: TILE_X or TILE_Y for its finite axis, that axis' length, and whether its edges join. */
  finiteAxis: usize;
  length: i64;
  wraps: bool;
}

export function header(): Header {
  return changetype<Header>(STATE);
}

/** After the header are the tallies of measure.ts, and a table of `rowOffset` from row −1 to row 32. */
export const TALLIES: usize = STATE + offsetof<Header>();
export const ROW_OFFSETS: usize = STATE + STATE_BYTES - 33;

export const TILE_X: usize = 32;
export const TILE_Y: usize = TILE_X + 8;
export const FLAGS: usize = TILE_Y + 8;
/** For the queue of each parity, a byte that says which sides are due (window.ts). */
export const SIDES: usize = FLAGS + 2;
/** A word for each queue, which is 0 unless the tile is in it. */
const MARKS: usize = FLAGS + 4;
const SQUARES: usize = 64;

/** The queue for measuring. Queues 0 and 1 are for even and odd generations, and their marks are the rows that are due. */
export const UNSETTLED: u32 = 2;
export const ALL_ROWS: u32 = u32.MAX_VALUE;

export const EDITED: u32 = 1;
/** Tiles at the two edges of a tube or a strip. */
export const FIRST: u32 = 2;
export const LAST: u32 = 4;

const TABLE_SLOTS_PER_TILE: usize = 2;
/** The header, and the queues' spare entries. */
export const TILES_FIXED_BYTES: usize = STATE_BYTES + 12;
/** All that a unit of capacity costs. */
export function tilesUnitBytes(): usize {
  return header().tileBytes + 3 * 4 + TABLE_SLOTS_PER_TILE * 4;
}

export function neighbor(tile: usize, direction: i32): usize {
  return load<u32>(tile + direction * 4);
}

/** Where the squares of one parity are, within any tile. */
export function squaresOffset(parity: u32): usize {
  return SQUARES + parity * header().squaresBytes;
}

export function currentSquare(tile: usize): usize {
  return tile + squaresOffset(header().parity);
}

/** The cells that are live in any layer, given a vector of the first. */
export function unionOfLayers(first: usize): v128 {
  let cells = v128.load(first);
  for (let at = first + SQUARE_BYTES; at < first + header().squaresBytes; at += SQUARE_BYTES) {
    cells = v128.or(cells, v128.load(at));
  }
  return cells;
}

/** The address after the last tile in use. */
export function tilesEnd(): usize {
  return boardStart() + header().count * header().tileBytes;
}

/** Each queue has a spare entry, which `wakeRows` writes when every tile is already due. */
export function queueOf(index: u32): usize {
  return boardStart() + header().capacity * (header().tileBytes + index * 4) + index * 4;
}

export function flagsOf(tile: usize): u32 {
  return load<u8>(tile, FLAGS);
}

export function markOf(tile: usize, queue: u32): u32 {
  return load<u32>(tile + queue * 4, MARKS);
}

export function setMark(tile: usize, queue: u32, mark: u32): void {
  store<u32>(tile + queue * 4, mark, MARKS);
}

/** Makes a tile due in the current generation. */
export function wakeNow(tile: usize): void {
  const parity = header().parity;
  header().dueNow = wakeRows(tile, ALL_ROWS, parity, queueOf(parity), header().dueNow);
}

/** Makes rows due, and returns the queue's new length. It has no branch: whether a tile is due already is unpredictable. */
export function wakeRows(tile: usize, rows: u32, parity: u32, queue: usize, due: u32): u32 {
  const mark = markOf(tile, parity);
  store<u32>(queue + due * 4, tile);
  setMark(tile, parity, mark | rows);
  return due + <u32>!mark;
}

/** The table's slot for the tile whose top-left is (x, y): it holds that tile, or 0. */
function slotFor(x: i64, y: i64): usize {
  const table = queueOf(3);
  const slots = header().capacity * TABLE_SLOTS_PER_TILE;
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

/** A coordinate of the tile that is −1, 0 or 1 places along an axis. Round a tube, the first follows the last. */
function along(tile: usize, axis: usize, places: i32): i64 {
  const position = load<i64>(tile + axis) + places * 32;
  if (axis !== header().finiteAxis || !header().wraps) return position;
  if (position < 0) return (header().length - 1) & ~31;
  return position < header().length ? position : 0;
}

function xToward(tile: usize, direction: i32): i64 {
  return along(tile, TILE_X, ((direction + <i32>(direction >= E)) % 3) - 1);
}

function yToward(tile: usize, direction: i32): i64 {
  return along(tile, TILE_Y, (direction + <i32>(direction >= E)) / 3 - 1);
}

export function findOrAddTile(x: i64, y: i64): usize {
  const found = findTile(x, y);
  return found ? found : addTile(x, y);
}

function enter(tile: usize): void {
  store<u32>(slotFor(load<i64>(tile, TILE_X), load<i64>(tile, TILE_Y)), tile);
}

/** Adds an empty tile. There must be room for it. */
export function addTile(x: i64, y: i64): usize {
  const tile = tilesEnd();
  header().count++;
  memory.fill(tile, 0, header().tileBytes);
  store<i64>(tile, x, TILE_X);
  store<i64>(tile, y, TILE_Y);
  if (header().finiteAxis) {
    const position = load<i64>(tile + header().finiteAxis);
    store<u8>(tile, (position ? 0 : FIRST) | (position + 32 < header().length ? 0 : LAST), FLAGS);
  }
  enter(tile);
  for (let direction = NW; direction <= SE; direction++) {
    store<u32>(tile + direction * 4, findTile(xToward(tile, direction), yToward(tile, direction)));
  }
  redirectNeighbors(tile, tile);
  return tile;
}

function addNeighbor(tile: usize, direction: i32): usize {
  return addTile(xToward(tile, direction), yToward(tile, direction));
}

export function findOrAddNeighbor(tile: usize, direction: i32): usize {
  const found = neighbor(tile, direction);
  return found ? found : addNeighbor(tile, direction);
}

export function tilesCount(): u32 {
  return header().count;
}

export function tilesRoom(): u32 {
  return header().capacity - header().count;
}

/** Starts an empty board, for the program in force. A `length` of 0 means that both axes are endless. */
export function tilesReset(length: f64, isVertical: bool, wraps: bool): void {
  memory.fill(STATE, 0, STATE_BYTES);
  header().squaresBytes = rule().layers * SQUARE_BYTES;
  header().tileBytes = squaresOffset(2);
  if (length > 0) header().finiteAxis = isVertical ? TILE_X : TILE_Y;
  header().length = <i64>length;
  header().wraps = wraps;
  for (let y = -1; y <= 32; y++) store<u8>(ROW_OFFSETS + y, rowOffset(y));
}

/** Rebuilds the queues and the table, for a new capacity or after the tiles were restored. */
export function tilesResize(capacity: u32): void {
  header().capacity = capacity;
  memory.fill(queueOf(3), 0, capacity * TABLE_SLOTS_PER_TILE * 4);
  for (let tile = boardStart(); tile < tilesEnd(); tile += header().tileBytes) enter(tile);
  header().dueNow = refillQueue(header().parity);
  header().dueNext = refillQueue(header().parity ^ 1);
  header().unsettled = refillQueue(UNSETTLED);
}

/** Lists the tiles of a queue in the order of their addresses, and returns how many there are. */
export function refillQueue(index: u32): u32 {
  const queue = queueOf(index);
  let due: u32 = 0;
  for (let tile = boardStart(), end = tilesEnd(); tile < end; tile += header().tileBytes) {
    store<u32>(queue + due * 4, tile);
    due += <u32>(markOf(tile, index) !== 0);
  }
  return due;
}

function isUnneeded(tile: usize): bool {
  let cells = i32x4.splat(markOf(tile, 0) | markOf(tile, 1));
  for (let at = tile + SQUARES; at < tile + header().tileBytes; at += 16) cells = v128.or(cells, v128.load(at));
  return !v128.any_true(cells);
}

/** Drops the tiles that are empty and asleep. The last tile fills each gap, so `tilesResize` must follow. */
export function tilesSweep(): void {
  for (let tile = boardStart(); tile < tilesEnd(); ) {
    if (isUnneeded(tile)) {
      redirectNeighbors(tile, 0);
      header().count--;
      if (tile === tilesEnd()) return;
      memory.copy(tile, tilesEnd(), header().tileBytes);
      // On a narrow tube, a tile is its own neighbour.
      for (let link = tile; link < tile + TILE_X; link += 4) if (load<u32>(link) === tilesEnd()) store<u32>(link, tile);
      redirectNeighbors(tile, tile);
    } else {
      tile += header().tileBytes;
    }
  }
}

function redirectNeighbors(tile: usize, target: usize): void {
  for (let direction = NW; direction <= SE; direction++) {
    const other = neighbor(tile, direction);
    if (other) store<u32>(other + (SE - direction) * 4, target);
  }
}
