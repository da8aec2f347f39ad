import { readFileSync } from "node:fs";
import { Life } from "../../dist/index.js";
import { secondsUntil } from "../support/timing.js";

/**
 * Runs a file by one algorithm. A run that takes longer than `patience` seconds is stopped, and has no population.
 * @param {{ file: string, generations: string, algorithm: "auto" | "tiles" | "hashlife", patience: number }} job
 * @returns {Promise<{ seconds: number, population?: string }>}
 */
export default async function run({ file, generations, algorithm, patience }) {
  const life = await Life.load(readFileSync(file), { algorithm });
  const signal = AbortSignal.timeout(1000 * patience);
  try {
    const seconds = await secondsUntil(() => life.runAsync(BigInt(generations), { signal }));
    return { seconds, population: String(life.exact.population) };
  } catch (error) {
    if (error !== signal.reason) throw error;
    return { seconds: patience };
  }
}
