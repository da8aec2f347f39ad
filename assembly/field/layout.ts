// A finite field, as bands in a byte. It is cut into 8 horizontal bands of `lines` rows each, and cell (x, y) is
// bit ⌊y / lines⌋ of byte x in line y mod lines. So a cell's neighbours are in the same bit of nearby bytes,
// and stepping needs no shifts.
//
//   line −1      g g g g g g     g: ghosts, copies of the cells (or the dead) across an edge or in the next band
//   line 0       g c c c c g …
//   …                            …: junk. So are the rows that pad the height to 8 × lines.
//   line `lines` g g g g g g
//
// There are two such buffers, which take turns to hold the current generation.
import { STATE } from "../memory-map";

export const BANDS = 8;

@unmanaged
class Field {
  width: i32;
  height: i32;
  lines: i32;
  pitch: usize;
  wraps: bool;
  /** Whether the current buffer's ghosts match its cells. */
  hasGhosts: bool;
  /** Line 0 of each buffer. */
  current: usize;
  next: usize;
}

export function field(): Field {
  return changetype<Field>(STATE);
}

const BUFFERS: usize = STATE + 64;
/** Reads and blends take 32 bytes at a time, so may pass the last line's end. */
const SLACK: usize = 64;
const CACHE_LINE = 64;
/** Sets the buffers half a cache line apart, since a load is delayed by a store whose low address bits match. */
const STAGGER: usize = CACHE_LINE / 2;

function linesFor(height: f64): f64 {
  return ceil(height / BANDS);
}

/**
 * Whole vectors, and one more so that storing a line's last vector spares the next line's left ghost. Long lines take
 * an odd number of cache lines: near a power of two, a column's bytes would all compete for one set of the cache.
 */
function pitchFor(width: f64): f64 {
  const bytes = (ceil(width / 16) + 1) * 16;
  return bytes <= 4 * CACHE_LINE ? bytes : (ceil((bytes / CACHE_LINE - 1) / 2) * 2 + 1) * CACHE_LINE;
}

/** The address where a field of this size would end. */
export function fieldEnd(width: f64, height: f64): f64 {
  return <f64>(BUFFERS + STAGGER + SLACK) + 2 * (linesFor(height) + 2) * pitchFor(width);
}

/** Lays out a field, without touching its cells. */
export function fieldInit(width: i32, height: i32, wraps: bool): void {
  const lines = <i32>linesFor(height);
  const pitch = <usize>pitchFor(width);
  field().width = width;
  field().height = height;
  field().lines = lines;
  field().pitch = pitch;
  field().wraps = wraps;
  field().hasGhosts = false;
  field().current = BUFFERS + pitch;
  field().next = field().current + (lines + 2) * pitch + STAGGER;
}

/** The cells are the `fieldLines() × fieldPitch()` bytes from here. The caller may overwrite them. */
export function fieldCells(): usize {
  field().hasGhosts = false;
  return field().current;
}

export function swapBuffers(): void {
  const previous = field().current;
  field().current = field().next;
  field().next = previous;
}

export function fieldLines(): i32 {
  return field().lines;
}

export function fieldPitch(): usize {
  return field().pitch;
}

export function lineOf(buffer: usize, y: i32): usize {
  return buffer + (<u32>y % <u32>field().lines) * field().pitch;
}

export function bandOf(y: i32): i32 {
  return <u32>y / <u32>field().lines;
}

export function wrapped(value: i32, size: i32): i32 {
  if (<u32>value < <u32>size) return value;
  const remainder = value % size;
  return remainder < 0 ? remainder + size : remainder;
}
