// The menu of named rules, and the box to type one in.
import { Life } from "wasm-life";
import { isSharedName } from "../../../src/rules/files/file-names.js";
import { withRule } from "../board/rule-change.js";
import { keepRuleOf, openedRuleFiles } from "../board/rule-files.js";
import { create, element, setText } from "../dom.js";
import type { Simulation } from "../simulation.js";
import { convertAndWarn } from "./loss.js";

const NAMED_RULES = {
  "Two states": ["Life", "HighLife", "Day & Night", "Seeds", "Maze", "Coral", "Anneal", "Diamoeba", "Morley", "tlife"],
  "More states": ["Brian's Brain", "Star Wars", "Fireworks", "Immigration", "QuadLife", "WireWorld", "LifeHistory"],
  "Longer range": ["Bosco", "Waffle"],
};

const menu = element("named-rule", HTMLSelectElement);
const input = element("rule", HTMLInputElement);
const other = create("option", { value: "", disabled: true, hidden: true }, "Other");
const files = create("optgroup", { label: "Rule files", hidden: true });

export function connectRules(simulation: Simulation): void {
  // In canonical spelling, so that it can be matched with `life.rule`.
  const optionFor = (name: string): HTMLElement => new Option(name, Life.empty({ rule: name }).rule);
  const groups = Object.entries(NAMED_RULES).map(([label, names]) =>
    create("optgroup", { label }, ...names.map(optionFor)),
  );
  menu.append(...groups, files, other);
  for (const { name } of openedRuleFiles()) if (!isSharedName(name)) listRule(name);

  menu.addEventListener("change", () => changeRule(simulation, menu.value));
  input.addEventListener("change", () => changeRule(simulation, input.value));
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") showRule(simulation.life);
    // That applies the rule, and gives the keys back to the board.
    if (key === "Enter" || key === "Escape") input.blur();
  });
  simulation.on("board", () => {
    const { life } = simulation;
    if (keepRuleOf(life)) listRule(life.rule);
    showRule(life);
  });
}

/** Adds the name of a rule file to the menu. */
export function listRule(name: string): void {
  if ([...menu.options].some(({ value }) => value === name)) return;
  files.append(new Option(name, name));
  files.hidden = false;
}

export async function changeRule(simulation: Simulation, rule: string): Promise<void> {
  const make = (life: Life): Promise<Life> => withRule(life, rule);
  if (await convertAndWarn(simulation, "rule", make)) return;
  showRule(simulation.life, rule);
}

/** A refused rule stays in the box, to be corrected. */
function showRule({ rule }: Life, refused?: string): void {
  menu.value = rule;
  if (menu.selectedIndex < 0) other.selected = true;
  input.value = refused ?? rule;
  input.setAttribute("aria-invalid", String(refused !== undefined));
  setText("rule-status", refused === undefined ? "" : `Not in force. The rule is still ${rule}.`);
}
