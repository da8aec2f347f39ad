// The rule files that the page knows: those that were opened in it, and those of `wasm-life playground --rules`.

import { type Life, type LifeOptions, RuleError } from "wasm-life";
import { faultOf } from "../../../src/faults.js";
import { isSharedName, ruleNameOf } from "../../../src/rules/files/file-names.js";
import { isRuleFile, readRuleFile, ruleFileName } from "../../../src/rules/files/rule-file.js";

type RuleOptions = Pick<LifeOptions, "rules">;

const known = new Map<string, string>();

/** Checks a rule file, and keeps it for the patterns that name it. Returns the name. */
export function addRuleFile(text: string, fileName = ""): string {
  const given = ruleFileName(text) ?? ruleNameOf(fileName);
  // A file of shared colours needs no table.
  const name = isSharedName(given) ? given : readRuleFile(text, undefined, given).name;
  known.set(name.toLowerCase(), text);
  return name;
}

/** Makes a board with the options that find rule files. The server is asked for a refused name, and for shared colours. */
export async function withRuleFiles(make: (options: RuleOptions) => Life | Promise<Life>): Promise<Life> {
  let missing: string | undefined;
  const rules = (name: string): string | undefined => {
    const text = known.get(name.toLowerCase());
    missing = text === undefined ? name : undefined;
    return text;
  };
  let life: Life;
  try {
    life = await make({ rules });
  } catch (error) {
    if (faultOf(error).remedy !== "ruleFile" || !missing) throw error;
    if (!(await fetchRuleFile(missing))) {
      throw new RuleError(
        `No rule is called “${missing}”. If you have its .rule, .table or .tree file, drop that here first. ` +
          "The Rule Table Repository has many.",
      );
    }
    life = await make({ rules });
  }
  return missing && isSharedName(missing) && (await fetchRuleFile(missing)) ? make({ rules }) : life;
}

/** Returns whether the server has the file. */
async function fetchRuleFile(name: string): Promise<boolean> {
  const response = await fetch(`rules/${encodeURIComponent(name)}`).catch(() => undefined);
  const text = response?.ok ? await response.text() : "";
  // Some servers answer every address with a page.
  if (!isRuleFile(text)) return false;
  known.set(name.toLowerCase(), text);
  return true;
}
