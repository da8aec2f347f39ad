// Any rule of Moore neighbour counts (logic/counts.ts).
import { walkColumn } from "../logic/column";
import { SPARE_SQUARE, STAGED_ROWS } from "../logic/sizes";
import { ALONE, replaceSquare, stageSquare } from "../logic/square-step";
import { RESULTS, STAGED } from "../logic/staging";

export function stepLines(from: usize, to: usize, width: i32, lines: i32, pitch: usize, _layerBytes: usize): void {
  for (const end = from + width; from < end; from += 16, to += 16) {
    inline.always(walkColumn(false, false, from, to, pitch, lines));
  }
}

function nextSquare(square: usize, around: usize, shift: usize): usize {
  stageSquare(STAGED, square, around, shift);
  inline.always(walkColumn(false, true, STAGED, RESULTS, 16, STAGED_ROWS));
  return RESULTS;
}

export function stepSquare(square: usize, around: usize, shift: usize, to: usize, _parity: u32, _follows: bool): v128 {
  return replaceSquare(to, nextSquare(square, around, shift));
}

export function advanceSquare(generations: i32, _parity: u32): usize {
  let square = SPARE_SQUARE;
  for (; generations > 0; generations--) square = nextSquare(square, ALONE, 0);
  return square;
}
