import { censusAsync } from "../census/index.js";
import type { Command } from "./command.js";
import { findGrowth } from "./growth.js";
import { loadBoard } from "./input.js";
import { objectsTable } from "./objects-table.js";
import { BOARD_OPTIONS } from "./options.js";
import { withBar } from "./progress.js";
import { counted, jsonOf } from "./text.js";

/** The library's default, stated here so that a report can name it. */
const DEFAULT_BOUND = 100_000n;
const LOOK_FURTHER = "To look further, raise --max-generations or --max-population.\n";

export const censusCommand: Command = {
  files: { least: 1, most: 1 },
  // A census is taken on the plane, which has no size.
  options: [...BOARD_OPTIONS.filter((name) => name !== "size"), "json", "max-generations", "max-population"],
  async execute(options, [file]) {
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
