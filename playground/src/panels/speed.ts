// The slider. A browser moves it as soon as a finger lands, though that finger may be about to scroll the page.
import { FINGER_SLOP } from "../../../src/render/player/pointers.js";
import { element, setText } from "../dom.js";
import type { Simulation } from "../simulation.js";
import { SPEEDS } from "../speeds.js";

export function connectSpeed(simulation: Simulation): void {
  const slider = element("speed", HTMLInputElement);
  /** Where a finger landed, until it has slid or tapped. */
  let landing: PointerEvent | undefined;
  let isScrolling = false;

  const show = (): void => {
    const { label } = SPEEDS[simulation.speed];
    slider.valueAsNumber = simulation.speed;
    slider.setAttribute("aria-valuetext", label);
    setText("speed-label", label);
  };
  const take = (): void => {
    landing = undefined;
    simulation.speed = slider.valueAsNumber;
  };

  slider.max = String(SPEEDS.length - 1);
  slider.addEventListener("input", () => (isScrolling ? show() : landing || take()));
  slider.addEventListener("pointerdown", (event) => {
    landing = event.pointerType === "touch" ? event : undefined;
  });
  slider.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!landing) return;
    if (Math.abs(clientX - landing.clientX) > Math.max(FINGER_SLOP, Math.abs(clientY - landing.clientY))) take();
  });
  slider.addEventListener("pointerup", () => landing && take());
  // The browser has taken the finger for a scroll, but the slider follows it until it lifts.
  slider.addEventListener("pointercancel", () => {
    isScrolling = landing !== undefined;
    landing = undefined;
    show();
  });
  for (const type of ["touchend", "touchcancel"]) slider.addEventListener(type, () => (isScrolling = false));
  simulation.on("playback", show);
}
