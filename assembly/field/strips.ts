// Moving blocks of a field's bytes between threads (src/threads). A block is a run of columns in a run of lines.
// It may pass the last column or line and go on from the first, and it travels packed, line after line.
import { field, swapBuffers, wrapped } from "./layout";

/** Line 0 of the buffer that does not hold the cells. It is free for any use between generations. */
export function fieldSpare(): usize {
  return field().next;
}

/** Makes the spare buffer's bytes the cells. */
export function fieldAdoptSpare(): void {
  swapBuffers();
  field().hasGhosts = false;
}

/** Copies bytes `first` to `last` of a block, whose top-left is (x, line) in `buffer`, to or from `packed`. */
export function fieldCopyBlock(
  buffer: usize,
  packed: usize,
  unpacks: bool,
  first: i32,
  last: i32,
  x: i32,
  line: i32,
  width: i32,
): void {
  while (first < last) {
    const along = first % width;
    const column = wrapped(x + along, field().width);
    const length = min(last - first, min(width - along, field().width - column));
    const cells = buffer + wrapped(line + first / width, field().lines) * field().pitch + column;
    memory.copy(unpacks ? cells : packed, unpacks ? packed : cells, length);
    packed += length;
    first += length;
  }
}
