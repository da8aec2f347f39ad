import assert from "node:assert";
import { chromium, probeInChromium } from "../peers/chromium.js";
import type { Peer } from "../peers/stepper.js";
import type field from "../probes/field.js";
import { rate, square } from "../report/format.js";
import type { Report } from "../report/report.js";
import { outputIfWorks, probe } from "../support/processes.js";
import { median } from "../support/timing.js";

type Result = ReturnType<typeof field>;

const JOBS = [
  { size: 500, generations: 20_000, runs: 9 },
  { size: 2048, generations: 2000, runs: 9 },
];

export default async function hosts({ nodes }: { nodes: string[] }): Promise<Report> {
  const results = new Map<string, Result[]>();
  const record = (host: string, result: Result): unknown => results.set(host, [...(results.get(host) ?? []), result]);
  const peers: Peer[] = [chromium];
  const versions = new Map<string, string>();
  for (const node of [process.execPath, ...nodes]) {
    const version = outputIfWorks(node, ["-p", "process.versions.node"]);
    if (version) versions.set(version, node);
    else peers.push({ name: node, missing: "it does not run" });
  }

  for (const job of JOBS) {
    for (const [version, node] of versions) record(`Node ${version}`, probe("field", job, node));
    const inPage = await probeInChromium<Result>("field", job);
    if (inPage) record(`Chromium ${inPage.version}`, inPage.result);
  }

  const populations = new Set([...results.values()].map((runs) => runs.map(({ population }) => population).join()));
  assert(populations.size === 1, `The hosts reach different populations: ${[...populations].join(" and ")}.`);
  const rows = [...results].map(([host, runs]) => [host, ...runs.map(({ rates }) => rate(median(rates)))]);
  return { header: ["Host", ...JOBS.map(({ size }) => `${square(size)} torus`)], rows, peers };
}
