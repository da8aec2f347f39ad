import { type Analysis, analyzeAsync, type Life, LimitError, RuleError } from "../index.js";
import { type RuleRange, ruleRange } from "../inspect/index.js";
import { sidesOf } from "../topology/frame.js";
import type { Command } from "./command.js";
import { loadBoard } from "./input.js";
import { BOARD_OPTIONS } from "./options.js";
import { withBar } from "./progress.js";
import { linesOf, scaleFor } from "./screen.js";
import { counted, figure, jsonOf, printable, tableOf, usesColor } from "./text.js";

const PICTURE_ROOM = { columns: 72, rows: 18 };
const SEARCH_LENGTHS = [100, 1000, 10_000, 100_000];
const MOMENT_MS = 2000;
/** The live cells that `ruleRange` looks at in about that time, and what else costs as much as one does. */
const MOST_RANGE_WORK = 2e7;
const FIELD_CELLS_PER_LIVE = 200;
const LEAST_POPULATION = 300;

/** An analysis, and how many generations it looked through. */
type Finding = Analysis & { maxGenerations: number };

export const infoCommand: Command = {
  files: { least: 1, most: 1 },
  options: [...BOARD_OPTIONS, "json"],
  async execute(options, [file]) {
    const life = await loadBoard(file, options);
    const analysis = await analyzeBriefly(life);
    const range = rangeOf(life, analysis);
    if (options.json) return jsonOf({ ...factsOf(life), analysis, ruleRange: range });
    const picture = pictureOf(life);
    const { comments } = life.info;
    const rules = range ? [["Rule range", `${range.min} to ${range.max}`]] : [];
    const table = tableOf([...rowsOf(life), ["Behaviour", describe(analysis)], ...rules]);
    const paragraphs = [printable(table), printable(comments.map((line) => `${line}\n`).join("")), picture];
    return paragraphs.filter(Boolean).join("\n");
  },
};

function factsOf(life: Life): object {
  const { rule, states, boundary, grid, width, height, info } = life;
  const { generation, population, bounds } = life.exact;
  const exactly = (value: bigint): number | string =>
    Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  const box = bounds && Object.fromEntries(Object.entries(bounds).map(([key, value]) => [key, exactly(value)]));
  const figures = { generation: exactly(generation), population: exactly(population), bounds: box };
  return { ...info, rule, states, boundary, grid, width, height, ...figures };
}

function rowsOf(life: Life): string[][] {
  const { generation, population, bounds } = life.exact;
  const { width = "endless", height = "endless" } = sidesOf(life);
  const rows = [
    ["Name", life.info.name],
    ["Author", life.info.author],
    ["Rule", life.states > 2 ? `${life.rule}, with ${life.states} states` : life.rule],
    ["Boundary", life.grid ? `${life.boundary}, ${width} × ${height} (${life.grid})` : life.boundary],
    ["Size", bounds && `${bounds.width} × ${bounds.height}, at (${bounds.x}, ${bounds.y})`],
    ["Population", figure(population)],
    ["Generation", figure(generation)],
  ];
  return rows.filter((row): row is string[] => Boolean(row[1]));
}

function pictureOf(life: Life): string {
  const { bounds } = life.exact;
  if (!bounds) return "";
  const columns = Math.min(PICTURE_ROOM.columns, process.stdout.columns || PICTURE_ROOM.columns);
  const scale = scaleFor(bounds, { ...PICTURE_ROOM, columns });
  const lines = linesOf(life, bounds, scale, usesColor() ? life.colors : undefined);
  if (scale.shrink > 1n) lines.push(`A dot is ${scale.shrink} × ${scale.shrink} cells.`);
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

/** Searches ever further while there is time. */
async function analyzeBriefly(life: Life): Promise<Finding> {
  let finding: Finding = { kind: "unsettled", maxGenerations: 0 };
  const began = performance.now();
  const signal = AbortSignal.timeout(MOMENT_MS);
  const search = async (): Promise<void> => {
    for (const maxGenerations of SEARCH_LENGTHS) {
      finding = { ...(await analyzeAsync(life, { maxGenerations, signal })), maxGenerations };
      // The next search is ten times as long.
      if (finding.kind !== "unsettled" || performance.now() - began > MOMENT_MS / 5) return;
    }
  };
  try {
    await withBar("Analysing", search);
  } catch (error) {
    if (error !== signal.reason && !(error instanceof LimitError)) throw error;
  }
  return finding;
}

/** The rules under which a board that repeats runs the same for ever, if it has such a range and that is quick to find. */
function rangeOf(life: Life, finding: Finding): RuleRange | undefined {
  if (finding.kind === "unsettled" || finding.kind === "extinct") return undefined;
  const generations = finding.start + finding.period;
  // A field is read in full in each generation.
  const { width = 0, height = 0 } = sidesOf(life);
  try {
    const population = Math.max(life.population, life.clone().run(finding.start).population);
    const work = generations * (population + (width * height) / FIELD_CELLS_PER_LIVE + LEAST_POPULATION);
    return work > MOST_RANGE_WORK ? undefined : ruleRange(life, generations);
  } catch (error) {
    if (error instanceof RuleError || error instanceof LimitError) return undefined;
    throw error;
  }
}

function describe(finding: Finding): string {
  if (finding.kind === "unsettled") {
    const { maxGenerations } = finding;
    return maxGenerations ? `no cycle within ${figure(maxGenerations)} generations` : "too large to tell in a moment";
  }
  const { kind, start, period, dx, dy, apgcode } = finding;
  const cycle = {
    extinct: "extinct",
    stillLife: "still life",
    oscillator: `oscillator, period ${period}`,
    spaceship: `spaceship, period ${period}, moving (${dx}, ${dy})`,
  }[kind];
  const code = apgcode && kind !== "extinct" && apgcode.length <= PICTURE_ROOM.columns ? ` (${apgcode})` : "";
  return `${cycle}${start ? `, after ${counted(start, "generation")}` : ""}${code}`;
}
