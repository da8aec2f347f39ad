import { checkOptions, checkRunOptions } from "../arguments.js";
import type { Pausing } from "../pausing.js";
import { programsOf } from "../programs/source.js";
import type { TableRule } from "../rules/rule.js";
import { findHost } from "../threads/host.js";
import { threadsToSpare } from "../threads/pool.js";
import { finishAsync } from "../turns.js";
import { Ledger } from "./ledger.js";
import { ON_TALLY, type TallyOption } from "./on-tally.js";
import { checkRange, sizeOf } from "./ranges.js";
import { readCensusRule } from "./rule.js";
import { startSearchThread } from "./search-thread.js";
import { Searcher } from "./searcher.js";
import { checkSeed, checkSymmetry } from "./soup.js";
import { resultOf } from "./tally.js";
import type { SearchOptions, SearchResult } from "./types.js";

const OPTIONS = ["seed", "start", "count", "rule", "symmetry", "threads", "signal", "onProgress"] as const;

/**
 * Takes a census of `count` soups, from `soup(seed, start)` on, and adds up what they leave.
 * The event loop stays responsive meanwhile. Nothing is uploaded.
 *
 * @throws RangeError if `start + count` is past 2^53.
 * @throws RuleError unless the rule has two states, range 1, all eight symmetries and no birth on 0.
 * @example
 * const { counts, samples, longest } = await searchSoups({ seed: "my seed ", count: 10_000, threads: 4 });
 */
export async function searchSoups(options: SearchOptions): Promise<SearchResult> {
  const checked = checkOptions("options", options, OPTIONS);
  const { rule: source = "B3/S23", threads = 1, signal, onProgress } = checked;
  const range = checkRange(checked.start, checked.count);
  const [seed, symmetry] = [checkSeed(checked.seed), checkSymmetry(checked.symmetry)];
  const rule = readCensusRule(source);
  checkRunOptions({ signal, onProgress, threads });

  const subject = { seed, rule: rule.name, symmetry };
  const ledger = new Ledger(subject, range, (options as TallyOption)[ON_TALLY]);
  const total = sizeOf([range]);
  const workers = Math.min(Number(threads), total) - 1;
  const report = (): void => {
    const soups = sizeOf(ledger.total.ranges);
    onProgress?.({ completed: BigInt(soups), total: BigInt(total), fraction: total ? soups / total : 1 });
  };

  if (signal?.aborted) throw signal.reason;
  const dismissals = workers > 0 ? await startWorkers(workers, rule, ledger) : [];
  try {
    await finishAsync(searchHere(rule, ledger), signal, () => ledger.isDone || report());
    report();
    return resultOf(subject, ledger.total);
  } finally {
    for (const dismiss of dismissals) dismiss();
  }
}

/** The calling thread's share. It waits once all that is left is in the workers' hands. */
function* searchHere(rule: TableRule, ledger: Ledger): Pausing {
  const searcher = new Searcher(rule, programsOf(rule));
  while (!ledger.isDone) {
    const batch = ledger.take();
    if (batch) ledger.add(batch, yield* searcher.search(batch));
    else yield ledger.nextChange();
  }
}

async function startWorkers(most: number, rule: TableRule, ledger: Ledger): Promise<(() => void)[]> {
  const host = await findHost();
  const dismissals: (() => void)[] = [];
  try {
    while (dismissals.length < Math.min(most, host.cores - 1) && threadsToSpare() > 0) {
      dismissals.push(startSearchThread(host, rule, ledger));
    }
  } catch {
    // The host forbids workers, or more of them. The search is slower without, but the same.
  }
  return dismissals;
}
