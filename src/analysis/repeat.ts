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
import { run } from "../board/run.js";
import { fingerprintOf } from "./fingerprint.js";
import { Snapshot } from "./snapshot.js";

export interface Repeat {
  /** A generation that is in the cycle, and its cells. */
  readonly generation: number;
  readonly cells: Snapshot;
  /** A multiple of the period. */
  readonly lap: number;
}

/** Certain to succeed if start + period ≤ `most`. It may also find a cycle that is a little past that. */
export function findRepeat(first: Snapshot, most: number): Repeat | undefined {
  return first.withBoard((board) => {
    const seen = new Map<number, number[]>();
    for (const generation of sampleTimes(most)) {
      run(board, generation - Number(board.generation));
      const cells = new Snapshot(board);
      const fingerprint = fingerprintOf(cells.shape);
      const suspects = seen.get(fingerprint) ?? [];
      const earlier = suspects.find((suspect) => cells.matches(cells.after(generation - suspect)));
      if (earlier !== undefined) return { generation, cells, lap: generation - earlier };
      seen.set(fingerprint, [generation, ...suspects]);
    }
    return undefined;
  });
}

function* sampleTimes(most: number): Generator<number> {
  for (let stride = 1, time = 0, horizon = 0; horizon < most; stride *= 2) {
    const roundUp = (generation: number): number => Math.ceil(generation / stride) * stride;
    horizon = roundUp(Math.max(time, Math.min(stride * stride, most)));
    for (time = roundUp(time); time < horizon; time += stride) yield time;
    for (; time < horizon + stride; time++) yield time;
  }
}
