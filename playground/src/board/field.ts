// Where a board ends. A field ends on both axes, a tube or a strip on one, and the plane on neither.
import type { Life, Rect } from "wasm-life";
import { clamp } from "../../../src/geometry.js";
import { frameOf, sidesOf } from "../../../src/topology/frame.js";

export { clamp, sidesOf };

const ORIGIN: Rect<bigint> = { x: 0n, y: 0n, width: 1n, height: 1n };

export function isField(life: Life): boolean {
  const { width, height } = sidesOf(life);
  return width !== undefined && height !== undefined;
}

/** Whether RLE can state the board's width and height. */
export function hasRLESides({ width, height }: Life): boolean {
  return Math.max(width, height) <= 2 ** 52;
}

/** The whole of each axis that ends, and the live cells along any other. */
export function extentOf(life: Life): Rect<bigint> {
  return frameOf(sidesOf(life), (!isField(life) && life.exact.bounds) || ORIGIN);
}

/** The part of a rectangle that is on the board, which may have no width or height. */
export function clipToBoard(life: Life, rect: Rect<bigint>): Rect<bigint> {
  const sides = sidesOf(life);
  const within = (value: bigint, side?: number): bigint => (side ? clamp(value, 0n, BigInt(side)) : value);
  const x = within(rect.x, sides.width);
  const y = within(rect.y, sides.height);
  return {
    x,
    y,
    width: within(rect.x + rect.width, sides.width) - x,
    height: within(rect.y + rect.height, sides.height) - y,
  };
}
