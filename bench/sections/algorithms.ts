import assert from "node:assert";
import { duration, ratio, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { probe } from "../support/processes.js";
import { alternate } from "../support/timing.js";
import { findWorkloads } from "../support/workloads.js";

const ALGORITHMS = ["auto", "tiles", "hashlife"] as const;
const PATIENCE = 3;
const ROUNDS = 5;

export default async function algorithms(): Promise<Report> {
  const { workloads, peers } = findWorkloads();
  const rows: string[][] = [];
  for (const { name, file, generations } of workloads) {
    const populations = new Set<string>();
    const contenders = ALGORITHMS.map((algorithm) => {
      let hasGivenUp = false;
      return (): number => {
        if (hasGivenUp) return PATIENCE;
        const { seconds, population } = probe("algorithm", { file, generations, algorithm, patience: PATIENCE });
        if (population) populations.add(population);
        else hasGivenUp = true;
        return seconds;
      };
    });
    const [auto, ...others] = await alternate(ROUNDS, contenders);
    assert(populations.size === 1, `The algorithms give ${name} populations of ${[...populations].join(" and ")}.`);
    const times = [auto, ...others].map((seconds) => (seconds < PATIENCE ? duration(seconds) : `over ${PATIENCE} s`));
    rows.push([name, whole(BigInt(generations)), ...times, ratio(Math.min(...others), auto)]);
  }
  const header = ["Pattern", "Generations", ...ALGORITHMS.map((name) => `\`"${name}"\``), "Against the better"];
  return { header, rows, peers };
}
