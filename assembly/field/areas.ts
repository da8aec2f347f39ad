// Moving areas of a field's bytes between threads (src/threads). An area is a run of columns in a run of lines.
// It may pass the last column or line and go on from the first. It travels packed: each line's layers, line after line.
import { rule } from "../program";
import { field, swapBuffers, wrapped } from "./layout";
import { fieldOverwritten } from "./sleep";

/** Line 0 of the buffer that does not hold the cells, for any use until the next step. */
export function fieldSpare(): usize {
  fieldOverwritten();
  return field().next;
}

/** Makes the spare buffer's bytes the cells. */
export function fieldAdoptSpare(): void {
  swapBuffers();
  fieldOverwritten();
}

/** Copies bytes `first` to `last` of an area, whose top-left is (x, line) in `buffer`, to or from `packed`. */
export function fieldCopyArea(
  buffer: usize,
  packed: usize,
  unpacks: bool,
  first: i32,
  last: i32,
  x: i32,
  line: i32,
  width: i32,
): void {
  const layers = <i32>rule().layers;
  while (first < last) {
    const row = first / width;
    const along = first % width;
    const column = wrapped(x + along, field().width);
    const length = min(last - first, min(width - along, field().width - column));
    const layer = buffer + (row % layers) * field().layerBytes;
    const cells = layer + wrapped(line + row / layers, field().lines) * field().pitch + column;
    memory.copy(unpacks ? cells : packed, unpacks ? packed : cells, length);
    packed += length;
    first += length;
  }
}
