// A control that is clicked keeps the focus, and would take the next Space or arrow key from the board.
// Someone who reached it by keyboard wants just that, so only a pointer's choice lets go.

const RELEASED_BY = {
  click: 'button, summary, [type="radio"], [type="range"]',
  change: 'select, [type="range"], [type="number"]',
  // A menu that closes with no new choice sends no event. While it is open, its keys do not reach the page.
  keydown: "select",
};

export function releaseFocusAfterClicks(): void {
  let isPointing = false;
  // While capturing, so that a dialog that the click opens has no button to hand the focus back to.
  const listen = (type: string, listener: (event: Event) => unknown): void =>
    document.addEventListener(type, listener, true);
  for (const [type, controls] of Object.entries(RELEASED_BY)) {
    listen(type, ({ target }) => {
      const focused = document.activeElement;
      // A box that is left by a click on another reports its change then, and the other must keep the focus.
      if (type === "change" && target !== focused) return;
      if (isPointing && focused instanceof HTMLElement && focused.matches(controls)) focused.blur();
    });
  }
  listen("pointerdown", () => (isPointing = true));
  listen("keydown", () => (isPointing = false));
}

/**
 * A control that turns itself off or goes away drops the focus, and one Space too many would then reach the board.
 * Gives a function that says whether that has happened, with no click or other key since.
 */
export function watchForLostControl(): () => boolean {
  let control: Element | undefined;
  const onKey = ({ key, target }: KeyboardEvent): void => {
    if (target === document.body && (key === " " || key === "Enter")) return;
    control = key === "Escape" ? undefined : (target as Element);
  };
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", () => (control = undefined), true);
  return () => control !== undefined && (control.matches(":disabled") || !control.getClientRects().length);
}
