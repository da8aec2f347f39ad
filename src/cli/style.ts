// From the command's options to a picture's, with a size that suits the pattern.
import type { Life } from "../index.js";
import type { PictureOptions } from "../render/index.js";
import type { Options } from "./options.js";

/** A small pattern is enlarged towards this many pixels a side, and a large one shrunk to at most twice as many. */
const USUAL_SIDE = 1024;
const MAX_CELL_SIZE = 16;

export function styleOf(boards: Life[], options: Options): PictureOptions {
  const { crop, region, gap = 0, palette } = options;
  const side = sideOf(boards, options);
  const fittingShrink = 2 ** Math.max(Math.ceil(Math.log2(side / (2 * USUAL_SIDE))), 0);
  const shrink = options.shrink ?? (options["cell-size"] ? 1 : fittingShrink);
  const fittingSize = Math.floor((USUAL_SIDE * Number(shrink)) / side) - gap;
  const cellSize = options["cell-size"] ?? Math.max(Math.min(fittingSize, MAX_CELL_SIZE), 1);
  const colors = {
    liveColor: options["live-color"],
    deadColor: options["dead-color"],
    gridColor: options["grid-color"],
  };
  return { crop, region, shrink, cellSize, gap, palette, ...colors };
}

/** The longer side, in cells, of a view that holds all the boards. */
function sideOf(boards: Life[], { crop, region }: Options): number {
  if (region) return Math.max(Number(region.width), Number(region.height), 1);
  const boxes = boards.flatMap((life) => life.exact.bounds ?? []);
  const spans = boxes.flatMap((one) => boxes.flatMap(({ x, y }) => [one.x + one.width - x, one.y + one.height - y]));
  return Math.max(...spans.map(Number), ...(crop ? [] : [boards[0].width, boards[0].height]), 1);
}
