// Shrunken views of a finite field.
import { packWord } from "../logic/bits";
import { SCRATCH } from "../memory-map";
import { bandOf, columnAt, field, lineOf, rowAt } from "./layout";

/** Whether any of `count` cells is alive, from an address in the first layer. */
function anyInSpan(cells: usize, band: i32, count: i32): bool {
  for (const end = cells + field().bufferBytes; cells < end; cells += field().layerBytes) {
    for (let done = 0; done < count; done += 32) if (packWord(cells + done, band, count - done)) return true;
  }
  return false;
}

/** Whether any of `count` cells is alive, from a position on a torus. */
function anyAround(x: i32, y: i32, count: i32): bool {
  for (const end = x + count; x < end; ) {
    const column = columnAt(x, y);
    const row = rowAt(x, y);
    const length = min(end - x, field().width - column);
    if (anyInSpan(lineOf(field().current, row) + column, bandOf(row), length)) return true;
    x += length;
  }
  return false;
}

/**
 * Writes to SCRATCH one row of a shrunken view: for each of `count` blocks of `width` × `height` cells, whether any
 * is alive. The first block's top-left is (x, y), inside the field, and each is (strideX, strideY) past the one before,
 * which is less than the field's size. A field that does not wrap cuts blocks short.
 */
export function fieldShrinkRow(x: i32, y: i32, width: i32, height: i32, strideX: i32, strideY: i32, count: i32): void {
  memory.fill(SCRATCH, 0, count);
  const fieldWidth = field().width;
  const wraps = field().wraps;
  const bottom = wraps ? y + height : min(y + height, field().height);
  for (; y < bottom; y++) {
    let left = columnAt(x, y);
    let row = rowAt(x, y);
    let line = lineOf(field().current, row);
    let band = bandOf(row);
    for (let block = 0; block < count; block++) {
      if (!load<u8>(block, SCRATCH)) {
        const inside = min(width, fieldWidth - left);
        const isAlive = anyInSpan(line + left, band, inside) || (wraps && anyAround(fieldWidth, row, width - inside));
        store<u8>(block, isAlive, SCRATCH);
      }
      left += strideX;
      if (left < fieldWidth && !strideY) continue;
      row = rowAt(left, row + strideY);
      if (left >= fieldWidth) left -= fieldWidth;
      line = lineOf(field().current, row);
      band = bandOf(row);
    }
  }
}
