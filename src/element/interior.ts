// The shadow tree of a <life-board>: a canvas, its controls, and the reason if there is no board.
import type { Life } from "../index.js";
import { isField } from "../render/player/extent.js";
import { create, setText } from "./dom.js";
import { isOn } from "./source.js";
import { STYLES } from "./styles.js";

const KEYS = "The arrow keys move the cursor, and Space changes the cell.";
/** A field that is wider or taller than this gets room beside it. */
const MOST_ELONGATION = 8;

export class Interior {
  readonly canvas = create("canvas", {});
  readonly #status = create("span", { role: "status" });
  readonly #board = create("div", { part: "board" }, create("div", { id: "view" }, this.canvas), this.#status);
  readonly #error = create("p", { part: "error", role: "alert", hidden: "" });
  readonly #root: ShadowRoot;

  constructor(element: HTMLElement, controls: HTMLElement) {
    this.#root = element.attachShadow({ mode: "open" });
    this.#root.append(create("div", { id: "column" }, this.#board, controls, this.#error));
    // After a click, Space should still scroll the page.
    this.canvas.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** A content security policy allows such a sheet, where it may refuse a <style>. It is lost in another document. */
  adoptStyles(): void {
    const root = this.#root;
    const view = root.ownerDocument.defaultView;
    // A test's imitation of a page may have no such sheets.
    if (!view || root.adoptedStyleSheets?.length !== 0) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(STYLES);
    root.adoptedStyleSheets = [sheet];
  }

  /** Gives the canvas the board's shape and name. */
  describe(life: Life): void {
    const { canvas } = this;
    const { host } = this.#root;
    const shape = Math.min(Math.max(life.width / life.height, 1 / MOST_ELONGATION), MOST_ELONGATION);
    this.#board.style.setProperty("--shape", isField(life) ? `${shape}` : null);
    // A board of wasm-life/mini has no info.
    const name = host.getAttribute("aria-label") || life.info?.name || "Game of Life board";
    const isEditable = isOn(host, "editable");
    canvas.setAttribute("role", isEditable ? "application" : "img");
    canvas.setAttribute("aria-label", isEditable ? `${name}. ${KEYS}` : name);
    if (isEditable) canvas.tabIndex = 0;
    else canvas.removeAttribute("tabindex");
  }

  /** With no message, it shows none. */
  showError(message = "", replacesBoard = false): void {
    this.#board.hidden = replacesBoard;
    this.#error.hidden = !message;
    setText(this.#error, message);
  }

  /** Tells a screen reader. */
  announce(text: string): void {
    setText(this.#status, text);
  }
}
