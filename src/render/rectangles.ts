// Drawing with fillRect alone, for a host that has no hidden canvas, and for cells that are too large for one.
import type { Rect } from "../types.js";
import { alphaOf, toHex } from "./color.js";
import type { Context2D } from "./context.js";
import { type Picture, pixelsOf, type Shades } from "./picture.js";
import { forEachRun } from "./runs.js";
import { edgeOf } from "./spacing.js";

export function fillTile(context: Context2D, picture: Picture, tile: Rect, shades: Shades): void {
  fillRuns(context, picture, tile, shades);
  fillGrid(context, picture, tile);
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
