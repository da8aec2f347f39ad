// The row of buttons under the board.
import type { Life } from "../index.js";
import type { Player } from "../render/index.js";
import { create, setText } from "./dom.js";
import type { Action } from "./styles.js";

const SPEEDS = [1, 4, 15, 30, 60, 240, 1000];
const LEAST_SCIENTIFIC = 1e9;

/** What the controls work. */
export interface Controlled {
  readonly player: Player<Life> | undefined;
  reset(): void;
  /** Tells a screen reader. */
  announce(text: string): void;
}

export class Controls {
  readonly bar: HTMLElement;
  readonly #play: HTMLElement;
  readonly #fit: HTMLElement;
  /** A menu, since a finger that scrolls the page would move a slider. */
  readonly #speed = create("select", { "aria-label": "Speed", title: "Generations a second" });
  readonly #generation = create("span", {});

  constructor(target: Controlled) {
    const button = (action: Action, work: (player: Player<Life>) => void): HTMLElement => {
      const made = create("button", { type: "button", part: "button" });
      made.onclick = () => {
        const { player } = target;
        if (!player) return;
        work(player);
        const { generation, population } = player.life;
        if (!player.playing) target.announce(`Generation ${generation}, population ${population}.`);
      };
      return labelled(made, action);
    };
    this.#play = button("Play", (player) => (player.playing ? player.pause() : player.play()));
    this.#fit = button("Fit", (player) => player.fit());
    this.#speed.onchange = () => {
      if (target.player) target.player.speed = Number(this.#speed.value);
    };
    const buttons = [
      this.#play,
      button("Step", (player) => player.step()),
      button("Reset", () => target.reset()),
      this.#fit,
    ];
    const counter = create("span", { part: "generation" }, "Generation ", this.#generation);
    this.bar = create("div", { part: "controls", dir: "ltr", hidden: "" }, ...buttons, this.#speed, counter);
  }

  /** Fit is needed only where the view can be moved. */
  set hasFit(isShown: boolean) {
    this.#fit.hidden = !isShown;
  }

  showPlayback({ playing, speed }: Player<Life>): void {
    labelled(this.#play, playing ? "Pause" : "Play");
    const menu = this.#speed;
    if (menu.value === `${speed}`) return;
    // A speed that the page has chosen stays in the menu, to go back to.
    const speeds = new Set([...SPEEDS, ...Array.from(menu.options, ({ value }) => Number(value)), speed]);
    const optionFor = (each: number): Node => new Option(`${each.toLocaleString("en")}/s`, `${each}`);
    menu.replaceChildren(...[...speeds].sort((one, other) => one - other).map(optionFor));
    menu.value = `${speed}`;
  }

  showGeneration({ generation }: Life): void {
    const notation = generation < LEAST_SCIENTIFIC ? "standard" : "scientific";
    if (!this.bar.hidden) setText(this.#generation, generation.toLocaleString("en", { notation }));
  }
}

function labelled(button: HTMLElement, action: Action): HTMLElement {
  button.title = action;
  button.setAttribute("aria-label", action);
  return button;
}
