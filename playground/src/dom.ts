/** The page's element with this id, checked to be of the given class. */
export function element<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`The page has no ${type.name} with the id "${id}".`);
  return found;
}

export function onClick(id: string, action: () => void): void {
  element(id, HTMLButtonElement).addEventListener("click", () => action());
}

/** Patterns' names and comments reach the page only through here, as text. */
export function setText(id: string, text: string): void {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

/** Whether keys and pasted text belong to the event's target. */
export function isTyping({ target }: Event): boolean {
  const fields = 'dialog, select, input:not([type="range"], [type="radio"])';
  return target instanceof Element && target.closest(fields) !== null;
}
