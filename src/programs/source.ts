// From a rule to the cheapest method that can run it.
import type { Rule } from "../rules/rule.js";
import { CompilingSource } from "./compiled.js";
import { countingProgram } from "./counting.js";
import { fixedSource, type Loop, type Program, type ProgramSource } from "./program.js";
import { TABLE_ROOM, tableProgram } from "./table.js";
import { listProgram, treeProgram } from "./tree.js";
import { wideSource } from "./wide.js";

const sources = /* @__PURE__ */ new WeakMap<Rule, ProgramSource>();

export function programsOf(rule: Rule): ProgramSource {
  let source = sources.get(rule);
  if (!source) {
    source = interpretedSource(rule);
    if (rule.kind === "table" || rule.kind === "tree") source = new CompilingSource(rule, source);
    sources.set(rule, source);
  }
  return source;
}

/** Uses only the modules that are built with the library. */
export function interpretedSource(rule: Rule): ProgramSource {
  if (rule.kind === "wide") return wideSource(rule);
  if (rule.kind === "tree") return fixedSource(rule, treeProgram(rule));
  if (rule.kind === "list") return fixedSource(rule, listProgram(rule));
  const counting = countingProgram(rule);
  if (!counting) return fixedSource(rule, tableProgram(rule));
  if (!rule.birthOnZero) return fixedSource(rule, counting);
  // Only the table program knows the plane's background.
  const lines = { ...counting, room: TABLE_ROOM };
  let squares: Program | undefined;
  const program = (loop: Loop): Program => {
    if (loop === "lines") return lines;
    squares ??= tableProgram(rule);
    return squares;
  };
  return { ...fixedSource(rule, lines), program };
}
