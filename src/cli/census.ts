// `census` and `search`, which both end in a table of objects.
import { availableParallelism } from "node:os";
import { censusAsync, searchSoups, soup } from "../census/index.js";
import { commonName } from "../census/names.js";
import { parseRule } from "../rules/parse.js";
import type { Command } from "./command.js";
import { findGrowth } from "./growth.js";
import { choicesOf, loadBoard } from "./input.js";
import { BOARD_OPTIONS } from "./options.js";
import { withBar } from "./progress.js";
import { withSignals } from "./signals.js";
import { counted, figure, jsonOf, tableOf } from "./text.js";

/** The library's default, stated here so that a report can name it. */
const DEFAULT_BOUND = 100_000n;
const LOOK_FURTHER = "To look further, raise --max-generations or --max-population.\n";

export const censusCommand: Command = {
  file: "required",
  // A census is taken on the plane, which has no size.
  options: [...BOARD_OPTIONS.filter((name) => name !== "size"), "json", "max-generations", "max-population"],
  async execute(options, file) {
    const life = await loadBoard(file, options);
    const { "max-generations": maxGenerations = DEFAULT_BOUND, "max-population": maxPopulation = DEFAULT_BOUND } =
      options;
    const result = await withBar("Taking the census", () => censusAsync(life, { maxGenerations, maxPopulation }));
    if (options.json) return jsonOf(result);
    if (result.kind === "unsettled") {
      const growth = await withBar("Looking ahead", () => findGrowth(life, maxGenerations, maxPopulation));
      if (growth) {
        const size = `${counted(growth.population, "cell")} after ${counted(growth.generations, "generation")}`;
        return `The pattern keeps growing, so it has no census: it has ${size}.\n`;
      }
      const bounds = `${counted(maxGenerations, "generation")} and ${counted(maxPopulation, "cell")}`;
      return `Unsettled within ${bounds}, or an object is too large to name.\n${LOOK_FURTHER}`;
    }
    const summary = `Settles after ${counted(result.lifespan, "generation")} into ${counted(result.objects.length, "object")}.`;
    return `${summary}\n${objectsTable(result.counts, result.ash.rule)}`;
  },
};

export const searchCommand: Command = {
  file: "none",
  options: ["seed", "count", "rule", "rules", "threads", "json"],
  async execute(options) {
    const { seed, count, threads = availableParallelism() } = options;
    if (seed === undefined) throw new Error("search needs --seed, a text from which the soups are made.");
    if (count === undefined) throw new Error("search needs --count, the number of soups.");
    const { rule: given, rules } = await choicesOf(options);
    // A search takes no `rules`, so it is given the text of the file that a name leads to.
    const parsed = given === undefined ? undefined : parseRule(given, { rules });
    const rule = (!parsed?.grid && parsed?.rule.source) || given;
    const result = await withSignals((signal) =>
      withBar("Searching", (onProgress) => searchSoups({ seed, count, rule, threads, signal, onProgress })),
    );
    if (options.json) return jsonOf(result);
    const { soups, counts, samples, unsettled } = result;
    const total = Object.values(counts).reduce((sum, each) => sum + each, 0);
    const rest = unsettled.length
      ? `\n${counted(unsettled.length, "soup")} did not settle, first soup ${unsettled[0]}.\n`
      : "";
    const table = objectsTable(counts, soup(seed, 0, { rule }).clone({ history: false }).rule, samples);
    return `${counted(soups, "soup")} left ${counted(total, "object")}.\n${table}${rest}`;
  },
};

function objectsTable(counts: Record<string, number>, rule: string, samples?: Record<string, number[]>): string {
  const rows = Object.entries(counts).map(([apgcode, count]) => [
    figure(count),
    commonName(apgcode, rule) ?? "",
    ...(samples ? [`${samples[apgcode][0]}`] : []),
    apgcode,
  ]);
  return rows.length ? `\n${tableOf([["Count", "Name", ...(samples ? ["First soup"] : []), "apgcode"], ...rows])}` : "";
}
