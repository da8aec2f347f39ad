// The state to draw in, for a rule that has more than two.
import { choose, chosenIn, create, element } from "../dom.js";
import type { Simulation } from "../simulation.js";
import { colorsOf } from "../view/colors.js";

export function showStates(simulation: Simulation): void {
  const picker = element("states", HTMLFieldSetElement);
  simulation.on("board", () => {
    const { life } = simulation;
    const chosen = Number(chosenIn("states"));
    picker.hidden = life.states === 2;
    picker.replaceChildren(...colorsOf(life).map(swatchOf).slice(1));
    choose("states", String(chosen < life.states ? chosen : 1));
  });
  picker.addEventListener("click", () => element("draw-tool", HTMLInputElement).click());
}

function swatchOf(color: string, state: number): HTMLElement {
  const input = create("input", { type: "radio", name: "state", value: `${state}` });
  input.setAttribute("aria-label", `State ${state}`);
  input.style.background = color;
  return create("label", {}, input, `${state}`);
}
