// A rule that is given as a function. It becomes a decision tree, and the rule file under which its boards are saved.
import { checkChoice, checkOptions, mismatch } from "../../arguments.js";
import { RuleError } from "../../errors.js";
import { errorOf } from "../../faults.js";
import { hashWords, sameWords } from "../../hash.js";
import type { RuleFunction } from "../../types.js";
import { asIsotropic } from "../birth-survival/isotropic.js";
import { cached, shared } from "../cache.js";
import { gradient, RED, YELLOW } from "../colors.js";
import { tableRule } from "../counting.js";
import { MAX_STATES } from "../decay.js";
import { tableOf, treeRule } from "../decision-tree/rule.js";
import { treeName } from "../files/content-name.js";
import { COUNTS } from "../files/rule-file.js";
import { writeBody } from "../files/write.js";
import { asBirthSurvival, renamed } from "../map/read.js";
import { MOORE, NAMED_NEIGHBORHOODS, NEIGHBORHOODS, type NeighborhoodKind } from "../neighborhoods.js";
import { NOTATIONS } from "../notations.js";
import type { Rule, TableRule } from "../rule.js";
import { explore } from "./explore.js";

const KEYS = ["next", "states", "neighborhood", "name", "colors"] as const;
/** A name goes into the header of an RLE file, and Golly looks for a file of that name. */
const NAME = /^\w[\w.&'+-]{0,99}$/;

/** `settings` shows whether the object has changed since. */
const byObject = /* @__PURE__ */ new WeakMap<RuleFunction, { next: unknown; settings: string; rule: Rule }>();
/** Objects that make one rule share it, and so what has been compiled for it. */
const byContent = /* @__PURE__ */ new Map<string, { nodes: Int32Array; rule: Rule }>();

export function isRuleFunction(given: unknown): given is RuleFunction {
  const has = (key: string): boolean => key in Object(given);
  return typeof given === "function" || has("next") || (!has("birth") && KEYS.some(has));
}

export function functionRule(given: RuleFunction): Rule {
  if (typeof given === "function")
    throw errorOf(TypeError, mismatch("rule", given, "an object that holds it: { next }"));
  const { next, states = 2, neighborhood = "moore", name, colors } = checkOptions("rule", given, KEYS);
  if (typeof next !== "function") throw errorOf(TypeError, mismatch("rule.next", next, "a function"));
  checkChoice("rule.neighborhood", neighborhood, Object.keys(NAMED_NEIGHBORHOODS));
  check(
    "states",
    states,
    Number.isInteger(states) && states > 1 && states <= MAX_STATES,
    `an integer from 2 to ${MAX_STATES}`,
  );
  if (name !== undefined) checkName(name);
  if (colors !== undefined) checkColors(colors, states);

  const settings = [states, neighborhood, name, colors].join();
  const known = byObject.get(given);
  if (known?.next === next && known.settings === settings) return known.rule;
  const rule = build(
    given,
    states,
    neighborhood,
    name,
    colors?.map((color) => color.toLowerCase()),
  );
  byObject.set(given, { next, settings, rule });
  return rule;
}

function check(key: string, value: unknown, isRight: boolean, expected: string): void {
  if (!isRight) throw errorOf(RuleError, mismatch(`rule.${key}`, value, expected));
}

function checkName(name: string): void {
  check(
    "name",
    name,
    typeof name === "string" && NAME.test(name),
    'ASCII letters and digits, with no spaces, such as "Forest-Fire"',
  );
  check("name", name, !isNotation(name), "one that is not the notation of another rule");
}

function isNotation(name: string): boolean {
  try {
    return NOTATIONS.some((read) => read(name));
  } catch {
    return false;
  }
}

function checkColors(colors: readonly string[], states: number): void {
  check(
    "colors",
    colors,
    Array.isArray(colors) && colors.length === states,
    `an array of ${states}, one for each state`,
  );
  for (const [state, color] of colors.entries()) {
    check(`colors[${state}]`, color, typeof color === "string" && /^#[\da-f]{6}$/i.test(color), '"#rrggbb"');
  }
}

function build(
  given: RuleFunction,
  states: number,
  neighborhood: keyof typeof NAMED_NEIGHBORHOODS,
  givenName: string | undefined,
  colors: string[] | undefined,
): Rule {
  const { ring, weights } = NAMED_NEIGHBORHOODS[neighborhood];
  const tree = explore(given, states, ring);
  const plain = states === 2 && !givenName && plainestRule(tableOf(tree), NAMED_NEIGHBORHOODS[neighborhood]);
  if (plain && !colors) return plain;

  const name = givenName ?? (plain ? plain.name : treeName(tree, states));
  const counted = new Uint8Array(states).fill(1, 1);
  const make = (): Rule => {
    const rule = treeRule(tree, {
      family: "file",
      name,
      weights,
      counted,
      colors: colors ?? gradient(states, RED, YELLOW),
    });
    // Writing the file can take longer than all the rest, and most boards are never saved.
    let source: string | undefined;
    const get = (): string => {
      source ??= `@RULE ${name}\n${COUNTS} ${neighborhood}\n${writeBody(tree, states)}${colors ? writeColors(colors) : ""}`;
      return source;
    };
    return Object.defineProperty(rule, "source", { get });
  };
  const key = [states, neighborhood, name, colors, tree.cells, hashWords(tree.nodes)].join();
  const known = cached(byContent, key, () => ({ nodes: tree.nodes, rule: make() }));
  return sameWords(known.nodes, tree.nodes) ? known.rule : make();
}

function writeColors(colors: readonly string[]): string {
  const lineOf = (color: string, state: number): string =>
    `${state} ${[1, 3, 5].map((at) => Number(`0x${color.slice(at, at + 2)}`)).join(" ")}\n`;
  return `@COLORS\n${colors.map(lineOf).join("")}`;
}

/** B/S if that can say it, or else Hensel's notation, or else MAP. The neighbourhood that was asked for comes first. */
function plainestRule(table: Uint8Array, preferred: NeighborhoodKind): Rule {
  const rules = [preferred, ...NEIGHBORHOODS].map(({ weights }) => tableRule("", weights, table));
  const seesAll = ({ weights }: TableRule): boolean => {
    const unseen = weights.values.reduce((bits, weight, cell) => 2 * bits + Number(!weight && cell !== 4), 0);
    return table.every((next, index) => next === table[index & ~unseen]);
  };
  const moore = tableRule("", MOORE.weights, table);
  return shared(
    rules.map(asBirthSurvival).find(Boolean) ?? asIsotropic(moore) ?? renamed(rules.find(seesAll) as TableRule),
  );
}
