/** The page's element with this id, checked to be of the given class. */
export function element<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`The page has no ${type.name} with the id "${id}".`);
  return found;
}

export function onClick(id: string, action: () => void): void {
  element(id, HTMLButtonElement).addEventListener("click", () => action());
}

/** Makes an element. Strings among its children become text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** What a file or a link says reaches the page only through here and `create`, as text. */
export function setText(id: string, text: string): void {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

function isFocusWithin(selector: string): boolean {
  return Boolean(document.activeElement?.closest(selector));
}

/** Whether the focus is in a box of text or a number, or in a dialog. */
export function isEditingText(): boolean {
  return isFocusWithin('dialog[open], input:not([type="range"], [type="radio"], [type="file"])');
}

/** Whether keys and pasted text belong to the control that has the focus. */
export function isTyping(): boolean {
  return isEditingText() || isFocusWithin("select");
}

export function isPressed(id: string): boolean {
  return element(id, HTMLButtonElement).getAttribute("aria-pressed") === "true";
}

export function setPressed(id: string, pressed: boolean): void {
  element(id, HTMLButtonElement).setAttribute("aria-pressed", String(pressed));
}

/** The value of the radio button that is checked in a group. */
export function chosenIn(id: string): string | undefined {
  return element(id, HTMLFieldSetElement).querySelector<HTMLInputElement>("input:checked")?.value;
}

export function choose(id: string, value: string): void {
  for (const input of element(id, HTMLFieldSetElement).querySelectorAll("input")) input.checked = input.value === value;
  markChoice(id);
}

/** Shows a group's choice to the styles, as `data-ID` on the body, since the oldest browsers have no `:has()`. */
export function markChoice(id: string): void {
  document.body.dataset[id] = chosenIn(id);
}
