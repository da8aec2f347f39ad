// One generation for a column of vectors. Every engine arranges its cells so that this is all it needs:
// the rows above and below are `pitch` bytes away, and the west and east neighbours `side` bytes away.
import { conway, ones, twos } from "./circuits";
import { byCounts } from "./counts";
import { evaluateDiagram } from "./diagram";
import { AFTER_PLANES, PLANE_BYTES, PLANES, STAGED_ROWS } from "./planes";
import { Method, method } from "./rule";

function onesAt(west: usize, side: usize): v128 {
  return ones(v128.load(west), v128.load(west + 2 * side), v128.load(west + side));
}

function twosAt(west: usize, side: usize): v128 {
  return twos(v128.load(west), v128.load(west + 2 * side), v128.load(west + side));
}

function nextRow(isConway: bool, cells: v128, u0: v128, u1: v128, a0: v128, a1: v128, b0: v128, b1: v128): v128 {
  if (isConway) return inline.always(conway(cells, u0, u1, a0, a1, b0, b1));
  return inline.always(byCounts(cells, u0, u1, a0, a1, b0, b1));
}

/**
 * Walks down the column two rows at a time, so that each row's sum is computed once and stays in registers.
 * To be inlined, with constants for `isConway` and `side`.
 */
export function walkColumn(isConway: bool, from: usize, to: usize, pitch: usize, side: usize, rows: i32): void {
  let west = from - side - pitch;
  let above0 = inline.always(onesAt(west, side));
  let above1 = inline.always(twosAt(west, side));
  west += pitch;
  let upper = v128.load(west + side);
  let upper0 = inline.always(onesAt(west, side));
  let upper1 = inline.always(twosAt(west, side));
  do {
    west += pitch;
    const lower = v128.load(west + side);
    const lower0 = inline.always(onesAt(west, side));
    const lower1 = inline.always(twosAt(west, side));
    v128.store(to, inline.always(nextRow(isConway, upper, above0, above1, upper0, upper1, lower0, lower1)));
    if (rows === 1) break;
    west += pitch;
    upper = v128.load(west + side);
    const below0 = inline.always(onesAt(west, side));
    const below1 = inline.always(twosAt(west, side));
    v128.store(to + pitch, inline.always(nextRow(isConway, lower, below0, below1, upper0, upper1, lower0, lower1)));
    above0 = lower0;
    above1 = lower1;
    upper0 = below0;
    upper1 = below1;
    to += 2 * pitch;
    rows -= 2;
  } while (rows);
}

/** Steps the staged rows under any rule of radius 1, and returns the address of the eight results. */
export function stepStaged(): usize {
  if (method() === Method.DIAGRAM) return evaluateDiagram();
  if (method() === Method.CONWAY) inline.always(walkColumn(true, PLANES, AFTER_PLANES, 16, PLANE_BYTES, STAGED_ROWS));
  else inline.always(walkColumn(false, PLANES, AFTER_PLANES, 16, PLANE_BYTES, STAGED_ROWS));
  return AFTER_PLANES;
}
