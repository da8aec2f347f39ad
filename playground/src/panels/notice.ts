// The library's errors say what was received and what was expected, so they are shown as they are.
import { element, onClick, setText } from "../dom.js";
import type { Simulation } from "../simulation.js";

const notice = element("notice", HTMLElement);

export function showError(error: unknown): void {
  notice.hidden = false;
  setText("notice-text", error instanceof Error ? error.message : String(error));
}

export function connectNotice(simulation: Simulation): void {
  const dismiss = (): void => {
    notice.hidden = true;
    setText("notice-text", "");
  };
  onClick("dismiss", dismiss);
  simulation.on("board", dismiss);
}
