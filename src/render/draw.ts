// Cells go onto a hidden canvas at a pixel each, and the host scales that up with smoothing off.
// So a frame costs the same at any cell size, and the transform applies, which `putImageData` would ignore.
// Grid lines cannot be scaled along with the cells, so a picture that has them is painted at its full size.

import { mismatch } from "../arguments.js";
import { errorOf } from "../faults.js";
import type { Rect } from "../types.js";
import { alphaOf, toHex } from "./color.js";
import { type Medium, type Picture, pixelSizeOf, planPicture, readShades, type Shades } from "./picture.js";
import { inksOf, paintPart } from "./pixels.js";
import { forEachRun } from "./runs.js";
import { cellsFor, roomForInks, type Sheet, sheetFor, TILE_SIDE } from "./scratch.js";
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

const CANVAS: Medium = { limit: { bits: 28, unit: "cells" }, gapLimit: { bits: 28, unit: "pixels" } };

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
  const painted = picture.gap ? picture : { ...picture, cellSize: 1 };
  const side = Math.floor(TILE_SIDE / (painted.cellSize + painted.gap)) || 1;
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
  const { width, height } = pixelSizeOf(painted, tile);
  const sheet = Math.max(width, height) <= TILE_SIDE && sheetFor(width, height);
  if (!sheet) {
    fillRuns(context, picture, tile, shades);
    fillGrid(context, picture, tile);
    return;
  }
  paintSheet(sheet, painted, tile, shades);
  sheet.context.putImageData(sheet.image, 0, 0, 0, 0, width, height);
  const step = picture.cellSize + picture.gap;
  const target = pixelSizeOf(picture, tile);
  const source = sheet.context.canvas as never;
  context.drawImage(source, 0, 0, width, height, tile.x * step, tile.y * step, target.width, target.height);
}

function paintSheet({ pixels, image }: Sheet, picture: Picture, tile: Rect, shades: Shades): void {
  const inks = inksOf(picture, roomForInks(picture.colors.length + 1));
  paintPart(picture, tile, shades, { pixels, pitch: image.width, inks });
}

function fillRuns(context: Context2D, picture: Picture, tile: Rect, shades: Shades): void {
  const { cellSize, gap, colors } = picture;
  const step = cellSize + gap;
  let shadeInUse = -1;
  // Changing the fill is slow. With the dead cells in a sweep of their own, two states need only two changes.
  for (const isDeadSweep of [true, false]) {
    forEachRun(picture, tile, shades, (shade, x, y, length) => {
      if (!shade !== isDeadSweep || !alphaOf(colors[shade])) return;
      if (shade !== shadeInUse) context.fillStyle = toHex(colors[shade]);
      shadeInUse = shade;
      context.fillRect((tile.x + x) * step, (tile.y + y) * step, length * cellSize, cellSize);
    });
  }
}

/** The upright lines go in pieces, so that a translucent colour is not laid twice where lines cross. */
function fillGrid(context: Context2D, picture: Picture, tile: Rect): void {
  const { cellSize, gap, gridColor } = picture;
  if (!gap || !alphaOf(gridColor)) return;
  context.fillStyle = toHex(gridColor);
  const step = cellSize + gap;
  const { width } = pixelSizeOf(picture, tile);
  for (let y = tile.y; y < tile.y + tile.height; y++) {
    for (let x = cellSize; x < width; x += step) context.fillRect(tile.x * step + x, y * step, gap, cellSize);
    if (y + 1 < picture.height) context.fillRect(tile.x * step, y * step + cellSize, width, gap);
  }
}
