import { toPixel } from "./color.js";
import type { Picture } from "./picture.js";

/** Colours a square of pixels for each cell, from the top-left of an image that is `pitch` pixels wide. */
export function paintPixels(
  cells: Uint8Array,
  { width, height, cellSize, colors }: Pick<Picture, "width" | "height" | "cellSize" | "colors">,
  pixels: Int32Array,
  pitch: number,
): void {
  const dead = toPixel(colors[0]);
  // A mask chooses the colour, since a branch on a soup's cells is mispredicted half the time.
  const difference = dead ^ toPixel(colors[1]);
  for (let y = 0, cell = 0; y < height; y++) {
    const start = y * cellSize * pitch;
    const end = start + width * cellSize;
    if (cellSize === 1) {
      for (let at = start; at < end; at++) pixels[at] = dead ^ (difference & (0 - cells[cell++]));
      continue;
    }
    for (let at = start; at < end; ) {
      const pixel = dead ^ (difference & (0 - cells[cell++]));
      for (const next = at + cellSize; at < next; at++) pixels[at] = pixel;
    }
    for (let line = 1; line < cellSize; line++) pixels.copyWithin(start + line * pitch, start, end);
  }
}
