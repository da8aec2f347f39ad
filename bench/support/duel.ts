import { type Field, type Stepper, torus } from "../peers/stepper.js";
import { wasmLife } from "../peers/wasm-life.js";
import { perGeneration, rate, ratio, square } from "../report/format.js";
import type { Report } from "../report/report.js";
import { race } from "./race.js";

/** The library against one peer, on one torus under each of some named rules. */
export async function duel(peer: Stepper, size: number, rules: [string, Field["rule"]][]): Promise<Report> {
  const rows: string[][] = [];
  for (const [name, rule] of rules) {
    const [ours, theirs] = await race(torus(size, rule), [wasmLife, peer], 3);
    rows.push([
      name,
      rate(ours),
      perGeneration(size ** 2, ours),
      perGeneration(size ** 2, theirs),
      ratio(ours, theirs),
    ]);
  }
  const header = [`Rule, on a ${square(size)} torus`, wasmLife.name, "Per generation", peer.name, "Speed-up"];
  return { header, rows, peers: [peer] };
}
