import { readFileSync, writeFileSync } from "node:fs";
import { type Chart, toSVG } from "./chart.js";

const PAGE = new URL("../../docs/performance.md", import.meta.url);
const CHART = new URL("../../docs/speed.svg", import.meta.url);

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->` in the performance page. */
export function writeMarked(name: string, markdown: string): void {
  const page = readFileSync(PAGE, "utf8");
  const [opening, closing] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const start = page.indexOf(opening);
  const end = page.indexOf(closing, start);
  if (start < 0 || end < 0) throw new Error(`docs/performance.md has no ${opening} followed by ${closing}.`);
  writeFileSync(PAGE, `${page.slice(0, start)}${opening}\n\n${markdown}\n\n${page.slice(end)}`);
}

export function writeChart(chart: Chart): void {
  writeFileSync(CHART, toSVG(chart));
}
