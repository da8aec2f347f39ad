// This folder takes the boards of mini too, so it must import nothing that leads to the full class.
import { version } from "../../../package.json";
import { mismatch } from "../../arguments.js";
import type { BasicBoard } from "../../board/board.js";
import { errorOf } from "../../faults.js";
import type { BaseLife } from "../../life-base.js";
import type { Change } from "../types.js";
import { fieldChanges } from "./fields.js";
import { shapeChanges } from "./shapes.js";

/**
 * The `[x, y, state]` of each cell that differs between two boards, with its state in `after`, in any order.
 * As in `equals`, only cells are compared. Later changes to either board do not affect the result.
 * The boards may be of `wasm-life/mini`.
 *
 * @throws LimitError if more than 2^27 cells differ, and RangeError if one of them is past 2^53.
 * @example
 * const before = life.clone();
 * for (const [x, y, state] of changes(before, life.step())) paint(x, y, state);
 */
export function changes(before: BaseLife, after: BaseLife): IterableIterator<Change> {
  const one = boardIn("before", before);
  const other = boardIn("after", after);
  return fieldChanges(one, other) ?? shapeChanges(one, other);
}

/** Each entry and build has its own copy of the class, so the board's own is asked. */
function boardIn(name: string, life: BaseLife): BasicBoard {
  const Class = life?.constructor as typeof BaseLife | undefined;
  if (Class?.version === version) return Class.boardIn(life);
  throw errorOf(TypeError, mismatch(name, life, `a Life of version ${version}`));
}
