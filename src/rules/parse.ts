// Strings and specs to Rule values. Equal rules share one value, since engines cache what they compile from it.
import { RuleError } from "../errors.js";
import type { RuleSpec } from "../types.js";
import { countsOf, readBirthSurvival, readConditions } from "./birth-survival.js";
import { countingRule } from "./counting.js";
import { readGrid } from "./grid.js";
import { readHrot } from "./hrot.js";
import { ascending, MOORE, trimmedKernel } from "./kernels.js";
import { readMap } from "./map.js";
import { malformed, unrecognized } from "./refusals.js";
import type { Counts, ParsedRule, Rule } from "./rule.js";
import { checkSpec } from "./spec.js";

const CONWAY = "B3/S23";

/** The names of Conway's rule, each with the number of states that its files hold. */
const STATES_BY_NAME = new Map([
  ["life", 2],
  ["lifehistory", 7],
  ["lifesuper", 26],
]);

const CACHE_SIZE = 64;
const byText = new Map<string, ParsedRule>();
const bySpec = new Map<string, ParsedRule>();
const byName = new Map<string, Rule>();
let conway: Rule | undefined;

export function conwayRule(): Rule {
  conway ??= countingRule(MOORE.kernel, { birth: [3], survival: [2, 3] });
  return conway;
}

export function parseRule(rule: string | RuleSpec): ParsedRule {
  if (typeof rule !== "string") return parseSpec(rule);
  const known = byText.get(rule);
  if (known) return known;
  // A slice of a file would keep the whole file alive in the cache, so a copy goes in.
  const text: string = JSON.parse(JSON.stringify(rule));
  return remember(byText, text, parseText(withoutSpaces(text)));
}

/** The counts of a rule for a graph, where a node has any number of neighbours and they have no places. */
export function parseCounts(rule: string | RuleSpec): Counts {
  if (typeof rule === "string") {
    const conditions = readConditions(withoutSpaces(rule));
    if (conditions?.neighborhood === MOORE && !conditions.hasLetters) return countsOf(conditions);
    throw malformed(rule, 'plain counts such as "B3/S23": a graph takes no letters, neighbourhood or grid');
  }
  const { birth, survival, weights } = checkSpec(rule);
  if (weights) throw new RuleError("rule has a kernel, expected only birth and survival: a graph takes no kernel.");
  return { birth: ascending(birth), survival: ascending(survival) };
}

function parseSpec(spec: RuleSpec): ParsedRule {
  const { weights, ...counts } = checkSpec(spec);
  const key = `${counts.birth}/${counts.survival}/${weights}`;
  const known = bySpec.get(key);
  if (known) return known;
  const rule = countingRule(weights ? trimmedKernel(weights) : MOORE.kernel, counts);
  return remember(bySpec, key, { rule: shared(rule), states: 2 });
}

function parseText(text: string): ParsedRule {
  const [body] = text.split(":", 1);
  const states = STATES_BY_NAME.get(body.toLowerCase());
  const rule = states || body === CONWAY ? conwayRule() : shared(readNotation(body));
  const grid = body === text ? undefined : readGrid(text.slice(body.length));
  return { rule, grid, states: states ?? 2 };
}

function readNotation(text: string): Rule {
  const hrot = readHrot(text);
  const rule = hrot ? countingRule(hrot.kernel, hrot.counts) : (readBirthSurvival(text) ?? readMap(text));
  if (!rule) throw unrecognized(text);
  return rule;
}

function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, "");
}

function shared(rule: Rule): Rule {
  if (rule.name === CONWAY) return conwayRule();
  return byName.get(rule.name) ?? remember(byName, rule.name, rule);
}

/** Adds an entry, and drops the oldest from a full cache. */
function remember<T>(cache: Map<string, T>, key: string, value: T): T {
  if (cache.size >= CACHE_SIZE) cache.delete(cache.keys().next().value as string);
  cache.set(key, value);
  return value;
}
