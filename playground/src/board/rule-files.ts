// The rule files that the page knows: those that were opened in it, and those of `wasm-life playground --rules`.

import { Life, type LifeOptions, RuleError } from "wasm-life";
import { faultOf } from "../../../src/faults.js";

type RuleOptions = Pick<LifeOptions, "rules">;

const known = new Map<string, string>();

/** Checks a rule file, and keeps it for the patterns that name it. Returns the name. */
export function addRuleFile(text: string): string {
  const { rule } = Life.empty({ rule: text });
  known.set(rule.toLowerCase(), text);
  return rule;
}

/** Makes a board with the options that find rule files. A name that is refused is asked of the server. */
export async function withRuleFiles(make: (options: RuleOptions) => Life | Promise<Life>): Promise<Life> {
  let missing: string | undefined;
  const rules = (name: string): string | undefined => {
    const text = known.get(name.toLowerCase());
    missing = text === undefined ? name : undefined;
    return text;
  };
  try {
    return await make({ rules });
  } catch (error) {
    if (faultOf(error).remedy !== "ruleFile" || !missing) throw error;
    const response = await fetch(`rules/${encodeURIComponent(missing)}`).catch(() => undefined);
    const text = response?.ok ? await response.text() : "";
    if (!text.includes("@RULE")) {
      throw new RuleError(`No rule is called “${missing}”. If you have its .rule file, drop that here first.`);
    }
    known.set(missing.toLowerCase(), text);
    return make({ rules });
  }
}
