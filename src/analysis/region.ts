// The cycle of a region. Its cells do not decide its future, so a repeat proves nothing: every generation is looked at.
import type { Board } from "../board/board.js";
import { LimitError } from "../errors.js";
import type { Pausing } from "../pausing.js";
import type { Rect } from "../types.js";
import { fingerprintOf } from "./fingerprint.js";
import { isCrowded, type Limits } from "./repeat.js";
import { Frames, type Snapshot } from "./snapshot.js";

/** 2^24. Each generation takes 8 bytes. */
const MAX_GENERATIONS = 16_777_216;

interface RegionCycle {
  readonly start: number;
  readonly period: number;
}

/** Of the cycles that hold to the end, at least twice over, the one that starts first. */
export function findRegionCycle(
  first: Snapshot,
  region: Rect<bigint>,
  limits: Limits,
): Pausing<RegionCycle | undefined> {
  const last = limits.maxGenerations;
  if (last > MAX_GENERATIONS) throw new LimitError(`maxGenerations is ${last}; with a region the limit is 2^24.`);
  return first.withBoard((board) => watch(board, region, limits));
}

function* watch(board: Board, region: Rect<bigint>, limits: Limits): Pausing<RegionCycle | undefined> {
  const last = limits.maxGenerations;
  const backward = new Int32Array(last + 1);
  const frames = new Frames(board, region);
  for (let at = last; at >= 0; at--) {
    const { shape, background } = yield* frames.next();
    if (isCrowded(board, limits)) return undefined;
    backward[at] = fingerprintOf(shape) ^ background;
  }
  const found = longestPeriodicPrefix(backward);
  return found && { start: last + 1 - found.length, period: found.period };
}

/** By the prefix function of Knuth, Morris and Pratt: a prefix's least period is its length less its longest border. */
function longestPeriodicPrefix(values: Int32Array): { length: number; period: number } | undefined {
  const borders = new Int32Array(values.length + 1);
  let found: { length: number; period: number } | undefined;
  for (let length = 2, border = 0; length <= values.length; length++) {
    while (border && values[border] !== values[length - 1]) border = borders[border];
    if (values[border] === values[length - 1]) border++;
    borders[length] = border;
    if (length > 2 * (length - border)) found = { length, period: length - border };
  }
  return found;
}
