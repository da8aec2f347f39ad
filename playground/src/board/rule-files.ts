// The rule files that the page knows: those that were opened in it, those of `wasm-life playground --rules`, and
// those that came inside a board.

import type { Life, LifeOptions } from "wasm-life";
import { faultOf } from "../../../src/faults.js";
import { isSharedName, ruleNameOf } from "../../../src/rules/files/file-names.js";
import { isRuleFile, readRuleFile, ruleFileName } from "../../../src/rules/files/rule-file.js";
import { Refusal } from "../refusals.js";
import { ruleOf } from "./rule-of.js";

type RuleOptions = Pick<LifeOptions, "rules">;

export interface RuleFile {
  readonly name: string;
  readonly text: string;
}

// Each is by the name in lower case.
const opened = new Map<string, RuleFile>();
const served = new Map<string, string>();
/** The last resort, so that a file which has been edited since wins. */
const carried = new Map<string, string>();

/** Checks a rule file, and keeps it for the patterns that name it. Returns the name. */
export function addRuleFile(text: string, fileName = ""): string {
  const given = ruleFileName(text) ?? ruleNameOf(fileName);
  // A file of shared colours needs no table.
  const name = isSharedName(given) ? given : readRuleFile(text, undefined, given).name;
  restoreRuleFile({ name, text });
  return name;
}

/** Keeps a file that has been checked before. */
export function restoreRuleFile(file: RuleFile): void {
  opened.set(file.name.toLowerCase(), file);
}

export function openedRuleFiles(): RuleFile[] {
  return [...opened.values()];
}

/** Keeps a board's rule, if its name alone does not give it. Returns whether it did. */
export function keepRuleOf(life: Life): boolean {
  const { name, source } = ruleOf(life);
  if (source) carried.set(name.toLowerCase(), source);
  return Boolean(source);
}

/** Makes a board with the options that find rule files. The server is asked for a refused name, and for shared colours. */
export async function withRuleFiles(make: (options: RuleOptions) => Life | Promise<Life>): Promise<Life> {
  let missing: string | undefined;
  let lastResort: Map<string, string> | undefined;
  const rules = (name: string): string | undefined => {
    const key = name.toLowerCase();
    const text = opened.get(key)?.text ?? served.get(key) ?? lastResort?.get(key);
    missing = text === undefined ? name : undefined;
    return text;
  };
  let life: Life;
  try {
    life = await make({ rules });
  } catch (error) {
    if (!missing) throw error;
    const isName = faultOf(error).remedy === "ruleFile";
    if (!(isName && (await fetchRuleFile(missing)))) {
      if (!carried.has(missing.toLowerCase())) throw isName ? unknownRule(missing) : error;
      lastResort = carried;
    }
    life = await make({ rules });
  }
  return missing && isSharedName(missing) && (await fetchRuleFile(missing)) ? make({ rules }) : life;
}

function unknownRule(name: string): Refusal {
  return new Refusal(
    `No rule is called “${name}”. If you have its .rule, .table or .tree file, drop that here first. ` +
      "The Rule Table Repository has many.",
  );
}

/** Returns whether the server has the file. */
async function fetchRuleFile(name: string): Promise<boolean> {
  const response = await fetch(`rules/${encodeURIComponent(name)}`).catch(() => undefined);
  const text = response?.ok ? await response.text() : "";
  // Some servers answer every address with a page.
  if (!isRuleFile(text)) return false;
  served.set(name.toLowerCase(), text);
  return true;
}
