import { readFileSync } from "node:fs";

/**
 * Does what bgolly does from a cold start: loads the code, reads a file, runs it and counts its cells.
 * @param {{ file: string, generations: string }} job
 * @returns {Promise<{ seconds: number, population: string }>}
 */
export default async function plane({ file, generations }) {
  const start = performance.now();
  const { Life } = await import("../../dist/index.js");
  const life = await Life.load(readFileSync(file));
  const { population } = life.run(BigInt(generations)).exact;
  return { seconds: (performance.now() - start) / 1000, population: String(population) };
}
