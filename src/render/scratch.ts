// What `draw` keeps between frames. It is shared by every board and canvas, and only ever grows.
import type { Picture } from "./picture.js";
import { inksOf, type Raster } from "./pixels.js";

/** A hidden canvas, with the pixels that are put on it. */
interface Sheet {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly image: ImageData;
  readonly pixels: Int32Array;
}

/**
 * Larger pictures are drawn in tiles, which bounds what is kept. A tile is wider than a screen, since Chromium
 * copies the whole hidden canvas for each tile after the first.
 */
export const TILE_WIDTH = 8192;
export const TILE_HEIGHT = 2048;
/** Sides grow in steps, so that a pattern that spreads does not need new buffers each frame. */
const LEAST_SIDE = 64;

let cells: Uint8Array | undefined;
let inks: Int32Array | undefined;
let sheet: Sheet | undefined;

function roomFor(side: number): number {
  return Math.max(2 ** (32 - Math.clz32(side - 1)), LEAST_SIDE);
}

export function cellsFor(width: number, height: number): Uint8Array {
  if (!cells || cells.length < width * height) cells = new Uint8Array(roomFor(width) * roomFor(height));
  return cells;
}

/** The hidden canvas, with what `paint` paints at its top-left. Undefined if the host or the size allows none. */
export function paintSheet(
  picture: Picture,
  width: number,
  height: number,
  paint: (raster: Raster) => void,
): OffscreenCanvas | undefined {
  const found = width && height && width <= TILE_WIDTH && height <= TILE_HEIGHT && sheetFor(width, height);
  if (!found) return undefined;
  const { context, image, pixels } = found;
  const inkCount = picture.colors.length + 1;
  if (!inks || inks.length < inkCount) inks = new Int32Array(roomFor(inkCount));
  paint({ pixels, pitch: image.width, inks: inksOf(picture, inks) });
  context.putImageData(image, 0, 0, 0, 0, width, height);
  return context.canvas;
}

function sheetFor(width: number, height: number): Sheet | undefined {
  const { width: keptWidth = 0, height: keptHeight = 0 } = sheet?.image ?? {};
  if ((keptWidth >= width && keptHeight >= height) || typeof OffscreenCanvas !== "function") return sheet;
  const canvas = new OffscreenCanvas(Math.max(roomFor(width), keptWidth), Math.max(roomFor(height), keptHeight));
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  const image = context.createImageData(canvas.width, canvas.height);
  sheet = { context, image, pixels: new Int32Array(image.data.buffer) };
  return sheet;
}
