// The entry point `wasm-life/element`. Importing it defines <life-board>, wherever there is a page.
import { LifeBoard } from "./life-board.js";
import type { LifeBoardElement } from "./types.js";

export type { LifeBoardElement };

declare global {
  interface HTMLElementTagNameMap {
    // biome-ignore lint/suspicious/noTsIgnore: there is an error only in a program that has two copies of the types.
    /** @ts-ignore A program that both imports and requires the package has this line twice. */
    "life-board": LifeBoardElement;
  }
}

// A page may load two copies of the package, and a tag can be defined only once.
if (globalThis.customElements && !customElements.get("life-board")) customElements.define("life-board", LifeBoard);
