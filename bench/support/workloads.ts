// The patterns that the plane is measured on.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type Algorithm, gollyPatterns } from "../peers/golly.js";
import type { Peer } from "../peers/stepper.js";
import { square } from "../report/format.js";
import { scratchFile } from "./processes.js";
import { soup } from "./soup.js";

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

export interface Workload {
  name: string;
  file: string;
  generations: string;
  likely: Algorithm;
}

/** `peers` names the files that are missing. */
export function findWorkloads(): { workloads: Workload[]; peers: Peer[] } {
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
  const peers: Peer[] = [];
  if (absent.length) peers.push({ name: absent.join(", "), missing: "not found in an installation of Golly" });
  return { workloads, peers };
}
