// From a board and options to what is to be painted: which blocks of cells, how large, and in which colours.

import { checkOptions, kindOf, mismatch } from "../arguments.js";
import { LimitError } from "../errors.js";
import { advised, errorOf, optionFault } from "../faults.js";
import { checkWhole } from "../limits.js";
import type { Rect, Size } from "../types.js";
import type { Aging, Sight } from "./aging.js";
import { type Color, readColor } from "./color.js";
import type { Drawable, PictureOptions } from "./types.js";
import { blocksOf } from "./view.js";

export interface Picture extends Sight {
  readonly life: Drawable;
  readonly cellSize: number;
  readonly gap: number;
  /** Indexed by shade. */
  readonly colors: readonly Color[];
  readonly gridColor: Color;
  readonly aging: Aging | undefined;
}

/** For each block, an index into the picture's colours. Without aging, that is its state. */
export type Shades = Uint8Array | Uint16Array;

/** The most that a picture may hold is 2^bits of the unit. */
export interface Limit {
  readonly bits: number;
  readonly unit: "cells" | "pixels";
}

/** What a kind of output can hold. */
export interface Medium {
  readonly limit: Limit;
  /** The limit when there are grid lines, if that is lower. */
  readonly gapLimit?: Limit;
  readonly hasCurrentColor?: boolean;
}

/** 16,384 × 16,384, which takes 1 GiB as RGBA. */
export const RASTER: Medium = { limit: { bits: 28, unit: "pixels" } };
const AGING_LIMIT: Limit = { bits: 26, unit: "cells" };

export const PICTURE_OPTIONS = [
  "crop",
  "region",
  "shrink",
  "out",
  "cellSize",
  "liveColor",
  "deadColor",
  "palette",
  "gap",
  "gridColor",
  "aging",
] as const;

/** Checks everything, and reads no cell. */
export function planPicture(life: Drawable, options: PictureOptions | undefined, medium: Medium): Picture {
  if (kindOf(life) !== "Life") throw errorOf(TypeError, mismatch("life", life, "a Life"));
  const checked = checkOptions("options", options, PICTURE_OPTIONS);
  const { cellSize = 1, gap = 0, gridColor = "#888", aging } = checked;
  checkWhole("cellSize", cellSize, 1);
  checkWhole("gap", gap, 0);
  if (aging !== undefined && kindOf(aging) !== "Aging") throw errorOf(TypeError, mismatch("aging", aging, "an Aging"));
  const colors = stateColorsOf(life, checked, medium.hasCurrentColor && !aging);
  const { x, y, width, height, shift } = blocksOf(life, checked);
  const picture: Picture = {
    life,
    x,
    y,
    width: Number(width),
    height: Number(height),
    shrink: 1n << BigInt(shift),
    isWhole: checked.region === undefined,
    cellSize,
    gap,
    colors: aging?.fadesOf(colors) ?? colors,
    gridColor: readColor("gridColor", gridColor, medium.hasCurrentColor),
    aging,
  };
  checkSize(picture, (gap && medium.gapLimit) || medium.limit);
  if (aging) checkSize(picture, AGING_LIMIT);
  return picture;
}

function stateColorsOf(life: Drawable, options: PictureOptions, allowsCurrent: boolean | undefined): Color[] {
  const { states = 2 } = life;
  const { liveColor, deadColor, palette = life.colors } = options;
  const live = readColor("liveColor", liveColor === undefined ? "#000" : liveColor, allowsCurrent);
  const dead = readColor("deadColor", deadColor === undefined ? "#fff" : deadColor, allowsCurrent);
  if (palette === undefined) return new Array<Color>(states).fill(live).fill(dead, 0, 1);
  if (!Array.isArray(palette)) throw errorOf(TypeError, mismatch("palette", palette, "an array of colours"));
  if (palette.length < states) {
    const problem = `has ${palette.length} of the ${states} colours that the rule's states need.`;
    throw errorOf(RangeError, optionFault("palette", problem));
  }
  const colors = Array.from(palette, (color, state) => readColor(`palette[${state}]`, color, allowsCurrent));
  colors.length = states;
  if (liveColor !== undefined && options.palette === undefined) colors.fill(live, 1);
  if (deadColor !== undefined) colors[0] = dead;
  return colors;
}

function checkSize(picture: Picture, { bits, unit }: Limit): void {
  const { width, height } = unit === "pixels" ? pixelSizeOf(picture) : picture;
  if (width * height <= 2 ** bits) return;
  const problem = `The picture is ${width} × ${height} ${unit}; the limit is 2^${bits}.`;
  if (width <= picture.width) throw tooLarge(problem);
  throw errorOf(LimitError, advised(problem, "smallerCells", "Use region, shrink or a smaller cellSize."));
}

export function tooLarge(problem: string): LimitError {
  return errorOf(LimitError, advised(problem, "smallerView", "Use region or shrink."));
}

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** The pixels of a part of the picture. A grid line follows each cell, except at the picture's own edges. */
export function pixelSizeOf(picture: Picture, { x, y, width, height }: Rect = wholeOf(picture)): Size {
  const { cellSize, gap } = picture;
  return {
    width: width && width * (cellSize + gap) - (x + width === picture.width ? gap : 0),
    height: height && height * (cellSize + gap) - (y + height === picture.height ? gap : 0),
  };
}

/** An image cannot be empty, so a view of no cells is one transparent pixel. */
export function imageSizeOf(picture: Picture): Size {
  return picture.width ? pixelSizeOf(picture) : { width: 1, height: 1 };
}

/** The shades of the whole picture, or of each of its parts in turn from the top-left. This ages it by a frame. */
export function readShades(picture: Picture, part: Rect = wholeOf(picture), out?: Uint8Array): Shades {
  const { life, shrink, aging } = picture;
  const region = {
    x: (picture.x + BigInt(part.x)) * shrink,
    y: (picture.y + BigInt(part.y)) * shrink,
    width: BigInt(part.width) * shrink,
    height: BigInt(part.height) * shrink,
  };
  // The boards of wasm-life/mini refuse any shrink.
  const states = life.toUint8Array({ region, shrink: shrink > 1n ? shrink : undefined, out });
  return aging ? aging.shadesOf(picture, part, states) : states;
}
