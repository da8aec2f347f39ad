import { peakBytes } from "../support/memory.js";
import { soup } from "../support/soup.js";
import { secondsOf } from "../support/timing.js";

/**
 * Makes, steps, counts and drops boards in one synchronous loop.
 * @param {{ count: number, size: number, boundary: import("../../dist/index.js").Boundary }} job
 * @returns {{ seconds: number, bytes: number }}
 */
export default function boards({ count, size, boundary }) {
  const seconds = secondsOf(() => {
    for (let seed = 0; seed < count; seed++) void soup(size, { boundary, seed }).step().population;
  });
  return { seconds, bytes: peakBytes() };
}
