// From the `rule` option, or a file's header, to a Rule and its grid.

import { mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import type { RuleFunction, RuleSpec } from "../types.js";
import { withoutSpaces } from "./birth-survival/conditions.js";
import { cached, shared } from "./cache.js";
import { countingRule } from "./counting.js";
import { isDecoration, isRuleFile, readRuleFile, ruleFileName } from "./files/rule-file.js";
import { NAMED_FUNCTIONS } from "./functions/named.js";
import { functionRule, isRuleFunction } from "./functions/rule.js";
import { readGrid, ruleOn } from "./grid.js";
import { kernelRule } from "./larger-than-life/kernels.js";
import { definitionOf, lookUp } from "./names.js";
import { MOORE } from "./neighborhoods.js";
import { NOTATIONS } from "./notations.js";
import { Mistake, quoting, unrecognized } from "./refusals.js";
import type { ParsedRule, Rule } from "./rule.js";
import { checkKernel, checkSpec } from "./spec.js";

export interface RuleOptions {
  /** Gives the text of the rule file of a name, if it has one. It is asked before the built-in names. */
  readonly rules?: (name: string) => string | undefined;
  /** A rule file that came with a pattern. If it has the name that is asked for, it comes before all else. */
  readonly inline?: string;
  /** Whether a grid suffix means what it does to Golly, which enlarges some. */
  readonly isFromFile?: boolean;
}

const byText = /* @__PURE__ */ new Map<string, Rule>();
const bySpec = /* @__PURE__ */ new Map<string, Rule>();

/**
 * Reads a notation or a name, either with an optional grid suffix; the text of a rule file; or an object.
 * @throws RuleError if it is malformed or unknown, and LimitError if it is too large.
 */
export function parseRule(given: string | RuleSpec | RuleFunction, options: RuleOptions = {}): ParsedRule {
  if (typeof given !== "string") return { rule: isRuleFunction(given) ? functionRule(given) : parseSpec(given) };
  if (isRuleFile(given)) return { rule: readRuleFile(given, options.rules) };
  const rule = quoting(given, () => parseBody(given.split(":", 1)[0].trim(), options));
  const grid = readGrid(given, rule, options.isFromFile);
  return { rule: grid ? ruleOn(rule, grid, given) : rule, grid };
}

function parseSpec(spec: RuleSpec): Rule {
  const { kernel, ...counts } = checkSpec(spec);
  const square = kernel === undefined ? undefined : checkKernel(kernel);
  return cached(bySpec, `${counts.birth}/${counts.survival}/${square}`, () =>
    shared(square ? kernelRule(square, counts) : countingRule(MOORE, counts)),
  );
}

function parseBody(body: string, { rules, inline }: RuleOptions): Rule {
  if (inline && ruleFileName(inline) === body && !isDecoration(inline)) return readRuleFile(inline, rules);
  // Rule files are often named after a notation that Golly lacks, so any string that it refuses may be a name.
  let refusal: Mistake | undefined;
  try {
    const rule = parseNotation(body);
    if ((rule.wolframCode ?? 0) % 2 === 0) return rule;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    refusal = error;
  }
  const file = rules?.(body) ?? undefined;
  if (file !== undefined && typeof file !== "string") {
    throw errorOf(TypeError, mismatch("The result of rules()", file, "a string or undefined"));
  }
  const definition = refusal ? (definitionOf(body) ?? lookUp(body, NAMED_FUNCTIONS)) : body;
  if (file !== undefined && !(definition && isDecoration(file))) return readRuleFile(file, rules, body);
  if (!definition) throw refusal;
  return typeof definition === "string" ? parseNotation(definition) : definition();
}

function parseNotation(body: string): Rule {
  return cached(byText, withoutSpaces(body), (text) => {
    for (const read of NOTATIONS) {
      const rule = read(text);
      if (rule) return shared(rule);
    }
    throw unrecognized(text);
  });
}
