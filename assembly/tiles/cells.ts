// Reading and writing the cells of the tiles. Coordinates arrive as doubles, to spare JavaScript bigints.
import { BLEND_ERASE, BLEND_XOR, Blend, packWord, spread } from "../logic/bits";
import { rowOffset, SPARE_SQUARE, SQUARE_BYTES } from "../logic/square";
import { BITMAP, SCRATCH } from "../memory-map";
import { boardStart, rule } from "../program";
import {
  currentSquare,
  EDITED,
  FLAGS,
  findOrAddTile,
  findTile,
  flagsOf,
  header,
  TILE_X,
  TILE_Y,
  tilesRoom,
  unionOfLayers,
  wakeNow,
} from "./layout";
import { touch } from "./measure";

/** The current square of the tile that holds a cell, marked as edited. There must be room, if it is missing. */
function squareToEdit(x: i64, y: i64): usize {
  const tile = findOrAddTile(x & ~31, y & ~31);
  touch(tile);
  store<u8>(tile, flagsOf(tile) | EDITED, FLAGS);
  header().hasEdits = true;
  wakeNow(tile);
  return currentSquare(tile);
}

export function tilesGet(x: f64, y: f64): u32 {
  let row = currentSquare(findTile(<i64>x & ~31, <i64>y & ~31)) + rowOffset(<i32>(<i64>y));
  let state: u32 = 0;
  for (let bit: u32 = 0; bit < rule().layers; bit++, row += SQUARE_BYTES) {
    state |= ((load<u32>(row) >> <u32>(<i64>x)) & 1) << bit;
  }
  return state;
}

/** Flips these bits of a cell's state. */
export function tilesFlip(x: f64, y: f64, bits: u32): void {
  let row = squareToEdit(<i64>x, <i64>y) + rowOffset(<i32>(<i64>y));
  for (; bits; bits >>= 1, row += SQUARE_BYTES) store<u32>(row, load<u32>(row) ^ ((bits & 1) << (<u32>(<i64>x))));
}

export function tilesHas(x: f64, y: f64): bool {
  return findTile(<i64>x, <i64>y) !== 0;
}

/** Blends BITMAP into the tile whose top-left is (x, y). */
export function tilesBlend(x: f64, y: f64, blend: Blend): void {
  if (blend === BLEND_ERASE && !tilesHas(x, y)) return;
  for (let row = 0; row < 32 * <i32>rule().layers; row++) {
    store<u32>(SPARE_SQUARE + layerRowOffset(row), load<u32>(row * 4, BITMAP));
  }
  const square = squareToEdit(<i64>x, <i64>y);
  for (let offset: usize = 0; offset < SQUARE_BYTES; offset += 16) {
    const cleared = blend === BLEND_XOR ? i32x4.splat(0) : unionOfLayers(SPARE_SQUARE + offset);
    for (let at = offset; at < header().squaresBytes; at += SQUARE_BYTES) {
      const kept = v128.andnot(v128.load(square + at), cleared);
      v128.store(square + at, blend === BLEND_ERASE ? kept : v128.xor(kept, v128.load(SPARE_SQUARE + at)));
    }
  }
}

/** Where a row is among a tile's squares, counting on from one layer to the next. */
function layerRowOffset(row: i32): usize {
  return (row >> 5) * SQUARE_BYTES + rowOffset(row);
}

/** Adds the live cells of a rectangle in SCRATCH, where x is a multiple of 32. False if it ran out of room. */
export function tilesAdd(x: f64, y: f64, width: i32, height: i32): bool {
  for (let row = 0; row < height; row++) {
    for (let done = 0; done < width; done += 32) {
      for (let bit: u32 = 0; bit < rule().layers; bit++) {
        const bits = packWord(SCRATCH + row * width + done, bit, width - done);
        if (!bits) continue;
        if (!tilesRoom() && !findTile(<i64>x + done, (<i64>y + row) & ~31)) return false;
        const at = squareToEdit(<i64>x + done, <i64>y + row) + bit * SQUARE_BYTES + rowOffset(<i32>(<i64>y) + row);
        store<u32>(at, load<u32>(at) | bits);
      }
    }
  }
  return true;
}

/** The 32 cells that start this far into one row, and end in the row beside it. */
function wordAcross(west: usize, east: usize, skipped: u64): u32 {
  return <u32>((((<u64>load<u32>(east)) << 32) | load<u32>(west)) >> skipped);
}

/** Writes a rectangle as rows of states, `pitch` apart, each XORed with `flip`. Junk may follow the last. */
export function unpackTiles(x: i64, y: i64, width: i32, height: i32, to: usize, pitch: usize, flip: i32): void {
  const skipped = <u64>(x & 31);
  const layers = rule().layers;
  // Right to left, since the last word of each row runs over into the start of the next.
  for (let done = (width - 1) & ~31; done >= 0; done -= 32) {
    for (let row = 0; row < height; ) {
      const west = currentSquare(findTile((x + done) & ~31, (y + row) & ~31));
      const east = currentSquare(findTile((x + done + 32) & ~31, (y + row) & ~31));
      for (const end = min(height, row + 32 - ((<i32>y + row) & 31)); row < end; row++) {
        let offset = rowOffset(<i32>y + row);
        const lowest = wordAcross(west + offset, east + offset, skipped) ^ -flip;
        let left = i8x16.abs(spread(lowest));
        let right = i8x16.abs(spread(lowest >> 16));
        for (let bit: u32 = 1; bit < layers; bit++) {
          offset += SQUARE_BYTES;
          const bits = wordAcross(west + offset, east + offset, skipped);
          left = v128.or(left, i16x8.shl(i8x16.abs(spread(bits)), bit));
          right = v128.or(right, i16x8.shl(i8x16.abs(spread(bits >> 16)), bit));
        }
        v128.store(to + row * pitch + done, left);
        v128.store(to + row * pitch + done, right, 16);
      }
    }
  }
}

/** Reads a rectangle into SCRATCH. */
export function tilesRead(x: i64, y: i64, width: i32, height: i32): void {
  unpackTiles(x, y, width, height, SCRATCH, width, 0);
}

export function tilesX(index: u32): f64 {
  return <f64>load<i64>(boardStart() + index * header().tileBytes, TILE_X);
}

export function tilesY(index: u32): f64 {
  return <f64>load<i64>(boardStart() + index * header().tileBytes, TILE_Y);
}

/** Copies to BITMAP the tile whose top-left is (x, y). */
export function tilesBitmap(x: f64, y: f64): void {
  const square = currentSquare(findTile(<i64>x, <i64>y));
  for (let row = 0; row < 32 * <i32>rule().layers; row++) {
    store<u32>(row * 4, load<u32>(square + layerRowOffset(row)), BITMAP);
  }
}
