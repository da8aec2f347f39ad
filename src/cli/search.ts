import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { type SearchOptions, type SearchResult, searchSoups } from "../census/index.js";
import { ON_TALLY, type TallyOption } from "../census/on-tally.js";
import { checkRange, sizeOf, without } from "../census/ranges.js";
import { parseRule } from "../rules/parse.js";
import type { Command } from "./command.js";
import { UnfinishedRun } from "./errors.js";
import { choicesOf } from "./input.js";
import type { Options } from "./options.js";
import { type OnProgress, withBar } from "./progress.js";
import { SavedSearch, SavedTwice } from "./saved-search.js";
import { reportOf } from "./search-report.js";
import { withSignals } from "./signals.js";
import { counted } from "./text.js";

/** The time between saves doubles from the first of these to the second. */
const FIRST_SAVE_MS = 250;
const SAVE_MS = 2000;

export const searchCommand: Command = {
  files: { least: 0, most: 0 },
  options: ["seed", "start", "count", "symmetry", "rule", "rules", "threads", "json", "output"],
  async execute(options) {
    const search = await searchOf(options);
    const { output = "-" } = options;
    const result = await withSignals((signal) =>
      withBar("Searching", (onProgress) =>
        output === "-"
          ? searchSoups({ ...search, signal, onProgress })
          : searchToFile(search, output, signal, onProgress),
      ),
    );
    return reportOf(result, options);
  },
};

async function searchOf(options: Options): Promise<SearchOptions> {
  const { seed, start, count, symmetry, threads = availableParallelism() } = options;
  if (seed === undefined) throw new Error("search needs --seed, a text from which the soups are made.");
  if (count === undefined) throw new Error("search needs --count, the number of soups.");
  const { rule: given, rules } = await choicesOf(options);
  // A search takes no `rules`, so it is given the text of the file that a name leads to.
  const parsed = given === undefined ? undefined : parseRule(given, { rules });
  return { seed, start, count, symmetry, threads, rule: (!parsed?.grid && parsed?.rule.source) || given };
}

/** Searches the soups that a file lacks, and gives all that it then holds. */
async function searchToFile(
  search: SearchOptions,
  path: string,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<SearchResult> {
  const wanted = checkRange(search.start, search.count);
  // A search of no soups checks the options, and spells the rule as a file does.
  const file = await SavedSearch.open(path, await searchSoups({ ...search, count: 0 }));
  const missing = without([wanted], file.result.ranges);
  let left = sizeOf(missing);
  const watcher: TallyOption = {
    [ON_TALLY](tally) {
      file.add(tally);
      left -= sizeOf(tally.ranges);
      onProgress({ fraction: 1 - left / search.count });
    },
  };
  try {
    await whileSaving(file, signal, async (signal) => {
      for (const [start, end] of missing)
        await searchSoups({ ...search, ...watcher, start, count: end - start, signal });
    });
  } catch (cause) {
    if ((cause as Error).cause instanceof SavedTwice) throw cause;
    const saved = `${path} holds ${counted(file.result.soups, "soup")}. To carry on, run the same command again.`;
    throw new UnfinishedRun(file.hasUnsaved ? file.rescue() : saved, { cause });
  }
  return file.result;
}

/** Saves now and then during some work, and once more however that ends. A save that fails stops the work. */
async function whileSaving(
  file: SavedSearch,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  signal.throwIfAborted();
  const end = new AbortController();
  signal.addEventListener("abort", () => end.abort(signal.reason));
  const saveUntilEnd = async (): Promise<void> => {
    for (let wait = FIRST_SAVE_MS; !end.signal.aborted; wait = Math.min(2 * wait, SAVE_MS)) {
      await sleep(wait, undefined, { signal: end.signal }).catch(() => {});
      if (file.hasUnsaved) await file.save();
    }
    await file.save();
  };
  const outcomes = await Promise.allSettled(
    [saveUntilEnd(), work(end.signal)].map((job) => job.finally(() => end.abort())),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}
