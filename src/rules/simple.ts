// Plain counts, for the entry points that must not ship the other families of rules.
import { mismatch } from "../arguments.js";
import { RuleError } from "../errors.js";
import { errorOf } from "../faults.js";
import { bounded } from "../topology/bounded.js";
import { torus } from "../topology/torus.js";
import type { RuleFunction, RuleSpec } from "../types.js";
import { checkedCounts, countsOf, readConditions, withoutSpaces } from "./birth-survival/conditions.js";
import { shared } from "./cache.js";
import { ascending, conwayRule, countingRule } from "./counting.js";
import { definitionOf } from "./names.js";
import { MOORE } from "./neighborhoods.js";
import { Mistake, quoting } from "./refusals.js";
import type { Counts, ParsedRule, Rule } from "./rule.js";
import { checkSpec } from "./spec.js";

const PLAIN_COUNTS = 'plain counts such as "B3/S23": import from "wasm-life" for other rules';
/** A space may start a remark, a side of 0 is endless, and one of ten digits may pass Golly's limit. */
const SIMPLE_FILE_RULE = /^([^\s:]+)(?::([tp])([1-9]\d{0,8})(?:,([1-9]\d{0,8}))?)?$/i;

/** A B/S rule on the eight neighbours, with no letters, grid suffix or kernel: all that `wasm-life/mini` runs. */
export function parseSimpleRule(rule: string | RuleSpec | RuleFunction): Rule {
  if (typeof rule !== "string") {
    if ("next" in Object(rule)) throw new TypeError('For a rule that is a function, import from "wasm-life".');
    return shared(countingRule(MOORE, countsWithoutKernel(rule as RuleSpec, 'import from "wasm-life" for kernels')));
  }
  return quoting(rule, () => {
    const conditions = readConditions(withoutSpaces(rule));
    if (conditions?.neighborhood !== MOORE || conditions.hasLetters) {
      throw new Mistake(PLAIN_COUNTS);
    }
    return shared(countingRule(MOORE, checkedCounts(conditions)));
  });
}

/** The rule of a file for `wasm-life/mini`, which may also be "Life", and may name a torus or a bounded field. */
export function parseSimpleFileRule(text = "Life"): ParsedRule {
  const [, body, letter, width, height] = SIMPLE_FILE_RULE.exec(text) ?? [];
  if (!body) throw errorOf(RuleError, mismatch("rule", text, `${PLAIN_COUNTS} and grids`));
  const rule = /^life$/i.test(body) ? conwayRule() : parseSimpleRule(body);
  return {
    rule,
    grid: letter ? (/t/i.test(letter) ? torus : bounded)(Number(width), Number(height ?? width)) : undefined,
  };
}

/** The counts of a rule for a graph, where a node has any number of neighbours and they have no places. */
export function parseCounts(rule: string | RuleSpec): Counts {
  if (typeof rule !== "string") return countsWithoutKernel(rule, "a graph takes no kernel");
  return quoting(rule, () => {
    const conditions = readConditions(withoutSpaces(definitionOf(rule) ?? rule));
    if (conditions?.neighborhood === MOORE && !/\D/.test(conditions.birth + conditions.survival)) {
      return countsOf(conditions);
    }
    throw new Mistake('plain counts such as "B3/S23": a graph takes no letters, neighbourhood or grid');
  });
}

function countsWithoutKernel(spec: RuleSpec, reason: string): Counts {
  const { birth, survival, kernel } = checkSpec(spec);
  if (kernel !== undefined) throw new RuleError(`rule has a kernel, expected only birth and survival: ${reason}.`);
  return { birth: ascending(birth), survival: ascending(survival) };
}
