import type { Peer } from "../peers/stepper.js";
import type { Chart } from "./chart.js";
import { NOT_MEASURED } from "./format.js";

/** What a section returns. */
export interface Report {
  header: string[];
  rows: string[][];
  notes?: string[];
  /** Those that are missing are named under the table. */
  peers?: Peer[];
  chart?: Chart;
}

const FIGURE = new RegExp(`^(-?\\d|${NOT_MEASURED})`);

export function toMarkdown({ header, rows, notes = [], peers = [] }: Report): string {
  const widths = header.map((title, column) => Math.max(3, title.length, ...rows.map((row) => row[column].length)));
  const isNumeric = header.map((_, column) => column > 0 && rows.every((row) => FIGURE.test(row[column])));
  const pad = (text: string, column: number): string =>
    isNumeric[column] ? text.padStart(widths[column]) : text.padEnd(widths[column]);
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (isNumeric[column] ? ":" : "-"));
  const table = [header, rule, ...rows].map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n");
  const absences = peers.flatMap(({ name, missing }) => (missing ? [`Not measured: ${name} (${missing}).`] : []));
  return [table, ...notes, ...absences].join("\n\n");
}
