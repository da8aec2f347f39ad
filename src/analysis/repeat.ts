// Finds a repeat within n generations from a few times √n samples, so that the board runs at full speed in between.
//
// The search goes in rounds, each with a stride s that is twice the last. It samples every multiple of s up to a
// horizon h, and then each of the s generations from h on (giant steps and baby steps):
//
//     0       s       2s      …       h
//     │       │       │       │       ││││││││
//
// If start + period ≤ h, then one of the last s samples is exactly a period after a multiple of s, which is no
// earlier than h − period. So both are in the cycle, and they match.
//
// Samples are filed under a key, and only those with equal keys are compared. Along an endless axis, the population
// and the size of the box nearly always tell samples apart, and cost far less than a hash of the cells.
import type { Board } from "../board/board.js";
import { advance } from "../board/run.js";
import type { Pausing } from "../pausing.js";
import { fingerprintOf } from "./fingerprint.js";
import { Snapshot } from "./snapshot.js";

/** A comparison costs its distance, and about this many generations more to set up. */
const COMPARISON_COST = 200;

/** A search may reach its last generation or too many cells, or be led astray by its keys. */
type Outcome = Repeat | "exhausted" | "crowded" | "misled";
/** What samples are filed under. */
type Filing = "outline" | "hash";

export interface Limits {
  readonly maxGenerations: number;
  readonly maxPopulation: number;
}

export interface Repeat {
  /** A generation that is in the cycle, and its cells. */
  readonly generation: number;
  readonly cells: Snapshot;
  /** A multiple of the period. */
  readonly distance: number;
}

/** Certain to succeed if start + period ≤ `maxGenerations`. It may also find a cycle that is a little past that. */
export function* findRepeat(first: Snapshot, limits: Limits): Pausing<Outcome> {
  const searchBy = (filing: Filing, allowance: number): Pausing<Outcome> =>
    first.withBoard((board) => search(board, limits, filing, allowance));
  const found = first.settings.grid?.isFinite ? "misled" : yield* searchBy("outline", 8 * COMPARISON_COST);
  return found === "misled" ? yield* searchBy("hash", Infinity) : found;
}

function outlineOf({ population, box }: Board): string {
  return `${population} ${box.width} ${box.height}`;
}

/** Gives up if keys that were equal by chance waste more generations than `allowance` and the run itself. */
function* search(board: Board, limits: Limits, filing: Filing, allowance: number): Pausing<Outcome> {
  const seen = new Map<string | number, number[]>();
  let [previous, wasted] = [0, 0];
  for (const [generation, stride] of sampleTimes(limits.maxGenerations)) {
    yield* advance(board, generation - previous);
    previous = generation;
    if (isCrowded(board, limits)) return "crowded";
    let cells = filing === "hash" ? yield* Snapshot.of(board) : undefined;
    const key = cells ? fingerprintOf(cells.shape) : outlineOf(board);
    const suspects = seen.get(key) ?? [];
    for (const suspect of suspects) {
      cells ??= yield* Snapshot.of(board);
      const distance = generation - suspect;
      if (cells.matches(yield* cells.after(distance))) return { generation, cells, distance };
      wasted += distance + COMPARISON_COST;
      if (wasted > allowance + generation) return "misled";
    }
    if (generation % stride === 0) seen.set(key, [generation, ...suspects]);
  }
  return "exhausted";
}

export function isCrowded(board: Board, { maxPopulation }: Limits): boolean {
  return maxPopulation < Infinity && board.population > maxPopulation;
}

function* sampleTimes(most: number): Generator<[time: number, stride: number]> {
  for (let stride = 1, time = 0, horizon = 0; horizon < most; stride *= 2) {
    const roundUp = (generation: number): number => Math.ceil(generation / stride) * stride;
    horizon = roundUp(Math.max(time, Math.min(stride * stride, most)));
    for (time = roundUp(time); time < horizon; time += stride) yield [time, stride];
    for (; time < horizon + stride; time++) yield [time, stride];
  }
}
