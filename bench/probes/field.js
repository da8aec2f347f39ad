import { soup } from "../support/soup.js";
import { secondsOf } from "../support/timing.js";

/**
 * Runs one torus several times over, with no warm-up. It needs nothing of Node, so a page can call it too.
 * @param {{ size: number, generations: number, runs: number }} job
 * @returns {{ rates: number[], population: number }} The cell updates a second of each run, and the final count.
 */
export default function field({ size, generations, runs }) {
  const life = soup(size);
  const rates = Array.from(
    { length: runs },
    () => (size * size * generations) / secondsOf(() => life.run(generations)),
  );
  return { rates, population: life.population };
}
