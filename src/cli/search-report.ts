// What `search` and `merge` print.
import type { SearchResult } from "../census/index.js";
import { objectsTable } from "./objects-table.js";
import type { Options } from "./options.js";
import { counted, figure, jsonOf, printable, tableOf } from "./text.js";

const MAX_RANGES_SHOWN = 5;

/** As for `run`, `-o -` sends to standard output what a file would hold. */
export function reportOf(result: SearchResult, { json, output }: Options): string {
  if (json || output === "-") return jsonOf(result);
  const { rule, soups, counts, samples, unsettled, longest } = result;
  const objects = Object.values(counts).reduce((sum, each) => sum + each, 0);
  const lifespans = longest.map(({ index, lifespan }) => [figure(lifespan), `${index}`]);
  return [
    `${counted(soups, "soup")} left ${counted(objects, "object")}.\n`,
    printable(`${describeSoups(result)}\n`),
    objectsTable(counts, rule, samples),
    longest.length ? `\n${tableOf([["Lifespan", "Longest-lived soup"], ...lifespans])}` : "",
    unsettled.length ? `\n${counted(unsettled.length, "soup")} did not settle, first soup ${unsettled[0]}.\n` : "",
  ].join("");
}

/** It shows the ranges, so that a gap in a merged search is seen. */
function describeSoups({ seed, rule, symmetry, ranges, soups }: SearchResult): string {
  const shown = ranges
    .slice(0, MAX_RANGES_SHOWN)
    .map(([start, end]) => (end - start > 1 ? `${start} to ${end - 1}` : start));
  const rest = ranges.length > shown.length ? ` and ${counted(ranges.length - shown.length, "more range")}` : "";
  const indices = ranges.length ? `, ${soups === 1 ? "soup" : "soups"} ${shown.join(", ")}${rest}` : "";
  return `Seed ${JSON.stringify(seed)}, rule ${rule}, symmetry ${symmetry}${indices}.`;
}
