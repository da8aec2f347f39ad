// A click may scroll the page, or close what was clicked. The second half of a double click would then land on
// whatever has come under the pointer, so that spot is covered for a moment.
import { element } from "../dom.js";

/** In milliseconds. */
const DOUBLE_CLICK_TIME = 500;

const shield = element("shield", HTMLElement);
let lastClick: MouseEvent | undefined;
let timer: number | undefined;

export function connectShield(): void {
  // A key's click has no count, and nor has the one that a label passes on.
  addEventListener("click", (event) => (lastClick = event.detail ? event : lastClick), true);
  addEventListener("keydown", () => (lastClick = undefined), true);
  for (const type of ["pointerdown", "pointerup"]) shield.addEventListener(type, keepShield);
  for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", shieldLastClick);
}

export function shieldLastClick(): void {
  if (!lastClick) return;
  Object.assign(shield.style, { left: `${lastClick.clientX}px`, top: `${lastClick.clientY}px` });
  keepShield();
}

function keepShield(): void {
  shield.hidden = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => (shield.hidden = true), DOUBLE_CLICK_TIME);
}
