import { existsSync } from "node:fs";
import { NO_RECT } from "../geometry.js";
import { analyzeAsync, Life, RuleError } from "../index.js";
import { find } from "../inspect/index.js";
import type { Command } from "./command.js";
import { attempt } from "./errors.js";
import { choicesOf, loadBoard } from "./input.js";
import { BOARD_OPTIONS, type Options } from "./options.js";
import { withBar } from "./progress.js";
import { counted, figure, jsonOf, tableOf } from "./text.js";

/** An apgcode, or RLE with no header. */
const WRITTEN_OUT = /^x[spq]\d+_[0-9a-z]+$|!$/;
/** How far to look for a pattern's period. Past that, the phases of most would be more than `find` takes. */
const PERIOD_SEARCH = { maxGenerations: 1000, maxPopulation: 100_000 };

export const findCommand: Command = {
  files: { least: 2, most: 2 },
  options: [...BOARD_OPTIONS, "json", "phases", "no-transforms", "no-isolated"],
  async execute(options, [file, sought]) {
    const life = await loadBoard(file, options);
    const pattern = await loadPattern(sought, options);
    const { phases = await periodOf(pattern, life) } = options;
    const choices = { phases, transforms: !options["no-transforms"], isolated: !options["no-isolated"] };
    const matches = await withBar("Searching", () => find(life, pattern, choices));
    if (options.json) return jsonOf(matches);
    const count = `${figure(matches.length)} ${matches.length === 1 ? "match" : "matches"}`;
    const rows = matches.map(({ x, y, transform, phase }) => [`${x}`, `${y}`, transform, `${phase}`]);
    const table = rows.length ? `\n${tableOf([["x", "y", "Transform", "Phase"], ...rows])}` : "";
    return `${count}, looking for ${counted(phases, "phase")}.\n${table}`;
  },
};

/** The options of size and boundary are for the board alone. */
async function loadPattern(source: string, { rule, rules, history, "no-history": flat }: Options): Promise<Life> {
  const options = { rule, rules, history, "no-history": flat };
  if (existsSync(source) || !WRITTEN_OUT.test(source)) return loadBoard(source, options);
  const choices = await choicesOf(options);
  return attempt("Cannot read the pattern", async () => Life.parse(source, choices));
}

/** The period of an oscillator or a ship under a board's rule. Any other pattern is looked for only as it is. */
async function periodOf(pattern: Life, board: Life): Promise<number> {
  try {
    const plane = board.clone({ boundary: "unbounded", region: NO_RECT }).clear();
    const found = await analyzeAsync(plane.place(pattern), PERIOD_SEARCH);
    return found.kind !== "unsettled" && found.start === 0 ? found.period : 1;
  } catch (error) {
    // Some rules run only on a field.
    if (error instanceof RuleError) return 1;
    throw error;
  }
}
