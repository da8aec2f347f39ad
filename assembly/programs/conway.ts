// B3/S23, as a fixed circuit.
import { UNROLLED_ROWS, walkColumn, walkUnrolled } from "../logic/column";
import { SPARE_SQUARE, SQUARE_BYTES } from "../logic/square";
import { ALONE, stepConway } from "../logic/square-step";

export function stepLines(from: usize, to: usize, width: i32, lines: i32, pitch: usize, _layerBytes: usize): void {
  while (lines >= UNROLLED_ROWS) {
    for (let x = 0; x < width; x += 16) inline.always(walkUnrolled(from + x, to + x, pitch));
    // Where nearly a whole batch of lines would be left, it is quicker to step a line or two again.
    const stepped = lines >= 2 * UNROLLED_ROWS - 2 ? min(lines - UNROLLED_ROWS, UNROLLED_ROWS) : UNROLLED_ROWS;
    from += stepped * pitch;
    to += stepped * pitch;
    lines -= stepped;
  }
  if (!lines) return;
  for (const end = from + width; from < end; from += 16, to += 16) {
    inline.always(walkColumn(true, false, from, to, pitch, lines));
  }
}

export function stepSquare(square: usize, around: usize, shift: usize, to: usize, _parity: u32, _follows: bool): v128 {
  return inline.always(stepConway(false, square, around, shift, to));
}

export function advanceSquare(generations: i32, _parity: u32): usize {
  let square = SPARE_SQUARE;
  for (; generations > 0; generations--, square ^= SQUARE_BYTES) {
    inline.always(stepConway(true, square, ALONE, 0, square ^ SQUARE_BYTES));
  }
  return square;
}
