// Cells go onto a hidden canvas at a pixel each, and the host scales that up with smoothing off.
// So a frame costs the same at any cell size, and the transform applies, which `putImageData` would ignore.
import { mismatch } from "../arguments.js";
import type { Life } from "../life.js";
import type { Rect } from "../types.js";
import { alphaOf, toHex } from "./color.js";
import { type Limit, type Picture, type PictureOptions, planPicture, readBlocks } from "./picture.js";
import { paintPixels } from "./pixels.js";
import { forEachRun } from "./runs.js";
import { cellsFor, type Sheet, sheetFor, TILE_SIDE } from "./scratch.js";

/** What `draw` uses of a 2D context. It names no DOM type, so that a canvas package for Node fits too. */
interface Context2D {
  fillStyle: unknown;
  imageSmoothingEnabled: boolean;
  save(): void;
  restore(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  drawImage(image: never, ...sourceAndTarget: number[]): void;
}

const LIMIT: Limit = { bits: 28, unit: "cells" };

/** Paints the cells with the view's top-left at (0, 0), under the context's transform, clip and alpha. */
export function draw(life: Life, context: Context2D, options?: PictureOptions): void {
  const picture = planPicture(life, options, LIMIT);
  if (typeof context?.fillRect !== "function") {
    throw new TypeError(mismatch("context", context, 'a 2D context, as from canvas.getContext("2d")'));
  }
  context.save();
  try {
    context.imageSmoothingEnabled = false;
    for (let y = 0; y < picture.height; y += TILE_SIDE) {
      for (let x = 0; x < picture.width; x += TILE_SIDE) {
        const width = Math.min(picture.width - x, TILE_SIDE);
        drawTile(context, picture, { x, y, width, height: Math.min(picture.height - y, TILE_SIDE) });
      }
    }
  } finally {
    context.restore();
  }
}

function drawTile(context: Context2D, picture: Picture, tile: Rect): void {
  const cells = readBlocks(picture, tile, cellsFor(tile.width, tile.height));
  const sheet = sheetFor(tile.width, tile.height);
  if (sheet) drawScaled(context, picture, tile, cells, sheet);
  else fillRuns(context, picture, tile, cells);
}

function drawScaled(context: Context2D, picture: Picture, tile: Rect, cells: Uint8Array, sheet: Sheet): void {
  const { cellSize: size, colors } = picture;
  const { x, y, width, height } = tile;
  paintPixels(cells, { width, height, cellSize: 1, colors }, sheet.pixels, sheet.image.width);
  sheet.context.putImageData(sheet.image, 0, 0, 0, 0, width, height);
  const source = sheet.context.canvas as never;
  context.drawImage(source, 0, 0, width, height, x * size, y * size, width * size, height * size);
}

function fillRuns(context: Context2D, { cellSize: size, colors }: Picture, tile: Rect, cells: Uint8Array): void {
  colors.forEach((color, state) => {
    if (!alphaOf(color)) return;
    context.fillStyle = toHex(color);
    forEachRun(cells, tile, state, (x, y, length) => {
      context.fillRect((tile.x + x) * size, (tile.y + y) * size, length * size, size);
    });
  });
}
