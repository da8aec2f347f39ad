// Reading, writing and counting the cells of the tiles. Coordinates arrive as doubles, to spare JavaScript bigints.
import { resetBox, widenBox } from "../box";
import { BLEND_ERASE, Blend, blended, countBits, packWord, unpackWord } from "../logic/bits";
import { bitmapFromSquare, rowOffset, SPARE_SQUARE, SQUARE_BYTES, squareFromBitmap } from "../logic/square";
import { SCRATCH } from "../memory-map";
import {
  addTile,
  currentSquare,
  EDITED,
  FLAGS,
  findTile,
  plane,
  TILE_BYTES,
  TILE_X,
  TILE_Y,
  TILES,
  tilesEnd,
  tilesRoom,
  wakeNow,
} from "./layout";

function rowAt(x: i64, y: i64): u32 {
  return load<u32>(currentSquare(findTile(x & ~31, y & ~31)) + rowOffset(<i32>y));
}

/** The current square of the tile that holds a cell, marked as edited. There must be room, if it is missing. */
function squareToEdit(x: i64, y: i64): usize {
  const found = findTile(x & ~31, y & ~31);
  const tile = found ? found : addTile(x & ~31, y & ~31);
  store<u32>(tile, load<u32>(tile, FLAGS) | EDITED, FLAGS);
  plane().hasEdits = true;
  wakeNow(tile);
  return currentSquare(tile);
}

export function tilesGet(x: f64, y: f64): i32 {
  return (rowAt(<i64>x, <i64>y) >> <u32>(<i64>x)) & 1;
}

export function tilesFlip(x: f64, y: f64): void {
  const row = squareToEdit(<i64>x, <i64>y) + rowOffset(<i32>(<i64>y));
  store<u32>(row, load<u32>(row) ^ (1 << (<u32>(<i64>x))));
}

export function tilesHas(x: f64, y: f64): bool {
  return findTile(<i64>x, <i64>y) !== 0;
}

/** Blends BITMAP into the tile whose top-left is (x, y). */
export function tilesBlend(x: f64, y: f64, blend: Blend): void {
  if (blend === BLEND_ERASE && !tilesHas(x, y)) return;
  squareFromBitmap(SPARE_SQUARE);
  const square = squareToEdit(<i64>x, <i64>y);
  for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16) {
    v128.store(square + offset, blended(v128.load(square + offset), v128.load(SPARE_SQUARE + offset), blend));
  }
}

/** Adds the live cells of a rectangle in SCRATCH, where x is a multiple of 32. False if it ran out of room. */
export function tilesAdd(x: f64, y: f64, width: i32, height: i32): bool {
  for (let row = 0; row < height; row++) {
    for (let done = 0; done < width; done += 32) {
      const bits = packWord(SCRATCH + row * width + done, 0, width - done);
      if (!bits) continue;
      if (!tilesRoom() && !findTile(<i64>x + done, (<i64>y + row) & ~31)) return false;
      const at = squareToEdit(<i64>x + done, <i64>y + row) + rowOffset(<i32>(<i64>y) + row);
      store<u32>(at, load<u32>(at) | bits);
    }
  }
  return true;
}

/** Reads a rectangle into SCRATCH. */
export function tilesRead(x: i64, y: i64, width: i32, height: i32): void {
  const skipped = <u64>(x & 31);
  // Right to left, since the last word of each row runs over into the start of the next.
  for (let done = (width - 1) & ~31; done >= 0; done -= 32) {
    let west: usize = 0;
    let east: usize = 0;
    for (let row = 0; row < height; row++) {
      if (row === 0 || !((y + row) & 31)) {
        west = currentSquare(findTile((x + done) & ~31, (y + row) & ~31));
        east = currentSquare(findTile((x + done + 32) & ~31, (y + row) & ~31));
      }
      const offset = rowOffset(<i32>y + row);
      const pair = ((<u64>load<u32>(east + offset)) << 32) | load<u32>(west + offset);
      unpackWord(<u32>(pair >> skipped), SCRATCH + row * width + done);
    }
  }
}

export function tilesX(index: u32): f64 {
  return <f64>load<i64>(TILES + index * TILE_BYTES, TILE_X);
}

export function tilesY(index: u32): f64 {
  return <f64>load<i64>(TILES + index * TILE_BYTES, TILE_Y);
}

/** Copies to BITMAP the tile whose top-left is (x, y). */
export function tilesBitmap(x: f64, y: f64): void {
  bitmapFromSquare(currentSquare(findTile(<i64>x, <i64>y)));
}

export function tilesPopulation(): f64 {
  let population: u64 = 0;
  for (let tile = TILES; tile < tilesEnd(); tile += TILE_BYTES) {
    const square = currentSquare(tile);
    for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16)
      population += countBits(v128.load(square + offset));
  }
  return <f64>population;
}

export function tilesBox(): void {
  resetBox();
  for (let tile = TILES; tile < tilesEnd(); tile += TILE_BYTES) {
    const square = currentSquare(tile);
    let columns: u32 = 0;
    let rows: u32 = 0;
    for (let y = 0; y < 32; y++) {
      const bits = load<u32>(square + rowOffset(y));
      columns |= bits;
      rows |= (<u32>(bits !== 0)) << y;
    }
    const x = load<i64>(tile, TILE_X);
    const y = load<i64>(tile, TILE_Y);
    if (rows) widenBox(x + ctz(columns), y + ctz(rows), x + 31 - clz(columns), y + 31 - clz(rows));
  }
}
