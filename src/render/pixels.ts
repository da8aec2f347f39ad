import type { Rect } from "../types.js";
import { type Color, toPixel } from "./color.js";
import { isBlank, type Picture, pixelsOf, readShades, type Shades, wholeOf } from "./picture.js";
import { edgeOf } from "./spacing.js";

/** Where pixels go: RGBA words, or indices into a palette. */
export interface Raster {
  readonly pixels: Int32Array | Uint8Array;
  /** The distance from one row of pixels to the next. */
  readonly pitch: number;
  /** The pixel for each of the picture's colours, and after them for its grid lines. */
  readonly inks: Int32Array;
}

/** The inks for RGBA pixels. */
export function inksOf(
  { colors, gridColor }: Picture,
  inks: Int32Array = new Int32Array(colors.length + 1),
): Int32Array {
  for (let shade = 0; shade < colors.length; shade++) inks[shade] = toPixel(colors[shade]);
  inks[colors.length] = toPixel(gridColor);
  return inks;
}

/** The most colours that a pixel of one byte can index. */
export const MAX_PALETTE = 256;

/** The colours that need an ink, in the inks' order. A blank picture's one pixel is transparent. */
export function colorsInUse(picture: Picture): readonly Color[] {
  const { colors, gap, gridColor } = picture;
  if (isBlank(picture)) return [0];
  return gap ? [...colors, gridColor] : colors;
}

export function paintPicture(picture: Picture, raster: Raster): void {
  paintPart(picture, wholeOf(picture), readShades(picture), raster);
}

/** Paints a square for each block of a part of the picture, and the grid lines, from the raster's top-left. */
export function paintPart(picture: Picture, part: Rect, shades: Shades, raster: Raster): void {
  const { pixels, pitch } = raster;
  const { y: origin, width, height } = pixelsOf(picture, part);
  for (let row = 0, y = 0; y < height; row++) {
    const next = edgeOf(picture.step, part.y + row + 1) - origin;
    const bottom = next - picture.gap;
    const start = y * pitch;
    if (y < bottom) paintRow(picture, part, shades, row, raster, y++);
    for (; y < bottom; y++) pixels.copyWithin(y * pitch, start, start + width);
    for (; y < next && y < height; y++) paintGridLine(picture, width, raster, y);
  }
}

export function paintGridLine({ colors }: Picture, width: number, { pixels, pitch, inks }: Raster, y: number): void {
  pixels.fill(inks[colors.length], y * pitch, y * pitch + width);
}

/** Paints one line of pixels through a row of the part's cells, as line `y` of the raster. */
export function paintRow(picture: Picture, part: Rect, shades: Shades, row: number, raster: Raster, y: number): void {
  const { step, gap } = picture;
  const { pixels, pitch, inks } = raster;
  const { x: origin, width } = pixelsOf(picture, part);
  const start = y * pitch;
  const end = start + width;
  const first = row * part.width;
  if (gap) paintGridLine(picture, width, raster, y);
  // Zero where cells differ in width. Rounding each edge would slow whole sizes by a sixth.
  const side = Number.isInteger(step) ? (step - gap) | 0 : 0;
  if (side === 1 || side === 2) {
    // These would spend longer on a loop for each cell than on its pixels.
    for (let at = start, cell = first; at < end; at += side + gap) {
      pixels[at] = pixels[at + side - 1] = inks[shades[cell++]];
    }
    return;
  }
  for (let at = start, column = 0; at < end; at += gap) {
    const ink = inks[shades[first + column++]];
    const right = side ? at + side : (start + edgeOf(step, part.x + column) - origin - gap) | 0;
    while (at < right) pixels[at++] = ink;
  }
}
