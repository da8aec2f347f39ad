import { existsSync } from "node:fs";
import { NO_RECT } from "../geometry.js";
import { analyzeAsync, Life, RuleError } from "../index.js";
import { find } from "../inspect/index.js";
import type { Command } from "./command.js";
import { attempt } from "./errors.js";
import { loadBoard } from "./input.js";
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
    const pattern = await loadPattern(sought, life, options);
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

/** Only its cells matter. So it is read under a rule that has the board's states, and that runs on any grid. */
async function loadPattern(source: string, board: Life, { "no-history": isFlattened }: Options): Promise<Life> {
  const rule = board.states > 2 ? `23/3/${board.states}` : "B3/S23";
  if (existsSync(source) || !WRITTEN_OUT.test(source)) return loadBoard(source, { rule, "no-history": isFlattened });
  return attempt("Cannot read the pattern", () => Life.parse(source, { rule }));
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
