import type { Life, Rect } from "wasm-life";

/** A finite board's rectangle, or null on the plane. */
export function fieldOf(life: Life): Rect<bigint> | null {
  if (life.boundary === "unbounded") return null;
  return { x: 0n, y: 0n, width: BigInt(life.width), height: BigInt(life.height) };
}

/** The part of a rectangle that is on the board, which may have no width or height. */
export function clipToBoard(life: Life, rect: Rect<bigint>): Rect<bigint> {
  const field = fieldOf(life);
  if (!field) return rect;
  const clamp = (value: bigint, most: bigint): bigint => (value < 0n ? 0n : value > most ? most : value);
  const x = clamp(rect.x, field.width);
  const y = clamp(rect.y, field.height);
  return {
    x,
    y,
    width: clamp(rect.x + rect.width, field.width) - x,
    height: clamp(rect.y + rect.height, field.height) - y,
  };
}
