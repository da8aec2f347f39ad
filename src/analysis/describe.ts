// From a cycle that has been found to what `analyze` says of it.
import type { Board } from "../board/board.js";
import { apgcodeOf, EMPTY_CODE, type Kind } from "../formats/apgcode/write.js";
import type { Pausing } from "../pausing.js";
import { hasAllSymmetries } from "../rules/index.js";
import { backgroundOf } from "../rules/rule.js";
import type { Rect } from "../types.js";
import { Frames, type Snapshot } from "./snapshot.js";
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

export function* describeCycle(cycle: Cycle, wantsStats: boolean): Pausing<Analysis> {
  const { start, period, cells, region } = cycle;
  const { x, y } = region ? { x: 0n, y: 0n } : yield* cells.after(period);
  const motion = x || y ? "spaceship" : period > 1 ? "oscillator" : "stillLife";
  const part = region ? yield* cells.withBoard((board) => new Frames(board, region).next()) : cells;
  // On a field under birth on 0, an empty board may be one phase of an oscillator.
  const kind = period === 1 && !part.shape.root ? "extinct" : motion;
  const { grid, rule } = cells.settings;
  const hasCode = !grid && rule.states === 2 && hasAllSymmetries(rule) && (!region || (yield* runsAlone(part, cycle)));
  const apgcode = hasCode && (yield* part.withBoard((board) => nameOf(board, motion, period)));
  const stats =
    wantsStats &&
    (yield* cells.withBoard((board) => statsOf(new Frames(board, region), period, motion === "spaceship")));
  return { kind, start, period, dx: Number(x), dy: Number(y), ...(apgcode && { apgcode }), ...(stats && { stats }) };
}

/** Whether a region's cells are an object: taken out of the board, they go through the same phases. */
function runsAlone(part: Snapshot, { cells, period, region }: Cycle): Pausing<boolean> {
  return cells.withBoard((board) =>
    part.withBoard((alone) => framesMatch(new Frames(board, region), new Frames(alone), period + 1)),
  );
}

function* framesMatch(one: Frames, other: Frames, count: number): Pausing<boolean> {
  for (let frame = 0; frame < count; frame++) if (!(yield* one.next()).matches(yield* other.next())) return false;
  return true;
}

/** The apgcode, unless a phase is too large. */
function* nameOf(board: Board, kind: Kind, period: number): Pausing<string | undefined> {
  const wanted = backgroundOf(board.settings.rule, 0);
  const phases = new Frames(board);
  let code: string | undefined = "";
  for (let time = 0; time < period && code !== undefined; time++) {
    const { shape, background } = yield* phases.next();
    if (!shape.root) return EMPTY_CODE;
    // An apgcode is read as generation 0, so it may show only a phase that has that generation's background.
    if (background === wanted) code = apgcodeOf(kind, period, shape, code);
  }
  return code;
}
