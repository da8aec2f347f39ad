// Stepping tiles under a wide rule, which may see past the next tile. Tiles are then stepped in square sectors that are
// wider than the rule's reach, so that a sector sees only the eight around it. Its top-left tile stands for it in the
// queues, and a sector sleeps and wakes as a single tile otherwise does.
import { packWord } from "../logic/bits";
import { rowOffset, SQUARE_BYTES } from "../logic/square";
import { patch } from "../patch";
import { rule, stepPatch } from "../program";
import { unpackTiles } from "./cells";
import {
  ALL_ROWS,
  addTile,
  EDITED,
  FLAGS,
  findOrAddTile,
  findTile,
  flagsOf,
  header,
  queueOf,
  setMark,
  squaresOffset,
  TILE_X,
  TILE_Y,
  wakeNow,
  wakeRows,
} from "./layout";
import { touch } from "./measure";

export function tilesPerSector(): u32 {
  return (patch().planeSide >> 5) * (patch().planeSide >> 5);
}

/** The first tile of the sector at one of nine places, in reading order, around the sector that holds a tile. */
function sectorAround(tile: usize, place: i32): usize {
  const side = <i64>patch().planeSide;
  const x = (load<i64>(tile, TILE_X) & -side) + ((place % 3) - 1) * side;
  return findOrAddTile(x, (load<i64>(tile, TILE_Y) & -side) + (place / 3 - 1) * side);
}

/** Passes an edit on to its sector, and wakes those around. */
export function wakeSectorsAround(tile: usize): void {
  for (let place = 0; place < 9; place++) wakeNow(sectorAround(tile, place));
  const first = sectorAround(tile, 4);
  store<u8>(first, flagsOf(first) | EDITED, FLAGS);
}

/** Along one axis, a bit for each of three sectors that sees a change between these two positions in the middle one. */
function sectorsSeeing(least: i32, most: i32): u32 {
  return <u32>(least < rule().radius) | 2 | ((<u32>(most + rule().radius >= patch().planeSide)) << 2);
}

/** Stores the results for the tile at (left, top) within a sector. Returns the places of the sectors that see a change. */
function storeTile(x: i64, y: i64, left: i32, top: i32, flip: u32): u32 {
  let tile = findTile(x, y);
  let columns: u32 = 0;
  let rows: u32 = 0;
  for (let bit: u32 = 0; bit < rule().layers; bit++) {
    const square = squaresOffset(header().parity ^ 1) + bit * SQUARE_BYTES;
    for (let row = 0; row < 32; row++) {
      const bits = packWord(patch().results + (top + row) * patch().pitch + left, bit, 32) ^ flip;
      const changes = bits ^ load<u32>(tile + square + rowOffset(row));
      if (!changes) continue;
      if (!tile) tile = addTile(x, y);
      if (!rows) touch(tile);
      store<u32>(tile + square + rowOffset(row), bits);
      columns |= changes;
      rows |= 1 << row;
    }
  }
  if (!rows) return 0;
  const across = sectorsSeeing(left + ctz(columns), left + 31 - clz(columns));
  const down = sectorsSeeing(top + ctz(rows), top + 31 - clz(rows));
  return across * ((down & 1) | 8 | ((down & 4) << 4));
}

export function stepSector(first: usize): void {
  const parity = header().parity;
  const flags = flagsOf(first);
  store<u8>(first, flags & ~EDITED, FLAGS);
  setMark(first, parity, 0);
  const side = patch().planeSide;
  const x = load<i64>(first, TILE_X);
  const y = load<i64>(first, TILE_Y);
  if ((x | y) & (side - 1)) return;

  const reach = rule().radius;
  const generation = parity ^ header().firstParity;
  const corner = patch().cells - reach * (patch().pitch + 1);
  const background = (patch().backgrounds >> generation) & 1;
  unpackTiles(x - reach, y - reach, side + 2 * reach, side + 2 * reach, corner, patch().pitch, background);
  stepPatch(side, side);
  const flip = -((patch().backgrounds >> (generation ^ 1)) & 1);
  let places: u32 = flags & EDITED ? 1 << 4 : 0;
  for (let top = 0; top < side; top += 32) {
    for (let left = 0; left < side; left += 32) places |= storeTile(x + left, y + top, left, top, flip);
  }
  for (; places; places &= places - 1) {
    const sector = sectorAround(first, ctz(places));
    header().dueNext = wakeRows(sector, ALL_ROWS, parity ^ 1, queueOf(parity ^ 1), header().dueNext);
  }
}
