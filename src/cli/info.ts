import { type Analysis, analyzeAsync, type Life, LimitError } from "../index.js";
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

/** An analysis, and how many generations it looked through. */
type Finding = Analysis & { maxGenerations: number };

export const infoCommand: Command = {
  files: { least: 1, most: 1 },
  options: [...BOARD_OPTIONS, "json"],
  async execute(options, [file]) {
    const life = await loadBoard(file, options);
    if (options.json) return jsonOf({ ...factsOf(life), analysis: await analyzeBriefly(life) });
    const picture = pictureOf(life);
    const { comments } = life.info;
    const table = tableOf([...rowsOf(life), ["Behaviour", describe(await analyzeBriefly(life))]]);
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
