import { element } from "../dom.js";
import type { Simulation } from "../simulation.js";

/** In canonical spelling, so that they can be matched with `life.rule`. */
const NAMED_RULES = {
  Life: "B3/S23",
  HighLife: "B36/S23",
  "Day & Night": "B3678/S34678",
  Seeds: "B2/S",
  Maze: "B3/S12345",
  Coral: "B3/S45678",
  Anneal: "B4678/S35678",
  Diamoeba: "B35678/S5678",
  Morley: "B368/S245",
  tlife: "B3/S2-i34q",
};

export function connectRules(simulation: Simulation): void {
  const menu = element("named-rule", HTMLSelectElement);
  const input = element("rule", HTMLInputElement);
  const other = Object.assign(new Option("Other", ""), { disabled: true });
  menu.append(...Object.entries(NAMED_RULES).map(([name, rule]) => new Option(name, rule)), other);

  const showName = (): void => {
    menu.value = simulation.life.rule;
    if (menu.selectedIndex < 0) other.selected = true;
  };
  // A refused rule stays in the box, to be corrected.
  const apply = (rule: string): Promise<void> => simulation.convert((life) => life.clone({ rule })).then(showName);

  menu.addEventListener("change", () => apply(menu.value));
  input.addEventListener("change", () => apply(input.value));
  element("rule-form", HTMLFormElement).addEventListener("submit", (event) => event.preventDefault());
  simulation.on("board", () => {
    input.value = simulation.life.rule;
    showName();
  });
}
