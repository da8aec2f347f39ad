// Rule files on the disk: the one that --rule gives, and those in the folder of --rules.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decode } from "../formats/text.js";
import { RULE_EXTENSIONS, ruleNameOf } from "../rules/files/file-names.js";
import { readRuleFile, ruleFileName } from "../rules/files/rule-file.js";
import type { RuleFiles } from "../rules/files/shared-colors.js";
import { attempt } from "./errors.js";

export function rulesIn(folder: string): Promise<RuleFiles> {
  return attempt(`Cannot read the folder ${folder}`, () => finderIn(folder));
}

/** The text of a whole rule file, with a name and with any shared colours: those of `rules`, or else those beside it. */
export function ruleAt(path: string, rules?: RuleFiles): Promise<string | undefined> {
  return attempt(`Cannot read ${path}`, () => {
    const text = readText(path);
    const shared: RuleFiles = (name) => rules?.(name) ?? finderIn(dirname(path))(name);
    return readRuleFile(text, shared, ruleFileName(text) ?? ruleNameOf(basename(path))).source;
  });
}

/** The name comes from a pattern file, so it is looked up in the folder's listing and never used as a path. */
function finderIn(folder: string): RuleFiles {
  const files = readdirSync(folder);
  const find = (wanted: string): string | undefined =>
    files.includes(wanted) ? wanted : files.find((each) => each.toLowerCase() === wanted.toLowerCase());
  return (name) => {
    // As in Golly, "_" stands for the slashes that a file's name cannot hold.
    const stem = name.replace(/[/\\]/g, "_");
    const file = RULE_EXTENSIONS.map((extension) => find(stem + extension)).find(Boolean);
    return file && readText(join(folder, file));
  };
}

function readText(path: string): string {
  return decode(readFileSync(path));
}
