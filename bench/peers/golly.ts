// bgolly, the command-line build of Golly.
import assert from "node:assert";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Life } from "../../dist/index.js";
import { execute, findPrograms, outputIfWorks, scratchFile } from "../support/processes.js";
import { timed } from "../support/timing.js";
import type { Stepper } from "./stepper.js";

export type Algorithm = "QuickLife" | "HashLife" | "Generations" | "Larger than Life" | "RuleLoader";

export interface GollyRun {
  algorithm: Algorithm;
  /** For the whole process. */
  seconds: number;
  population: string;
}

/** With `-b`, each line is the seconds so far and a generation. */
const TIMESTAMP = /^[\d.e-]+(?= [\d,]+$)/gm;

const [bgolly]: (string | undefined)[] = findPrograms("bgolly");

/** The folder of patterns that is installed with Golly. */
export const gollyPatterns: string | undefined =
  bgolly && ["../share/golly/Patterns", "Patterns"].map((path) => join(dirname(bgolly), path)).find(existsSync);

export const gollyRules: string | undefined = gollyPatterns && join(gollyPatterns, "../Rules");

export function gollyVersion(): string | undefined {
  if (!bgolly) return undefined;
  return /bgolly (\S+)/.exec(
    String(execute(bgolly, ["-m", "0", scratchFile("dot.rle", "x = 1, y = 1\no!\n")]).out),
  )?.[1];
}

/** Loads a file, runs it and counts its cells. Undefined if the algorithm refuses the file or runs out of time. */
export function runGolly(
  file: string,
  generations: string,
  algorithm: Algorithm,
  mostSeconds = 120,
  rules = gollyRules,
): GollyRun | undefined {
  const hashes = algorithm !== "QuickLife" && algorithm !== "Larger than Life";
  const tuning = hashes ? ["-M", "1024"] : generations === "0" ? [] : ["-i", generations];
  const args = ["-a", algorithm, "-s", `${rules}/`, ...tuning, "-m", generations, file];
  const timeout = Math.ceil(mostSeconds * 1000);
  const [printed, seconds] = timed(() => outputIfWorks(bgolly as string, args, { timeout }));
  const [, generation, population] = /(\d+): (\d+)$/.exec(printed?.replaceAll(",", "") ?? "") ?? [];
  return generation === generations ? { algorithm, seconds, population } : undefined;
}

export const golly: Stepper = {
  name: "Golly QuickLife",
  missing: bgolly ? undefined : "bgolly is not on the PATH",
  // It speeds up as a soup settles, so fewer generations would be unfair to it.
  updates: Infinity,
  run({ field, cells, generations }) {
    const input = scratchFile("in.rle", new Life(cells, field).toRLE());
    const output = scratchFile("out.rle");
    // It prints a line each generation, and waking the reader of a pipe would count against it.
    const log = scratchFile("log.txt");
    const stdout = openSync(log, "w");
    execute(bgolly as string, ["-b", "-q", "-m", String(generations), "-o", output, input], {
      stdio: ["ignore", stdout, "pipe"],
    });
    closeSync(stdout);
    const timestamps = readFileSync(log, "utf8").match(TIMESTAMP)?.map(Number) ?? [];
    assert.equal(timestamps.length, generations + 1, "bgolly did not print a timestamp for each generation.");
    // Its output does not say where on the field the cells lie.
    const result = Life.parse(readFileSync(output)).toUint8Array({ crop: true });
    return { seconds: timestamps[generations] - timestamps[0], cells: result, isCropped: true };
  },
};
