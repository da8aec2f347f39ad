import type { Rect } from "../types.js";
import type { Picture, Shades } from "./picture.js";
import { edgeOf } from "./spacing.js";

/** Visits the pixels of each horizontal run of blocks in one shade, in reading order. A grid line breaks a run. */
export function forEachRun(
  { step, gap }: Picture,
  part: Rect,
  shades: Shades,
  visit: (shade: number, x: number, y: number, width: number, height: number) => void,
): void {
  for (let y = 0, row = 0; y < part.height; y++, row += part.width) {
    const top = edgeOf(step, part.y + y);
    const height = edgeOf(step, part.y + y + 1) - gap - top;
    for (let x = 0; height && x < part.width; ) {
      const left = edgeOf(step, part.x + x);
      const shade = shades[row + x++];
      while (!gap && x < part.width && shades[row + x] === shade) x++;
      const width = edgeOf(step, part.x + x) - gap - left;
      if (width) visit(shade, left, top, width, height);
    }
  }
}
