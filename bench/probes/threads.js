import assert from "node:assert";
import { soup } from "../support/soup.js";
import { alternate, secondsUntil } from "../support/timing.js";

/**
 * @param {{ size: number, boundary: "toroidal" | "unbounded", generations: number, counts: number[] }} job
 * @returns {Promise<number[]>} The seconds on each count of threads.
 */
export default function threads({ size, boundary, generations, counts }) {
  const start = soup(size, { boundary });
  const expected = start.clone().run(generations);
  const contenders = counts.map((threads) => async () => {
    const life = start.clone();
    const seconds = await secondsUntil(() => life.runAsync(generations, { threads }));
    assert(life.equals(expected), `${threads} threads reach other cells than run.`);
    return seconds;
  });
  return alternate(5, contenders);
}
