// Stepping a field under a wide rule. Its zones do not sleep, but it steps only as far as the live cells can reach.
import { BITMAP } from "../memory-map";
import { patch } from "../patch";
import { rule, stepPatch } from "../program";
import { packRect, unpackRect } from "./cells";
import { BANDS, field, Margins, swapBuffers } from "./layout";
import { fieldBox } from "./measure";
import { takeLines } from "./step";

/** Finding the box and clearing the next buffer cannot pause, and costs at most this share of stepping. */
const BOX_COST: f64 = 1.0 / 16;

/** The part of the field that this generation steps. */
let left = 0;
let top = 0;
let right = 0;
let bottom = 0;

export function isWholeField(): bool {
  return right - left === field().width && bottom - top === field().height;
}

/** Narrows the part to the live cells' box and the rule's range around it, on each axis where that does not wrap. */
function narrowToBox(): void {
  fieldBox();
  if (load<i64>(BITMAP) > load<i64>(BITMAP, 16)) {
    bottom = 0;
    return;
  }
  const reach = rule().radius;
  // A patch must start on an even cell, since triangular rules treat odd cells differently.
  const west = (load<i32>(BITMAP) - reach) & ~1;
  const north = (load<i32>(BITMAP, 8) - reach) & ~1;
  const east = load<i32>(BITMAP, 16) + reach + 1;
  const south = load<i32>(BITMAP, 24) + reach + 1;
  if (!field().wraps || (west >= 0 && east <= right)) {
    left = max(west, 0);
    right = min(east, right);
  }
  if (!field().wraps || (north >= 0 && south <= bottom)) {
    top = max(north, 0);
    bottom = min(south, bottom);
  }
}

/** Steps these rows, from `left` to `right`, into the spare buffer, a sector at a time. */
function convolveRows(first: i32, last: i32): void {
  const reach = rule().radius;
  const pitch = patch().pitch;
  for (let y = first; y < last; y += patch().side) {
    const height = min(patch().side, last - y);
    for (let x = left; x < right; x += patch().side) {
      const width = min(patch().side, right - x);
      unpackRect(
        x - reach,
        y - reach,
        width + 2 * reach,
        height + 2 * reach,
        patch().cells - reach * (pitch + 1),
        pitch,
      );
      stepPatch(width, height);
      packRect(field().next, x, y, width, height, patch().results, pitch);
    }
  }
}

/** Steps a generation, or the share of one that the budget covers. Returns how many were completed. */
export function stepWide(budget: f64): i32 {
  const first = field().steppedLines;
  if (!first) {
    left = top = 0;
    right = field().width;
    bottom = field().height;
    if (field().keepsEmpty && <f64>field().bufferBytes * BOX_COST <= budget) narrowToBox();
    if (!isWholeField()) memory.fill(field().next - field().pitch, 0, field().bufferBytes);
  }
  convolveRows(max(first * BANDS, top), min(takeLines(budget) * BANDS, bottom));
  if (field().steppedLines) return 0;
  swapBuffers();
  field().margins = Margins.JUNK;
  return 1;
}
