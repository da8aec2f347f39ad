// Pixels are costly to write from JavaScript, so as few as possible go onto a hidden canvas, and the host stretches
// them with smoothing off. That also applies the transform, which `putImageData` would ignore.
//
// Plain cells take a pixel each, and are stretched both ways. Grid lines and fractional sizes would not stretch
// evenly, so a row of such cells takes one line of pixels, and each row is stretched to its own height. Where the
// joins between rows would show, a picture with grid lines is painted at its full size.

import { mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import type { Rect } from "../types.js";
import { alphaOf } from "./color.js";
import { type Context2D, seamlessAreaOf } from "./context.js";
import { type Medium, type Picture, pixelsOf, planPicture, readShades, type Shades } from "./picture.js";
import { paintGridLine, paintPart, paintRow } from "./pixels.js";
import { readColor } from "./read-color.js";
import { fillTile } from "./rectangles.js";
import { cellsFor, paintSheet, TILE_HEIGHT, TILE_WIDTH } from "./scratch.js";
import { edgeOf, isEnlargement, PIXEL_A_CELL } from "./spacing.js";
import type { Drawable, PictureOptions } from "./types.js";

export type { Context2D };

const CANVAS: Medium = { limit: { bits: 28, unit: "cells" }, gapLimit: { bits: 28, unit: "pixels" }, readColor };

/**
 * Paints the cells with the view's top-left at (0, 0), under the context's transform, clip and alpha.
 *
 * @throws LimitError past 2^28 cells or, with a `gap`, 2^28 pixels.
 * @example
 * draw(life.step(), canvas.getContext("2d"), { cellSize: 4, liveColor: "teal" });
 */
export function draw(life: Drawable, context: Context2D, options?: PictureOptions): void {
  const picture = planPicture(life, options, CANVAS);
  if (typeof context?.fillRect !== "function") {
    throw errorOf(TypeError, mismatch("context", context, 'a 2D context, as from canvas.getContext("2d")'));
  }
  drawPicture(picture, context);
}

export function drawPicture(picture: Picture, context: Context2D): void {
  const area = isEnlargement(picture) ? undefined : seamlessAreaOf(context);
  const painted = area || picture.gap ? picture : { ...picture, ...PIXEL_A_CELL };
  const step = Math.max(painted.step, 1);
  const columns = Math.floor(TILE_WIDTH / step) || 1;
  const rows = area ? TILE_HEIGHT - 1 : Math.floor(TILE_HEIGHT / step) || 1;
  context.save();
  try {
    context.imageSmoothingEnabled = false;
    // An empty picture is still a frame of its animation.
    if (!picture.width && picture.aging) readShades(picture, undefined, cellsFor(0, 0));
    for (let y = 0; y < picture.height; y += rows) {
      for (let x = 0; x < picture.width; x += columns) {
        const tile = { x, y, width: Math.min(picture.width - x, columns), height: Math.min(picture.height - y, rows) };
        // Cells age even where they are not seen.
        const shades = readShades(picture, tile, cellsFor(tile.width, tile.height));
        if (area && !overlaps(area, pixelsOf(picture, tile))) continue;
        const isDrawn = area
          ? drawRows(context, picture, tile, shades)
          : drawWhole(context, picture, painted, tile, shades);
        if (!isDrawn) fillTile(context, picture, tile, shades);
      }
    }
  } finally {
    context.restore();
  }
}

function overlaps(one: Rect, other: Rect): boolean {
  const meetsAcross = one.x < other.x + other.width && other.x < one.x + one.width;
  return meetsAcross && one.y < other.y + other.height && other.y < one.y + one.height;
}

/** `painted` is the picture at the scale that it has on the hidden canvas. False if there is no such canvas. */
function drawWhole(context: Context2D, picture: Picture, painted: Picture, tile: Rect, shades: Shades): boolean {
  const { width, height } = pixelsOf(painted, tile);
  const source = paintSheet(picture, width, height, (raster) => paintPart(painted, tile, shades, raster));
  if (!source) return false;
  const target = pixelsOf(picture, tile);
  context.drawImage(source as never, 0, 0, width, height, target.x, target.y, target.width, target.height);
  return true;
}

/** False if there is no hidden canvas. */
function drawRows(context: Context2D, picture: Picture, tile: Rect, shades: Shades): boolean {
  const { step, gap } = picture;
  const { x, width } = pixelsOf(picture, tile);
  // The grid lines come from one more line of pixels. fillRect would round a translucent colour differently.
  const source = paintSheet(picture, width, tile.height + 1, (raster) => {
    for (let row = 0; row < tile.height; row++) paintRow(picture, tile, shades, row, raster, row);
    paintGridLine(picture, width, raster, tile.height);
  });
  if (!source) return false;
  const stretch = (line: number, top: number, height: number): void =>
    context.drawImage(source as never, 0, line, width, 1, x, top, width, height);
  const hasLines = gap && alphaOf(picture.gridColor);
  for (let y = tile.y; y < tile.y + tile.height; y++) {
    const top = edgeOf(step, y);
    const bottom = edgeOf(step, y + 1) - gap;
    stretch(y - tile.y, top, bottom - top);
    if (hasLines && y + 1 < picture.height) stretch(tile.height, bottom, gap);
  }
  return true;
}
