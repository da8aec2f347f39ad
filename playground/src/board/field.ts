// The size and extent of a board.
import type { Life } from "wasm-life";

export { clamp } from "../../../src/geometry.js";
export { extentOf, isField } from "../../../src/render/player/extent.js";
export { sidesOf } from "../../../src/topology/frame.js";

/** Whether RLE can state the board's width and height. */
export function hasRLESides({ width, height }: Life): boolean {
  return Math.max(width, height) <= 2 ** 52;
}
