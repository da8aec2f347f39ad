// Stepping a field under a wide rule. Its zones do not sleep, but it steps only as far as the live cells can reach.
import { BITMAP } from "../memory-map";
import { patch } from "../patch";
import { rule, stepPatch } from "../program";
import { packRect, unpackRect } from "./cells";
import { BANDS, field, Margins, swapBuffers } from "./layout";
import { fieldCount, wholeBox } from "./measure";
import { takeLines } from "./step";

/** Measuring the cells and clearing the next buffer cannot pause. These costs are in the units of the patch's. */
const MEASURING_COST: f64 = 2;
/** Where live cells are few, a cell costs at most this, and this much more for each of them (programs/wide-sums.ts). */
const SPARSE_COST: f64 = 100;
const COST_PER_LIVE_CELL: f64 = 12;

/** The part of the field that this generation steps. */
let left = 0;
let top = 0;
let right = 0;
let bottom = 0;
/** How many times further than usual a budget goes in this generation. */
let speedUp: f64 = 1;

export function isWholeField(): bool {
  return right - left === field().width && bottom - top === field().height;
}

/** Narrows the part to the live cells' box and the rule's range around it, on each axis where that does not wrap. */
function narrowToBox(): void {
  wholeBox();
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

function sparseSpeedup(): f64 {
  let few = fieldCount(0);
  // Under birth on 0 the dead cells may be the few, unless more lie past the edges.
  if (field().wraps && patch().backgrounds) few = min(few, <f64>field().width * field().height - few);
  return max(1, patch().cost / (SPARSE_COST + COST_PER_LIVE_CELL * few));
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
    speedUp = 1;
    if (MEASURING_COST * field().bufferBytes <= budget * patch().cost) {
      if (field().keepsEmpty) narrowToBox();
      // A share that is thin beside the range would spend most of its time on its margins.
      if (!field().wall && budget < <f64>field().pitch * rule().radius) speedUp = sparseSpeedup();
    }
    if (!isWholeField()) memory.fill(field().next - field().pitch, 0, field().bufferBytes);
  }
  convolveRows(max(first * BANDS, top), min(takeLines(budget * speedUp) * BANDS, bottom));
  if (field().steppedLines) return 0;
  swapBuffers();
  field().margins = Margins.JUNK;
  return 1;
}
