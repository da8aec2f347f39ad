import type { Life } from "../index.js";
import type { Player } from "../render/index.js";

/** A `<life-board>`. It fires `load` when it has read its pattern, `error` if it cannot, and `edit` after a stroke. */
export interface LifeBoardElement extends HTMLElement {
  /** The board, once it has loaded. Set another to show that, or `undefined` to go back to what the tag says. */
  life: Life | undefined;
  /** What plays the board, while there is one and the element is on a page. */
  readonly player: Player<Life> | undefined;
}
