// A rule on a grid: the suffix after its colon, and whether it can run there.

import { describe, mismatch } from "../arguments.js";
import { RuleError } from "../errors.js";
import { errorOf, plainFault } from "../faults.js";
import { parseSuffix, type Topology } from "../topology/index.js";
import { withoutSpaces } from "./birth-survival/conditions.js";
import type { Rule } from "./rule.js";
import { wolframRule } from "./wolfram/read.js";

/** The suffixes that Golly's Larger than Life knows, and raises to the rule's minimum. */
const PLAIN_SUFFIX = /^:([tp])(?=,?\d)(\d*)(?:,(\d*))?$/i;

/**
 * The grid of a rule's string, or nothing on the unbounded plane. A file's is raised to the rule's minimum, as in
 * Golly. The caller's would then not be the grid that was asked for, and is refused.
 */
export function readGrid(typed: string, rule: Rule, isFromFile = false): Topology | undefined {
  const colon = typed.indexOf(":");
  if (colon < 0) return undefined;
  const suffix = withoutSpaces(typed.slice(colon));
  const enlarged = raised(suffix, rule);
  if (enlarged !== suffix && !isFromFile) {
    const expected = `sides of ${rule.minimumSide} or more, since Golly would enlarge the grid to ${enlarged}`;
    throw errorOf(
      RuleError,
      mismatch("rule", typed, expected, ["ownSize", "; for a smaller field, give width and height"]),
    );
  }
  return parseSuffix(enlarged);
}

function raised(suffix: string, { minimumSide = 0 }: Rule): string {
  const [, letter, width, height] = PLAIN_SUFFIX.exec(suffix) ?? [];
  const sides = [width, height || width];
  if (!letter || sides.every((side) => Number(side) >= minimumSide)) return suffix;
  return `:${letter}${sides.map((side) => (Number(side) < minimumSide ? minimumSide : side))}`;
}

/**
 * The rule as it runs on a grid.
 * @throws RuleError if it cannot run there.
 */
export function ruleOn(rule: Rule, grid: Topology | undefined, typed = rule.name): Rule {
  const { radius, wolframCode } = rule;
  if (radius > 1 && grid && !grid.hasPlainEdges) {
    const problem =
      `The rule ${describe(typed)} sees past the nine nearest cells, so it cannot run on the grid :${grid.suffix}. ` +
      "It needs the plane, a torus with no shift, or a bounded or walled field.";
    throw errorOf(RuleError, { ...plainFault(problem), remedy: "plainEdges" });
  }
  if (rule.birthOnZero && rule.states > 2 && !grid?.isFinite) {
    throw new RuleError(
      `Under the rule ${describe(typed)}, empty space comes to life. With more than two states, that needs a finite board.`,
    );
  }
  if (wolframCode === undefined) return rule;
  const isOneRow = grid?.height === 1;
  if (isOneRow || wolframCode % 2 === 0) return wolframRule(wolframCode, isOneRow);
  throw errorOf(RuleError, mismatch("rule", typed, "an even Wolfram number, or a field one row high"));
}

/** A rule's string as a file holds it. */
export function ruleWithGrid(rule: Rule, grid?: Topology): string {
  if (!grid) return rule.name;
  const suffix = `:${grid.suffix}`;
  // A shift of 0 keeps a grid below the rule's minimum from being raised when it is read back.
  return rule.name + (raised(suffix, rule) === suffix ? suffix : suffix.replace(",", "+0,"));
}
