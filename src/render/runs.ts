import type { Size } from "../types.js";
import type { Picture, Shades } from "./picture.js";

/** Visits each unbroken horizontal run of blocks in one shade, in reading order. A grid line breaks a run. */
export function forEachRun(
  { gap }: Picture,
  { width, height }: Size,
  shades: Shades,
  visit: (shade: number, x: number, y: number, length: number) => void,
): void {
  for (let y = 0, row = 0; y < height; y++, row += width) {
    for (let x = 0; x < width; ) {
      const start = x++;
      const shade = shades[row + start];
      while (!gap && x < width && shades[row + x] === shade) x++;
      visit(shade, start, y, x - start);
    }
  }
}
