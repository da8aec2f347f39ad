import assert from "node:assert";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type Algorithm, golly, gollyPatterns, runGolly } from "../peers/golly.js";
import type { Peer } from "../peers/stepper.js";
import { duration, NOT_MEASURED, ratio, square, whole } from "../report/format.js";
import type { Report } from "../report/report.js";
import { probe, scratchFile } from "../support/processes.js";
import { soup } from "../support/soup.js";
import { alternate } from "../support/timing.js";

const SOUP_SIZE = 2048;

/** Files of Golly's collection, each with the algorithm that is likely to be Golly's faster one. */
const PATTERNS: [path: string, generations: bigint, likely: Algorithm][] = [
  ["Life/Methuselahs/lidka-predecessor.rle", 100_000n, "QuickLife"],
  ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", 1_000_000n, "HashLife"],
  ["Life/Miscellaneous/twinprimes.rle", 2n ** 17n, "HashLife"],
  ["HashLife/metapixel-galaxy.mc.gz", 2n ** 20n, "HashLife"],
  ["HashLife/metacatacryst.mc", 2n ** 30n, "HashLife"],
  ["Life/Puffers/line-puffer-unstable.rle", 20_000n, "QuickLife"],
  ["Life/Methuselahs/ark1.rle", 2n ** 20n, "HashLife"],
  ["Life/Miscellaneous/fermat-primes.rle", 2n ** 16n, "HashLife"],
  ["Life/Guns/golly-ticker.rle", 1_000_000n, "HashLife"],
  ["Life/Breeders/breeder.lif", 10n ** 18n, "HashLife"],
];

interface Workload {
  name: string;
  file: string;
  generations: string;
  likely: Algorithm;
}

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
  const soupFile = scratchFile("soup.rle", soup(SOUP_SIZE, { boundary: "unbounded" }).toRLE());
  const workloads: Workload[] = [
    { name: `${square(SOUP_SIZE)} soup`, file: soupFile, generations: "2000", likely: "QuickLife" },
  ];
  const absent: string[] = [];
  for (const [path, generations, likely] of PATTERNS) {
    const [name, file] = [basename(path), gollyPatterns && join(gollyPatterns, path)];
    if (file && existsSync(file)) workloads.push({ name, file, generations: String(generations), likely });
    else absent.push(name);
  }
  const peers: Peer[] = [{ name: "Golly", missing: golly.missing }];
  if (absent.length) peers.push({ name: absent.join(", "), missing: "not found in an installation of Golly" });

  const results = [];
  for (const workload of workloads) results.push(await measure(workload));
  const speedUps = results.map(({ speedUp }) => speedUp);
  const mean = speedUps.reduce((product, speedUp) => product * speedUp) ** (1 / speedUps.length);
  const summary = `Geometric mean ${ratio(mean, 1)}, worst ${ratio(Math.min(...speedUps), 1)}.`;
  return {
    header: ["Pattern", "Generations", "wasm-life", "Golly", "Its algorithm", "Speed-up"],
    rows: results.map(({ row }) => row),
    notes: golly.missing ? [] : [summary],
    peers,
  };
}
