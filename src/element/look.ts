// The colours of a board, from those of the page.
import type { PictureOptions } from "../render/index.js";
import { Trails } from "../render/trails.js";
import type { Playable } from "../render/types.js";
import { isOn } from "./source.js";

/** In CSS pixels. */
const LEAST_GRID_CELL_SIZE = 8;

export class Look {
  readonly #element: Element;
  #trails: { readonly color: string; readonly aging: Trails } | undefined;

  constructor(element: Element) {
    this.#element = element;
  }

  clearTrails(): void {
    this.#trails = undefined;
  }

  of(life: Playable, cellSize: number): PictureOptions {
    const element = this.#element;
    // One colour cannot tell more states apart, and a rule's own are made for its own backdrop.
    const palette = (life.states !== 2 && life.colors) || ["transparent", getComputedStyle(element).color];
    const tint = (percent: number): string => `color-mix(in srgb, ${palette[1]} ${percent}%, ${palette[0]})`;
    const hasGrid = isOn(element, "editable") && cellSize >= LEAST_GRID_CELL_SIZE;
    if (!isOn(element, "trails")) this.#trails = undefined;
    else if (this.#trails?.color !== tint(35)) {
      this.#trails = { color: tint(35), aging: new Trails(tint(35)) };
    }
    return { palette, aging: this.#trails?.aging, ...(hasGrid && { gap: 1, gridColor: tint(14) }) };
  }
}
