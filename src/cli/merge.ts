import type { SearchResult } from "../census/index.js";
import { checkSameSubject, mergeNamed } from "../census/merge.js";
import { without } from "../census/ranges.js";
import type { Command } from "./command.js";
import { nameOfFile } from "./input.js";
import { readJSON, updateSearch } from "./search-file.js";
import { reportOf } from "./search-report.js";

export const mergeCommand: Command = {
  files: { least: 1, most: Infinity },
  options: ["json", "output"],
  async execute(options, files) {
    const { output = "-" } = options;
    const parts: unknown[] = [];
    for (const file of files) parts.push(await readJSON(file));
    const sum = mergeNamed(parts, (at) => nameOfFile(files[at]));
    if (output !== "-") await updateSearch(output, (found) => replacing(found, sum));
    return reportOf(sum, options);
  },
};

/** A search may be replaced only by one that has all of its soups. */
function replacing(found: SearchResult | undefined, sum: SearchResult): SearchResult {
  if (!found) return sum;
  checkSameSubject(["the search in it", found], ["this one", sum]);
  const [lost] = without(found.ranges, sum.ranges);
  if (lost) throw new Error(`it holds soup ${lost[0]}, which would be lost. Merge it too, or choose another name.`);
  return sum;
}
