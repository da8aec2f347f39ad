// Plain counts, for the entry points that must not ship the other families of rules.
import { RuleError } from "../errors.js";
import type { RuleFunction, RuleSpec } from "../types.js";
import { checkedCounts, countsOf, readConditions, withoutSpaces } from "./birth-survival/conditions.js";
import { shared } from "./cache.js";
import { ascending, countingRule } from "./counting.js";
import { definitionOf } from "./names.js";
import { MOORE } from "./neighborhoods.js";
import { Mistake, quoting } from "./refusals.js";
import type { Counts, Rule } from "./rule.js";
import { checkSpec } from "./spec.js";

/** A B/S rule on the eight neighbours, with no letters, grid suffix or kernel: all that `wasm-life/mini` runs. */
export function parseSimpleRule(rule: string | RuleSpec | RuleFunction): Rule {
  if (typeof rule !== "string") {
    if ("next" in Object(rule)) throw new TypeError('For a rule that is a function, import from "wasm-life".');
    return shared(countingRule(MOORE, countsWithoutKernel(rule as RuleSpec, 'import from "wasm-life" for kernels')));
  }
  return quoting(rule, () => {
    const conditions = readConditions(withoutSpaces(rule));
    if (conditions?.neighborhood !== MOORE || conditions.hasLetters) {
      throw new Mistake('plain counts such as "B3/S23": import from "wasm-life" for other rules');
    }
    return shared(countingRule(MOORE, checkedCounts(conditions)));
  });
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
