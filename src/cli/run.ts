import { basename } from "node:path";
import type { Life } from "../index.js";
import type { Command } from "./command.js";
import { attempt, UnfinishedRun } from "./errors.js";
import { type Format, formatOf, GIF_OPTIONS } from "./formats.js";
import { findGPU } from "./gpu.js";
import { loadBoard } from "./input.js";
import { BOARD_OPTIONS, type Options, refuseOthers } from "./options.js";
import type { Print } from "./print.js";
import { withBar } from "./progress.js";
import { rescue } from "./rescue.js";
import { checkWritable, save } from "./save.js";
import { stopIfSignalled, withSignals } from "./signals.js";

const RUN_OPTIONS = [...BOARD_OPTIONS, "generations", "output", "gpu"] as const;

/** This many cells take a while to write, in which there is no pause. */
const LARGE_POPULATION = 2 ** 22;

export const runCommand: Command = {
  files: { least: 1, most: 1 },
  options: [...RUN_OPTIONS, ...GIF_OPTIONS],
  async execute(options, [file], print) {
    const { output = "-" } = options;
    await (output === "-" ? runToText(file, options, print) : runToFile(file, output, options));
    return "";
  },
};

async function runToText(file: string, options: Options, print: Print): Promise<void> {
  refuseOthers(options, RUN_OPTIONS, "RLE on standard output");
  const life = await loadBoard(file, options);
  await runAndWrite(life, options, file === "-" ? "pattern" : basename(file), async (signal) => {
    const text = await withBar("Writing", () => life.toRLE(), isLarge(life));
    await stopIfSignalled(signal);
    await print(text, signal);
    // Ctrl-C ends a pipe's reader too, which looks like one that has all it wants.
    await stopIfSignalled(signal);
  });
}

async function runToFile(file: string, output: string, options: Options): Promise<void> {
  const format = formatOf(output);
  refuseOthers(options, [...RUN_OPTIONS, ...format.options], output);
  const life = await loadBoard(file, options);
  const failure = `Cannot write ${output}`;
  await attempt(failure, async () => {
    checkWritable(output);
    await rehearse(format, life, options);
  });
  await runAndWrite(life, options, output, (signal) =>
    attempt(failure, async () => {
      const content = await withBar("Writing", () => format.write(life, options, signal), isLarge(life));
      await stopIfSignalled(signal);
      await save(output, content, signal);
    }),
  );
}

/** Whatever stops the run or the write, the generations that were computed are saved under a name like `name`. */
async function runAndWrite(
  life: Life,
  { generations = 0n, threads, gpu: wantsGPU }: Options,
  name: string,
  write: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const start = life.exact.generation;
  const gpu = wantsGPU ? await findGPU() : undefined;
  return withSignals(async (signal) => {
    try {
      const running = withBar("Running", (onProgress) =>
        life.runAsync(generations, { signal, onProgress, threads, gpu }),
      );
      await running.finally(() => gpu?.close());
      await write(signal);
    } catch (error) {
      // Each step reports an abort in its own words.
      const cause = signal.aborted ? signal.reason : error;
      if (life.exact.generation === start) throw cause;
      throw new UnfinishedRun(await withBar("Saving", () => rescue(life, name), isLarge(life)), { cause });
    }
  });
}

function isLarge(life: Life): boolean {
  return life.population > LARGE_POPULATION;
}

/** Finds a bad colour, or a format that cannot hold the rule, before a long run and not after it. */
async function rehearse(format: Format, life: Life, options: Options): Promise<void> {
  if (!options.generations) return;
  const region = { x: 0n, y: 0n, width: 1n, height: 1n };
  const sample = life.clone().clear();
  await format.write(sample, { ...options, crop: false, region, frames: Math.min(options.frames ?? 1, 1) });
}
