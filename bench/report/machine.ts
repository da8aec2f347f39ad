import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import { cellularAutomataVersion } from "../peers/cellular-automata.js";
import { gollyVersion } from "../peers/golly.js";
import { compilerVersion, vectors } from "../peers/native.js";
import { scipyVersion } from "../peers/scipy.js";

/** The hardware, and the version of each program that is installed. */
export function describeMachine(): string {
  const processor = `${cpus()[0]?.model.trim() ?? "Unknown CPU"}${vectors ? ` with ${vectors}` : ""}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const versions = Object.entries({
    Node: process.versions.node,
    "cellular-automata": cellularAutomataVersion,
    SciPy: scipyVersion,
    Golly: gollyVersion(),
    cc: compilerVersion?.replace(/^cc /, ""),
  }).flatMap(([name, version]) => (version ? [`${name} ${version}`] : []));
  return `${processor}, ${availableParallelism()} cores, ${memory}, ${type()} ${machine()}. ${versions.join(", ")}.`;
}
