// Cells go onto a hidden canvas at a pixel each, and the host scales that up with smoothing off.
// So a frame costs the same at any cell size, and the transform applies, which `putImageData` would ignore.
// Grid lines cannot be scaled along with the cells, so a picture that has them is painted at its full size.

import { mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import type { Rect } from "../types.js";
import { alphaOf, toHex } from "./color.js";
import { type Medium, type Picture, pixelsOf, planPicture, readShades, type Shades } from "./picture.js";
import { inksOf, paintPart } from "./pixels.js";
import { forEachRun } from "./runs.js";
import { cellsFor, roomForInks, type Sheet, sheetFor, TILE_SIDE } from "./scratch.js";
import { edgeOf, isEnlargement, PIXEL_A_CELL } from "./spacing.js";
import type { Drawable, PictureOptions } from "./types.js";

/** What `draw` uses of a 2D context. It names no DOM type, so that a canvas package for Node fits too. */
export interface Context2D {
  fillStyle: unknown;
  imageSmoothingEnabled: boolean;
  save(): void;
  restore(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  drawImage(image: never, ...sourceAndTarget: number[]): void;
}

export const CANVAS: Medium = { limit: { bits: 28, unit: "cells" }, gapLimit: { bits: 28, unit: "pixels" } };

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
  const painted = isEnlargement(picture) ? { ...picture, ...PIXEL_A_CELL } : picture;
  const side = Math.floor(TILE_SIDE / Math.max(painted.step, 1)) || 1;
  context.save();
  try {
    context.imageSmoothingEnabled = false;
    // An empty picture is still a frame of its animation.
    if (!picture.width && picture.aging) readShades(picture, undefined, cellsFor(0, 0));
    for (let y = 0; y < picture.height; y += side) {
      for (let x = 0; x < picture.width; x += side) {
        const tile = { x, y, width: Math.min(picture.width - x, side), height: Math.min(picture.height - y, side) };
        drawTile(context, picture, painted, tile);
      }
    }
  } finally {
    context.restore();
  }
}

/** `painted` is the picture at the scale that it has on the hidden canvas. */
function drawTile(context: Context2D, picture: Picture, painted: Picture, tile: Rect): void {
  const shades = readShades(picture, tile, cellsFor(tile.width, tile.height));
  const { width, height } = pixelsOf(painted, tile);
  if (!width || !height) return;
  const sheet = Math.max(width, height) <= TILE_SIDE && sheetFor(width, height);
  if (!sheet) {
    fillRuns(context, picture, tile, shades);
    fillGrid(context, picture, tile);
    return;
  }
  paintSheet(sheet, painted, tile, shades);
  sheet.context.putImageData(sheet.image, 0, 0, 0, 0, width, height);
  const target = pixelsOf(picture, tile);
  const source = sheet.context.canvas as never;
  context.drawImage(source, 0, 0, width, height, target.x, target.y, target.width, target.height);
}

function paintSheet({ pixels, image }: Sheet, picture: Picture, tile: Rect, shades: Shades): void {
  const inks = inksOf(picture, roomForInks(picture.colors.length + 1));
  paintPart(picture, tile, shades, { pixels, pitch: image.width, inks });
}

function fillRuns(context: Context2D, picture: Picture, tile: Rect, shades: Shades): void {
  const { colors } = picture;
  let shadeInUse = -1;
  // Changing the fill is slow. With the dead cells in a sweep of their own, two states need only two changes.
  for (const isDeadSweep of [true, false]) {
    forEachRun(picture, tile, shades, (shade, x, y, width, height) => {
      if (!shade !== isDeadSweep || !alphaOf(colors[shade])) return;
      if (shade !== shadeInUse) context.fillStyle = toHex(colors[shade]);
      shadeInUse = shade;
      context.fillRect(x, y, width, height);
    });
  }
}

/** The upright lines go in pieces, so that a translucent colour is not laid twice where lines cross. */
function fillGrid(context: Context2D, picture: Picture, tile: Rect): void {
  const { step, gap, gridColor } = picture;
  if (!gap || !alphaOf(gridColor)) return;
  context.fillStyle = toHex(gridColor);
  const { x: left, width } = pixelsOf(picture, tile);
  const lastColumn = Math.min(tile.x + tile.width, picture.width - 1);
  for (let y = tile.y; y < tile.y + tile.height; y++) {
    const top = edgeOf(step, y);
    const bottom = edgeOf(step, y + 1) - gap;
    for (let x = tile.x; x < lastColumn; x++) context.fillRect(edgeOf(step, x + 1) - gap, top, gap, bottom - top);
    if (y + 1 < picture.height) context.fillRect(left, bottom, width, gap);
  }
}
