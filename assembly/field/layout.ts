// A finite field, as bands in a byte. It is cut into 8 horizontal bands of `lines` rows each, and cell (x, y) is
// bit ⌊y / lines⌋ of byte x in line y mod lines. So a cell's neighbours are in the same bit of nearby bytes,
// and stepping needs no shifts.
//
//   line −1      g g g g g g     g: ghosts, copies of the cells (or the wall) across an edge or in the next band
//   line 0       g c c c c g …
//   …                            …: junk. So are the rows that pad the height to 8 × lines.
//   line `lines` g g g g g g
//
// That is one layer, which holds one bit of every cell's state. A buffer is all the layers, `layerBytes` apart, and
// two buffers take turns to hold the current generation. src/engines/field/layout.ts chooses the sizes.
import { STATE } from "../memory-map";
import { boardStart, rule } from "../program";

export const BANDS = 8;
/** Whether assembly/minifield is being compiled. It has one layer, and no wall or shift, so it leaves out their code. */
export const IS_MINI = isDefined(MiniField);

/** What lies around the cells of the current buffer. */
export enum Margins {
  JUNK,
  GHOSTS,
  ZEROS,
}

@unmanaged
class Field {
  width: i32;
  height: i32;
  lines: i32;
  pitch: usize;
  layerBytes: usize;
  bufferBytes: usize;
  /** Where the field's last row is: the distance to its line, and the bit of its band. */
  toLastRow: usize;
  lastBit: u8;
  /** As in src/topology/topology.ts. */
  shiftX: i32;
  shiftY: i32;
  wraps: bool;
  /** The state past the edges of a field that does not wrap. */
  wall: u8;
  /** Whether empty space is known to stay empty, even at the edges. */
  keepsEmpty: bool;
  margins: Margins;
  /** Line 0 of each buffer. */
  current: usize;
  next: usize;
  /** How much of a half-made generation is in the next buffer. */
  steppedLines: i32;
  /** The bytes stepped, of one layer, that JavaScript has not yet counted. */
  work: f64;
}

export function field(): Field {
  return changetype<Field>(STATE);
}

/** Where the headers of the field's other parts begin. */
export const AFTER_FIELD: usize = STATE + offsetof<Field>();

/** Sets the buffers half a cache line apart, since a load is delayed by a store whose low address bits match. */
const STAGGER: usize = 32;
/** Reads and blends take 32 bytes at a time, so may pass the last line's end. */
const SLACK: usize = 96;

/** Lays out a field, without touching its cells. */
export function fieldInit(width: i32, height: i32, lines: i32, pitch: usize): void {
  field().width = width;
  field().height = height;
  field().lines = lines;
  field().pitch = pitch;
  field().layerBytes = (lines + 2) * pitch;
  field().bufferBytes = field().layerBytes * rule().layers;
  field().toLastRow = lineOf(0, height - 1);
  field().lastBit = <u8>((<i32>1) << bandOf(height - 1));
  field().current = boardStart() + pitch;
  field().next = field().current + field().bufferBytes + STAGGER;
  field().work = 0;
  markEdited();
}

export function fieldSetEdges(wraps: bool, wall: u8, shiftX: i32, shiftY: i32): void {
  field().wraps = wraps;
  field().wall = wall;
  field().shiftX = shiftX;
  field().shiftY = shiftY;
}

/** The first address past the buffers. */
export function fieldEnd(): usize {
  return boardStart() + 2 * field().bufferBytes + STAGGER + SLACK;
}

/** Line 0 of the current buffer. */
export function fieldCells(): usize {
  return field().current;
}

/** To be called when cells change other than by stepping. */
export function markEdited(): void {
  field().margins = Margins.JUNK;
  field().steppedLines = 0;
}

export function swapBuffers(): void {
  const previous = field().current;
  field().current = field().next;
  field().next = previous;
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

/** A position along one axis of a torus, moved by `shift` for each lap that `other` has made along the other axis. */
function located(position: i32, size: i32, shift: i32, other: i32, otherSize: i32): i32 {
  const laps = !IS_MINI && shift ? (other - wrapped(other, otherSize)) / otherSize : 0;
  return wrapped(laps ? position + <i32>((<i64>laps * shift) % size) : position, size);
}

/** The column that a position on a torus means. */
export function columnAt(x: i32, y: i32): i32 {
  return located(x, field().width, field().shiftX, y, field().height);
}

/** The row that a position on a torus means. */
export function rowAt(x: i32, y: i32): i32 {
  return located(y, field().height, field().shiftY, x, field().width);
}
