import { chromium, probeIn } from "../peers/browsers.js";
import { firefox } from "../peers/firefox.js";
import { duration, ratio } from "../report/format.js";
import type { Report } from "../report/report.js";

const SIZES = [2, 3, 4, 8, 16, 40].flatMap((cellSize) => [1, 2].map((gap) => ({ cellSize, gap })));
const COLORS = {
  Opaque: {},
  "Clear dead cells": { deadColor: "transparent", gridColor: "#8884" },
  "Clear lines": { gridColor: "transparent" },
};

export default async function drawing(): Promise<Report> {
  // Each style is timed beside one that covers the same area with the same cells and colours, but has no gap.
  const groups = SIZES.map(({ cellSize, gap }) =>
    Object.values(COLORS).flatMap((colors) => [
      { ...colors, cellSize: cellSize + gap },
      { ...colors, cellSize, gap },
    ]),
  );
  const peers = [chromium, firefox];
  const rows: string[][] = [];
  const versions: string[] = [];
  for (const browser of peers.filter(({ missing }) => !missing)) {
    const job = { width: 3840, height: 2160, rounds: 9, groups };
    const { version, result } = await probeIn<number[][]>(browser, "drawing", job);
    versions.push(`${browser.name} ${version}`);
    for (const [index, times] of result.entries()) {
      const { cellSize, gap } = SIZES[index];
      const ratios = Object.keys(COLORS).map((_, pair) => ratio(times[2 * pair + 1], times[2 * pair]));
      rows.push([browser.name, `${cellSize}`, `${gap}`, duration(times[0]), duration(times[1]), ...ratios]);
    }
  }
  const header = ["Browser", "`cellSize`", "`gap`", "No gap", "With gap", ...Object.keys(COLORS)];
  return { header, rows, notes: versions.length ? [`Measured in ${versions.join(" and ")}.`] : [], peers };
}
