import assert from "node:assert";
import { soup } from "../support/soup.js";
import { alternate, secondsUntil } from "../support/timing.js";

/**
 * @param {{ size: number, generations: number, counts: number[] }} job
 * @returns {Promise<number[]>} The seconds on each count of threads.
 */
export default function threads({ size, generations, counts }) {
  const start = soup(size);
  const expected = start.clone().run(generations).toUint8Array();
  const contenders = counts.map((threads) => async () => {
    const life = start.clone();
    const seconds = await secondsUntil(() => life.runAsync(generations, { threads }));
    assert(Buffer.compare(life.toUint8Array(), expected) === 0, `${threads} threads reach other cells than run.`);
    return seconds;
  });
  return alternate(3, contenders);
}
