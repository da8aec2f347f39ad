import type { Simulation } from "../simulation.js";
import type { Cell } from "./camera.js";
import { clipToBoard } from "./field.js";

/** A pointer cannot cross more cells than this between two events, unless the view has jumped. */
const LONGEST_LINE = 10_000;

/** Extends a stroke in a straight line. */
export type Stroke = (to: Cell) => void;

/** Flips a cell. The rest of the stroke takes that cell's new state, so a stroke from a live cell erases. */
export function beginStroke(simulation: Simulation, start: Cell): Stroke {
  let alive: boolean | undefined;
  let last = start;
  const mark = (cells: Cell[]): void => {
    void simulation.edit((life) => {
      for (const cell of cells) {
        const { width, height } = clipToBoard(life, { ...cell, width: 1n, height: 1n });
        if (!width || !height) continue;
        alive ??= !life.get(cell.x, cell.y);
        life.set(cell.x, cell.y, alive);
      }
    });
  };
  mark([start]);
  return (to) => {
    mark(lineAfter(last, to));
    last = to;
  };
}

/** The cells that a fast pointer skipped between two events, and the one where it is now. */
function lineAfter(from: Cell, to: Cell): Cell[] {
  const across = Number(to.x - from.x);
  const down = Number(to.y - from.y);
  const length = Math.max(Math.abs(across), Math.abs(down));
  if (length > LONGEST_LINE) return [to];
  return Array.from({ length }, (_, index) => ({
    x: from.x + BigInt(Math.round((across * (index + 1)) / length)),
    y: from.y + BigInt(Math.round((down * (index + 1)) / length)),
  }));
}
