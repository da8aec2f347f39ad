// Golly's rule files: "@RULE name", then a @TABLE or a @TREE, and perhaps @COLORS.
// The older .table and .tree files are bare: they hold only what goes under one of those two headings.
import { LimitError } from "../../errors.js";
import { cached } from "../cache.js";
import { gradient, hexColor, RED, YELLOW } from "../colors.js";
import { type TransitionList, treeRule } from "../decision-tree/rule.js";
import { NAMED_NEIGHBORHOODS, weightsOf } from "../neighborhoods.js";
import type { DecisionTree, Rule } from "../rule.js";
import { contentName, treeName } from "./content-name.js";
import { expandTable } from "./expand.js";
import { fault, type Section, sectionsOf } from "./lines.js";
import { type RuleFiles, sharedColors } from "./shared-colors.js";
import { readTable } from "./table.js";
import { readTree } from "./tree.js";

export const MAX_LENGTH = 8_000_000;
export const COUNTS = "neighborCounts:";

const TITLE = /^[ \t\ufeff]*@RULE\b[ \t]*(\S*)/im;
const DEFINITION = /^[ \t\ufeff]*(@TABLE|@TREE|n_states|num_states)\b/im;

/** Golly takes only this heading. One that is indented or in lower case counts if there is no other. */
const BODY = /^@(TABLE|TREE)$/m;
const LOOSE_BODY = /^([ \t]*)(@(?:TABLE|TREE))[ \t]*(?:#.*)?$/im;

/** A name has to fit in an RLE header, where these characters start a grid suffix, another field or the cells. */
const NAME = /^[^\s:;=$]*[^\s:;=$,]$/;

const byText = /* @__PURE__ */ new Map<string, Rule>();

export function isRuleFile(text: string): boolean {
  return TITLE.test(text) || DEFINITION.test(text);
}

/** A file with no table or tree only gives colours or icons to a rule that is defined elsewhere. */
export function isDecoration(text: string): boolean {
  return /^[ \t]*@(COLORS|ICONS|NAMES)\b/im.test(text) && !DEFINITION.test(text);
}

export function ruleFileName(text: string): string | undefined {
  return TITLE.exec(text)?.[1];
}

/**
 * As in Golly, a file that was found under a name has that name, whatever its first line says.
 * `rules` is asked only for shared colours.
 */
export function readRuleFile(text: string, rules?: RuleFiles, foundAs = ""): Rule {
  if (text.length > MAX_LENGTH) {
    throw new LimitError(`The rule file holds ${text.length} characters; the limit is ${MAX_LENGTH}.`);
  }
  const name = NAME.test(foundAs) ? foundAs : (ruleFileName(text) ?? "");
  const whole = text + sharedColors(text, name, rules);
  return cached(byText, `${name}\n${whole}`, (key) => readText(key.slice(name.length + 1), name));
}

/** The lines as Golly would need them, which is also how they are saved. */
function tidyLines(text: string): string[] {
  const isTidy = BODY.test(text);
  const indent = (!isTidy && LOOSE_BODY.exec(text)?.[1]) || "";
  const lines = (isTidy ? text : text.replace(LOOSE_BODY, (_, __, heading) => heading.toUpperCase()))
    .replace(/^[ \t]*@COLORS[ \t]*$/gim, (heading) => heading.toUpperCase())
    .replace(/@TREE$.*/ms, (tree) => tree.replace(/^[ \t]*num_\w+/gim, (setting) => setting.toLowerCase()))
    .split(/\r\n?|\n/);
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}

/** A bare file gains its heading. A line that starts with "@" must not cut it short, unless it is a known heading. */
function withHeading(text: string): string {
  const heading = /^[ \t]*num_states/im.test(text) ? "@TREE" : "@TABLE";
  return `${heading}\n${text.replace(/^[ \t]+/gm, "").replace(/^@(?!(COLORS|ICONS|NAMES)[ \t]*(#|$))/gim, "#@")}`;
}

function readText(marked: string, given: string): Rule {
  const text = marked.replace(/^\ufeff/, "");
  const isBare = !TITLE.test(text) && !LOOSE_BODY.test(text);
  const texts = tidyLines(isBare ? withHeading(text) : text);
  const titleAt = texts.findIndex((text) => TITLE.test(text));
  const title = { number: titleAt + 1 };
  if (titleAt >= 0 && !NAME.test(given)) throw fault(title, 'expected "@RULE" and a name without ":", ";", "=" or "$"');
  const sections = sectionsOf(texts, isBare ? 0 : 1);
  const body = sections.find(({ heading }) => BODY.test(heading.text));
  if (!body) throw fault(title, "the rule has no @TABLE or @TREE");
  const { tree, states, ring } = readBody(body);
  const name =
    given || ("nodes" in tree ? treeName(tree, states) : contentName(`${body.lines.map(({ text }) => text)}`));
  // A title that comes below the table must not take the table with it.
  const rest = texts.slice(titleAt < body.heading.number ? titleAt + 1 : 0);
  return treeRule(tree, {
    family: "file",
    name,
    weights: weightsOf(statedRing(sections) ?? ring),
    counted: new Uint8Array(states).fill(1, 1),
    colors: readColors(sections, states),
    source: `${[`@RULE ${name}`, ...rest].join("\n").trimEnd()}\n`,
  });
}

function readBody(section: Section): { tree: DecisionTree | TransitionList; states: number; ring: readonly number[] } {
  if (section.heading.text.startsWith("@TREE")) return readTree(section);
  const table = readTable(section);
  return { ...table, tree: expandTable(table) };
}

/** A tree cannot be hexagonal, and a function may see more cells than it counts. So the free text can say which are counted. */
function statedRing([title]: Section[]): readonly number[] | undefined {
  const isStated = (name: string): boolean => title.lines.some(({ text }) => text === `${COUNTS} ${name}`);
  return Object.entries(NAMED_NEIGHBORHOODS).find(([name]) => isStated(name))?.[1].ring;
}

/** In the first @COLORS, a line of six numbers is a gradient over the live states, and one of four colours a state. */
function readColors(sections: Section[], states: number): string[] {
  let colors = gradient(states, RED, YELLOW);
  for (const { text } of sections.find(({ heading }) => /^@COLORS\b/.test(heading.text))?.lines ?? []) {
    const numbers = /^\d+(\s+\d+){3,5}/.exec(text)?.[0].split(/\s+/).map(Number) ?? [];
    if (numbers.length === 6) colors = [colors[0], ...gradient(states, numbers.slice(0, 3), numbers.slice(3)).slice(1)];
    else if (numbers[0] < states) colors[numbers[0]] = hexColor(numbers.slice(1, 4));
  }
  return colors;
}
