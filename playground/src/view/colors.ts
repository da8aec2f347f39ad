import type { Life, Rect } from "wasm-life";
import { hidesStates } from "../../../src/render/player/blocks.js";

/** What state 0 is when a rule does not say. */
const DEFAULT_DEAD = "#303030";
/** A grey, so that it is not taken for a state. */
const ANY_STATE = "#97a6b8";

export function themeColor(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** A colour for each state. A rule's own are made for a dark board, so they get one in the light theme too. */
export function colorsOf({ colors }: Life): string[] {
  if (!colors) return [themeColor("dead"), themeColor("live")];
  return colors[0] === DEFAULT_DEAD ? [themeColor("night"), ...colors.slice(1)] : colors;
}

/** The colours for a view, which may be zoomed out too far for its states to be known. */
export function paletteFor(life: Life, region: Rect<bigint>, shrink: bigint): string[] {
  return hidesStates(life, region, shrink) ? colorsOf(life).fill(ANY_STATE, 1) : colorsOf(life);
}
