import type { Life } from "wasm-life";
import { toSVG } from "wasm-life/render";
import { CLASSICS, lifeOf } from "../classics.js";
import { element } from "../dom.js";
import type { Simulation } from "../simulation.js";

/** Makes a button for each classic pattern, and loads the first. */
export function showClassics(simulation: Simulation): void {
  for (const classic of CLASSICS) {
    const button = Object.assign(document.createElement("button"), { type: "button", title: classic.note });
    button.append(thumbnailOf(lifeOf(classic)), classic.name);
    button.addEventListener("click", () => {
      void simulation.load(() => lifeOf(classic));
      element("stage", HTMLElement).scrollIntoView({ block: "nearest" });
    });
    element("classics", HTMLElement).append(button);
  }
  void simulation.load(() => lifeOf(CLASSICS[0]));
}

/** The picture is used as a mask, so that it takes the theme's colour. */
function thumbnailOf(life: Life): HTMLElement {
  const thumbnail = document.createElement("span");
  const svg = toSVG(life, { deadColor: "#00000000" });
  thumbnail.style.setProperty("--thumbnail", `url("data:image/svg+xml,${encodeURIComponent(svg)}")`);
  return thumbnail;
}
