import type { Life } from "wasm-life";
import { boardOf } from "../../../src/life.js";
import type { Rule } from "../../../src/rules/rule.js";
import type { Topology } from "../../../src/topology/index.js";

/** What a board's rule says of itself. Its name would not do, since a rule file may be called anything. */
export function ruleOf(life: Life): Rule {
  return boardOf("life", life).settings.rule;
}

/** The plane has none. */
export function topologyIn(life: Life): Topology | undefined {
  return boardOf("life", life).settings.grid;
}
