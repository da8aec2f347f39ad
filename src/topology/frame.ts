// Which axes of a board end, and the rectangle that a read covers by default.
import type { Rect, Size } from "../types.js";
import { readSides } from "./side.js";

/** The length of each axis that ends. It goes by public members, so the board may be of any entry or copy. */
export function sidesOf(life: { readonly grid?: string } & Size): Partial<Size> {
  // The boards of wasm-life/mini are all fields, and have no `grid`.
  if (life.grid === undefined) return { width: life.width, height: life.height };
  const [width, height] = readSides(life.grid).map(({ size }) => (size < Infinity ? size : undefined));
  return { width, height };
}

/** A rectangle that covers each finite axis of a grid, and agrees with `box` along an endless one. */
export function frameOf(grid: Partial<Size> | undefined, box: Rect<bigint>): Rect<bigint> {
  if (!grid) return box;
  const { width: across = Infinity, height: down = Infinity } = grid;
  const [x, width] = across === Infinity ? [box.x, box.width] : [0n, BigInt(across)];
  const [y, height] = down === Infinity ? [box.y, box.height] : [0n, BigInt(down)];
  return { x, y, width, height };
}
