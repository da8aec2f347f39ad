// What is inside a <life-board>: a board that plays, its controls, and the reason if there is none.
import type { Life } from "../index.js";
import { animate } from "../render/index.js";
import { isField } from "../render/player/extent.js";
import type { CanvasPlayer, Host } from "../render/player/player.js";
import { type Controlled, Controls } from "./controls.js";
import { Cursor } from "./cursor.js";
import { create, setText } from "./dom.js";
import { Look } from "./look.js";
import { isOn } from "./source.js";
import { STYLES } from "./styles.js";

const KEYS = "The arrow keys move the cursor, and Space changes the cell.";
/** A field that is wider or taller than this gets room beside it. */
const MOST_ELONGATION = 8;

let styles: CSSStyleSheet | undefined;

export class Screen implements Controlled {
  player: CanvasPlayer<Life> | undefined;
  readonly #element: HTMLElement;
  readonly #canvas = create("canvas", {});
  readonly #board = create("div", { part: "board" }, this.#canvas);
  readonly #error = create("p", { part: "error", role: "alert", hidden: "" });
  readonly #status = create("span", { role: "status" });
  readonly #cursor = new Cursor();
  readonly #controls: Controls;
  /** A copy of a board from before it first ran since it was edited. */
  #start: { readonly of: Life; readonly copy: Life } | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.#controls = new Controls(this);
    this.#controls.bar.hidden = true;
    this.#board.append(this.#status);
    // A content security policy allows this, where it may refuse a <style>.
    if (!styles) {
      styles = new CSSStyleSheet();
      styles.replaceSync(STYLES);
    }
    const root = element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.append(this.#board, this.#controls.bar, this.#error);

    const canvas = this.#canvas;
    canvas.addEventListener("keydown", (event) => {
      const news = this.player && this.#cursor.press(event, this.player);
      if (news) this.announce(news);
    });
    // After a click, Space should still scroll the page.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    for (const type of ["focus", "blur", "transitionend"]) {
      canvas.addEventListener(type, () => this.player?.view.repaint());
    }
  }

  /** Starts a new player, which is paused. */
  open(life: Life, onError: Host["onError"]): CanvasPlayer<Life> {
    const element = this.#element;
    const look = new Look(element);
    const host: Host = {
      style: (board, cellSize) => look.of(board, cellSize),
      onPlayback: () => this.player && this.#controls.showPlayback(this.player),
      onRun: () => this.#keepStart(),
      onEdit: () => {
        this.#start = undefined;
        element.dispatchEvent(new Event("edit", { bubbles: true }));
      },
      onError,
    };
    const onFrame = (board: Life): void => {
      this.#controls.showGeneration(board);
      if (this.player) this.#cursor.paint(this.player);
    };
    const pointer = isOn(element, "editable") ? "draw" : undefined;
    this.player = animate(life, this.#canvas, { paused: true, pointer, onFrame }, host);
    return this.player;
  }

  close(): void {
    this.player?.stop();
    this.player = undefined;
  }

  /** Suits what is shown to the board and the attributes. */
  update(): void {
    const { player } = this;
    const canvas = this.#canvas;
    const isEditable = isOn(this.#element, "editable");
    this.#controls.bar.hidden = !player || !isOn(this.#element, "controls");
    this.#controls.hasFit = isEditable;
    if (!player) return;
    const { life } = player;
    const shape = Math.min(Math.max(life.width / life.height, 1 / MOST_ELONGATION), MOST_ELONGATION);
    this.#board.style.setProperty("--shape", isField(life) ? `${shape}` : null);
    const name = life.info.name ?? "Game of Life board";
    canvas.setAttribute("role", isEditable ? "application" : "img");
    canvas.setAttribute("aria-label", isEditable ? `${name}. ${KEYS}` : name);
    if (isEditable) canvas.tabIndex = 0;
    else canvas.removeAttribute("tabindex");
    this.#controls.showPlayback(player);
    this.#controls.showGeneration(life);
    player.view.repaint();
  }

  /** Shows what is wrong, in place of the board if there is none. With no message, shows nothing. */
  showError(message = ""): void {
    this.#board.hidden = !!message && !this.player;
    this.#error.hidden = !message;
    setText(this.#error, message);
  }

  readonly reset = (): void => {
    const { player } = this;
    if (!player) return;
    player.pause();
    if (this.#start?.of === player.life) player.life = this.#start.copy;
    this.#start = undefined;
    this.showError();
    this.update();
  };

  announce(text: string): void {
    setText(this.#status, text);
  }

  #keepStart(): void {
    const life = this.player?.life;
    if (life && life !== this.#start?.of && !this.#controls.bar.hidden) this.#start = { of: life, copy: life.clone() };
  }
}
