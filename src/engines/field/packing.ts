// Moving a field's cells to and from a back end, in pieces so small that the event loop is not held up.
import type { FieldExports } from "../../../build/field.js";
import { finish, type Pausing } from "../../pausing.js";
import type { Workspace } from "../../wasm/workspace.js";
import type { Area } from "../back-end.js";
import { copyFromScratch } from "../transfer.js";

/** A field's hold on its workspace, which another board may take at any pause. */
export interface Lodging {
  open(): Workspace<FieldExports>;
  /** How often the field has moved into a workspace, which keeps its cells and nothing else. */
  countMoves(): number;
}

export function* pack(field: Lodging, { size, place }: Area): Pausing<Uint8Array> {
  const cells = new Uint8Array(size);
  for (let first = 0; first < size; ) {
    const workspace = field.open();
    const { wasm, scratch, scratchBytes } = workspace;
    const count = Math.min(size - first, scratchBytes);
    wasm.fieldCopyArea(wasm.fieldCells(), scratch, false, first, first + count, ...place);
    copyFromScratch(workspace, count, cells, first);
    first += count;
    yield count;
  }
  return cells;
}

export function* adopt(field: Lodging, areas: readonly Area[], cells: readonly Uint8Array[]): Pausing {
  const moves = field.countMoves();
  yield* fillSpare(field, areas, cells);
  // The spare buffer is lost if the field had to make room for another board. Without pauses, that cannot happen.
  if (field.countMoves() !== moves) finish(fillSpare(field, areas, cells));
  const { wasm } = field.open();
  wasm.fieldAdoptSpare();
  // Should this thread go on alone, it samples again two generations later, and then falls asleep.
  wasm.fieldSample(2);
}

function* fillSpare(field: Lodging, areas: readonly Area[], cells: readonly Uint8Array[]): Pausing {
  for (const [index, { size, place }] of areas.entries()) {
    for (let first = 0; first < size; ) {
      const { wasm, bytes, scratch, scratchBytes } = field.open();
      const piece = cells[index].subarray(first, first + scratchBytes);
      bytes.set(piece, scratch);
      wasm.fieldCopyArea(wasm.fieldSpare(), scratch, true, first, first + piece.length, ...place);
      first += piece.length;
      yield piece.length;
    }
  }
}
