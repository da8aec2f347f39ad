import type { Playable } from "../types.js";
import type { Cell } from "./camera.js";
import { clipToBoard } from "./extent.js";

/** A pointer cannot cross more cells than this between two events, unless the view has jumped. */
const LONGEST_LINE = 10_000;

/** Changes to cells that count as one. Play waits until it ends. */
export interface Edit {
  /** `change` calls `record` before it first alters the board, so that an edit which does nothing is not kept. */
  apply(change: (life: Playable, record: () => void) => void): void;
  end(): void;
}

export interface Stroke {
  mark(cells: readonly Cell[]): void;
  end(): void;
}

/** Draws in the chosen state, or erases if the first cell already has that state. */
export function strokeOf(edit: Edit, chosen = 1): Stroke {
  let state: number | undefined;
  return {
    mark(cells) {
      edit.apply((life, record) => {
        for (const { x, y } of cells) {
          if (!clipToBoard(life, { x, y, width: 1n, height: 1n }).width) continue;
          state ??= life.get(x, y) === chosen ? 0 : chosen;
          record();
          life.set(x, y, state);
        }
      });
    },
    end: edit.end,
  };
}

/** The cells that a fast pointer skipped between two events, and the one where it is now. */
export function lineAfter(from: Cell, to: Cell): Cell[] {
  const across = Number(to.x - from.x);
  const down = Number(to.y - from.y);
  const length = Math.max(Math.abs(across), Math.abs(down));
  if (length > LONGEST_LINE) return [to];
  return Array.from({ length }, (_, index) => ({
    x: from.x + BigInt(Math.round((across * (index + 1)) / length)),
    y: from.y + BigInt(Math.round((down * (index + 1)) / length)),
  }));
}
