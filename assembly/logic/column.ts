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
 * Walks down the column, so that each row's sum is computed once and stays in registers. Rows go in pairs, (a, b) and
 * then (c, d). To be inlined, with constants for `isConway` and `side`.
 */
export function walkColumn(isConway: bool, from: usize, to: usize, pitch: usize, side: usize, rows: i32): void {
  let west = from - side - pitch;
  let d0 = inline.always(onesAt(west, side));
  let d1 = inline.always(twosAt(west, side));
  west += pitch;
  let a = v128.load(west + side);
  let a0 = inline.always(onesAt(west, side));
  let a1 = inline.always(twosAt(west, side));
  do {
    west += pitch;
    const b = v128.load(west + side);
    const b0 = inline.always(onesAt(west, side));
    const b1 = inline.always(twosAt(west, side));
    v128.store(to, inline.always(nextRow(isConway, a, d0, d1, a0, a1, b0, b1)));
    if (rows === 1) break;
    west += pitch;
    const c = v128.load(west + side);
    const c0 = inline.always(onesAt(west, side));
    const c1 = inline.always(twosAt(west, side));
    to += pitch;
    v128.store(to, inline.always(nextRow(isConway, b, c0, c1, a0, a1, b0, b1)));
    if (rows === 2) break;
    west += pitch;
    const d = v128.load(west + side);
    d0 = inline.always(onesAt(west, side));
    d1 = inline.always(twosAt(west, side));
    to += pitch;
    v128.store(to, inline.always(nextRow(isConway, c, b0, b1, c0, c1, d0, d1)));
    if (rows === 3) break;
    west += pitch;
    a = v128.load(west + side);
    a0 = inline.always(onesAt(west, side));
    a1 = inline.always(twosAt(west, side));
    to += pitch;
    v128.store(to, inline.always(nextRow(isConway, d, a0, a1, c0, c1, d0, d1)));
    to += pitch;
    rows -= 4;
  } while (rows);
}

/** Steps the staged rows under any rule of radius 1 but B3/S23, and returns the address of the eight results. */
export function stepStaged(): usize {
  if (method() === Method.DIAGRAM) return evaluateDiagram();
  inline.always(walkColumn(false, PLANES, AFTER_PLANES, 16, PLANE_BYTES, STAGED_ROWS));
  return AFTER_PLANES;
}
