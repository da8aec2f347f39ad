// Stepping a tile at an edge of a tube or a strip. The cells past the edge are stored as dead, so a strip only has to
// keep them so. A tube's tiles are linked in a ring, but the last may be only partly used. So the nine squares are
// copied, and the copies get the line from across the seam where the rule will look for it.

import { lowBits } from "../logic/bits";
import { rowOffset, SPARE_SQUARE, SQUARE_BYTES } from "../logic/square";
import { E, N, NE, NW, replaceSquare, S, SE, SW, W } from "../logic/square-step";
import { MAX_LAYERS, SCRATCH } from "../memory-map";
import { stepSquare } from "../program";
import { FIRST, flagsOf, header, LAST, neighbor, TILE_X } from "./layout";

/** The copies are numbered in reading order. The list of the eight outer ones follows them. */
const CENTRE = 4;
const COPY_BYTES: usize = MAX_LAYERS * SQUARE_BYTES;
const AROUND: usize = SCRATCH + 9 * COPY_BYTES;

function copyOf(place: i32): usize {
  return SCRATCH + place * COPY_BYTES;
}

function isVertical(): bool {
  return header().finiteAxis === TILE_X;
}

/** The directions in which the board goes on, a bit each. */
export function openDirections(tile: usize): u32 {
  const flags = header().wraps ? 0 : flagsOf(tile);
  const before = isVertical() ? (1 << NW) | (1 << W) | (1 << SW) : (1 << NW) | (1 << N) | (1 << NE);
  const after = isVertical() ? (1 << NE) | (1 << E) | (1 << SE) : (1 << SW) | (1 << S) | (1 << SE);
  return 0xff & ~(flags & FIRST ? before : 0) & ~(flags & LAST ? after : 0);
}

/** Adds a column of one square to a dead column of another or, on a horizontal tube, a row. */
function copyLine(from: usize, fromLine: i32, to: usize, toLine: i32): void {
  if (isVertical()) {
    for (let at: usize = 0; at < header().squaresBytes; at += 16) {
      const column = v128.and(i32x4.shr_u(v128.load(from + at), fromLine), i32x4.splat(1));
      v128.store(to + at, v128.or(v128.load(to + at), i32x4.shl(column, toLine)));
    }
  } else {
    for (let at: usize = 0; at < header().squaresBytes; at += SQUARE_BYTES) {
      store<u32>(to + at + rowOffset(toLine), load<u32>(from + at + rowOffset(fromLine)));
    }
  }
}

function clearLinesFrom(square: usize, line: i32): void {
  for (let at = square; at < square + header().squaresBytes; at += SQUARE_BYTES) {
    for (let y = 0; y < 32; y++) {
      const kept = isVertical() ? lowBits(line) : -(<u32>(y < line));
      store<u32>(at + rowOffset(y), load<u32>(at + rowOffset(y)) & kept);
    }
  }
}

/** As `stepSquare`. `square` is the offset of the current squares in each tile. */
export function stepAtEdge(tile: usize, square: usize, to: usize): v128 {
  for (let place = 0; place < 9; place++) {
    const direction = place - <i32>(place > CENTRE);
    memory.copy(copyOf(place), (place === CENTRE ? tile : neighbor(tile, direction)) + square, header().squaresBytes);
    if (place !== CENTRE) store<u32>(AROUND + direction * 4, copyOf(place));
  }
  const flags = flagsOf(tile);
  const used = <i32>((header().length - 1) & 31) + 1;
  // From a copy to the next one across the finite axis, and along the endless one.
  const across = isVertical() ? 1 : 3;
  const along = 4 - across;
  for (let middle = CENTRE - along; middle <= CENTRE + along && header().wraps && used < 32; middle += along) {
    if (flags & FIRST) copyLine(copyOf(middle - across), used - 1, copyOf(middle - across), 31);
    if (flags & LAST) copyLine(copyOf(middle + across), 0, copyOf(middle), used);
  }
  stepSquare(copyOf(CENTRE), AROUND, 0, SPARE_SQUARE, header().parity ^ header().firstParity);
  if (flags & LAST) clearLinesFrom(SPARE_SQUARE, used);
  let changes = i32x4.splat(0);
  for (let at: usize = 0; at < header().squaresBytes; at += SQUARE_BYTES) {
    changes = v128.or(changes, replaceSquare(to + at, SPARE_SQUARE + at));
  }
  return changes;
}
