// The messages over the page, with buttons for what can be done about them.
import { create, element, isEditingText } from "../dom.js";
import { formatError } from "../format.js";
import type { Simulation } from "../simulation.js";
import { shieldLastClick } from "../view/shield.js";

/** By the label of each button. Any of them also closes its notice. */
type Actions = Record<string, () => unknown>;

interface Notice {
  readonly text: string;
  readonly actions?: Actions;
  readonly isError?: boolean;
  readonly onClose?: () => void;
}

/** One notice of each kind can be shown, in this order, so that a passing message does not hide an Undo or a Cancel. */
const KINDS = ["loss", "message", "task"] as const;
type Kind = (typeof KINDS)[number];

const notices = new Map<Kind, Notice>();

export function openNotice(kind: Kind, notice: Notice): void {
  notices.set(kind, notice);
  render();
}

export function closeNotice(kind: Kind): void {
  const notice = notices.get(kind);
  if (!notice) return;
  notices.delete(kind);
  notice.onClose?.();
  render();
}

export function showNotice(text: string, actions?: Actions): void {
  openNotice("message", { text, actions });
}

export function showError(error: unknown): void {
  openNotice("message", { text: formatError(error), isError: true });
}

/** Offers to cancel some work, until the controller is aborted. */
export function showTask(text: string, controller: AbortController): void {
  closeNotice("message");
  openNotice("task", { text, actions: { Cancel: () => controller.abort() } });
  controller.signal.addEventListener("abort", () => closeNotice("task"));
}

/** A message is about the board as it was. */
export function connectNotice(simulation: Simulation): void {
  simulation.on("change", () => closeNotice("message"));
}

function render(): void {
  const lines: (Node | string)[] = [];
  const buttons: HTMLElement[] = [];
  for (const kind of KINDS) {
    const { text, isError, actions = {} } = notices.get(kind) ?? {};
    if (text === undefined) continue;
    if (lines.length) lines.push(" ");
    lines.push(create("span", { className: isError ? "error" : "" }, text));
    for (const [label, action] of Object.entries(actions)) buttons.push(buttonOf(label, [kind], action));
  }
  if (notices.has("loss") || notices.has("message")) buttons.push(buttonOf("Dismiss", ["loss", "message"]));
  element("notice-actions", HTMLElement).replaceChildren(...buttons);
  const className = notices.get("message")?.isError ? "error" : "";
  Object.assign(element("notice", HTMLElement), { hidden: !notices.size, className });
  element("notice-text", HTMLElement).replaceChildren(...lines);
}

function buttonOf(label: string, closes: Kind[], action?: () => unknown): HTMLElement {
  // A box that is left may change the notice, and so take the button from under the pointer. It is left at the click.
  const onmousedown = (event: Event): void => event.preventDefault();
  const onclick = (): void => {
    if (isEditingText()) (document.activeElement as HTMLElement).blur();
    for (const kind of closes) closeNotice(kind);
    shieldLastClick();
    action?.();
  };
  const className = action && !closes.includes("task") ? "primary" : "";
  return create("button", { type: "button", className, onmousedown, onclick }, label);
}
