import assert from "node:assert";
import { type Algorithm, golly, runGolly } from "../peers/golly.js";
import { duration, NOT_MEASURED, ratio, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { probe } from "../support/processes.js";
import { alternate } from "../support/timing.js";
import { findWorkloads, type Workload } from "../support/workloads.js";

/** The other algorithm gets as long as the likely one took. */
function fasterAlgorithm({ name, file, generations, likely }: Workload): Algorithm {
  const first = runGolly(file, generations, likely);
  assert(first, `Golly's ${likely} did not finish ${name}.`);
  const other = runGolly(file, generations, likely === "HashLife" ? "QuickLife" : "HashLife", first.seconds);
  return other && other.seconds < first.seconds ? other.algorithm : likely;
}

async function measure(workload: Workload): Promise<{ row: string[]; speedUp: number }> {
  const { name, file, generations } = workload;
  const algorithm = golly.missing ? undefined : fasterAlgorithm(workload);
  let population: string;
  const byUs = (): number => {
    const run = probe("plane", { file, generations });
    population = run.population;
    return run.seconds;
  };
  const byGolly = (): number => {
    const run = algorithm && runGolly(file, generations, algorithm);
    assert(run?.population === population, `${name} has ${population} cells, and ${run?.population} in Golly.`);
    return run.seconds;
  };
  const [ours, theirs] = await alternate(3, algorithm ? [byUs, byGolly] : [byUs]);
  const figures = [duration(ours), duration(theirs), algorithm ?? NOT_MEASURED, ratio(theirs, ours)];
  return { row: [name, whole(BigInt(generations)), ...figures], speedUp: theirs / ours };
}

export default async function plane(): Promise<Report> {
  const { workloads, peers } = findWorkloads();
  const results = [];
  for (const workload of workloads) results.push(await measure(workload));
  const speedUps = results.map(({ speedUp }) => speedUp);
  const mean = speedUps.reduce((product, speedUp) => product * speedUp) ** (1 / speedUps.length);
  const summary = `Geometric mean ${ratio(mean, 1)}, worst ${ratio(Math.min(...speedUps), 1)}.`;
  return {
    header: ["Pattern", "Generations", "wasm-life", "Golly", "Its algorithm", "Speed-up"],
    rows: results.map(({ row }) => row),
    notes: golly.missing ? [] : [summary],
    peers: [{ name: "Golly", missing: golly.missing }, ...peers],
  };
}
