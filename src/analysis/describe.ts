// From a cycle that has been found to what `analyze` says of it.
import type { Board } from "../board/board.js";
import { apgcodeOf } from "../formats/index.js";
import { hasAllSymmetries } from "../rules/index.js";
import { backgroundOf } from "../rules/rule.js";
import type { Shape } from "../tree/shape.js";
import type { Rect } from "../types.js";
import { framesOf, Snapshot } from "./snapshot.js";
import { statsOf } from "./stats.js";
import type { Analysis } from "./types.js";

export interface Cycle {
  readonly start: number;
  readonly period: number;
  /** The whole board at a generation in the cycle. */
  readonly cells: Snapshot;
  /** The part of it that repeats, if that is not all. */
  readonly region?: Rect<bigint>;
}

export function describeCycle(cycle: Cycle, wantsStats: boolean): Analysis {
  const { start, period, cells, region } = cycle;
  const { x, y } = region ? { x: 0n, y: 0n } : cells.after(period);
  const motion = x || y ? "spaceship" : period > 1 ? "oscillator" : "stillLife";
  const part = region ? cells.withBoard((board) => new Snapshot(board, board.engine.shape(region))) : cells;
  // On a field under birth on 0, an empty board may be one phase of an oscillator.
  const kind = period === 1 && !part.shape.root ? "extinct" : motion;
  const { grid, rule } = cells.settings;
  const hasCode = !grid && rule.states === 2 && hasAllSymmetries(rule) && (!region || runsAlone(part, cycle));
  const apgcode = hasCode && part.withBoard((board) => apgcodeOf(motion, period, phasesToName(board, period)));
  const stats =
    wantsStats && cells.withBoard((board) => statsOf(framesOf(board, period + 1, region), motion === "spaceship"));
  return { kind, start, period, dx: Number(x), dy: Number(y), ...(apgcode && { apgcode }), ...(stats && { stats }) };
}

/** Whether a region's cells are an object: taken out of the board, they go through the same phases. */
function runsAlone(part: Snapshot, { cells, period, region }: Cycle): boolean {
  return cells.withBoard((board) =>
    part.withBoard((alone) => {
      const phases = framesOf(alone, period + 1);
      for (const phase of framesOf(board, period + 1, region)) if (!phase.matches(phases.next().value)) return false;
      return true;
    }),
  );
}

/** An apgcode is read as generation 0, so it may show only a phase that has that generation's background. */
function* phasesToName(board: Board, period: number): Generator<Shape> {
  const wanted = backgroundOf(board.settings.rule, 0);
  for (const { shape, background } of framesOf(board, period)) if (background === wanted || !shape.root) yield shape;
}
