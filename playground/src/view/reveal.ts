// On a phone the settings are below the board, so a change that is made there scrolls the board into view.
import { element, isEditingText } from "../dom.js";
import { oncePerFrame } from "../frames.js";
import type { Simulation } from "../simulation.js";
import { shieldLastClick } from "./shield.js";

export function revealChanges(simulation: Simulation): void {
  let isPressing = false;
  /** The board's own controls stay where they are, to be pressed again. */
  let isByBoard = false;
  const onPress = ({ target }: Event): void => {
    // A menu keeps the end of the press to itself.
    isPressing = !(target instanceof HTMLSelectElement);
    isByBoard = element("toolbar", HTMLElement).contains(target as Node);
  };
  addEventListener("pointerdown", onPress, true);
  for (const type of ["pointerup", "pointercancel", "keydown"])
    addEventListener(type, () => (isPressing = false), true);
  addEventListener("change", () => (isByBoard = false), true);

  const reveal = oncePerFrame(() => {
    if (element("board", HTMLElement).getBoundingClientRect().top >= 0) return;
    // Not from under a click, nor away from the box that is being typed in.
    if (isPressing || isEditingText()) return reveal();
    scrollTo({ top: 0 });
    shieldLastClick();
  });
  simulation.on("pattern", reveal);
  simulation.on("board", () => isByBoard || reveal());
}
