// From a board and options to what is to be painted: which blocks of cells, how large, and in which colours.

import { checkOptions, kindOf, mismatch } from "../arguments.js";
import { LimitError } from "../errors.js";
import { advised, errorOf, optionFault } from "../faults.js";
import type { Rect, Size } from "../types.js";
import type { Aging, Sight } from "./aging.js";
import type { Color } from "./color.js";
import { type ColorReader, readColor } from "./read-color.js";
import { edgeOf, type Spacing, spacingOf } from "./spacing.js";
import type { Drawable, PictureOptions } from "./types.js";
import { blocksOf } from "./view.js";

export interface Picture extends Sight, Spacing {
  readonly life: Drawable;
  /** Indexed by shade. */
  readonly colors: readonly Color[];
  readonly gridColor: Color;
  readonly aging: Aging | undefined;
  readonly read?: ReadBlocks;
}

/** Gives a state for each block of a region, which is made of whole blocks. */
export type ReadBlocks = (life: Drawable, region: Rect<bigint>, shrink: bigint, out?: Uint8Array) => Uint8Array;

/** The boards of wasm-life/mini refuse any shrink, even 1. */
export const readBlocks: ReadBlocks = (life, region, shrink, out) =>
  life.toUint8Array({ region, shrink: shrink > 1n ? shrink : undefined, out });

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
  readonly readColor: ColorReader;
}

/** 16,384 × 16,384, which takes 1 GiB as RGBA. */
export const RASTER: Medium = { limit: { bits: 28, unit: "pixels" }, readColor };
const CELL_LIMIT: Limit = { bits: 28, unit: "cells" };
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
  const spacing = spacingOf(cellSize, gap);
  if (aging !== undefined && kindOf(aging) !== "Aging") throw errorOf(TypeError, mismatch("aging", aging, "an Aging"));
  const read = medium.readColor;
  const colors = stateColorsOf(life, checked, read);
  const { x, y, width, height, shift } = blocksOf(life, checked);
  const picture: Picture = {
    life,
    x,
    y,
    width: Number(width),
    height: Number(height),
    shrink: 1n << BigInt(shift),
    isWhole: checked.region === undefined,
    ...spacing,
    colors: aging?.fadesOf(colors) ?? colors,
    gridColor: read("gridColor", gridColor),
    aging,
  };
  checkSize(picture, (picture.gap && medium.gapLimit) || medium.limit);
  // Cells of less than a pixel can be too many even where the pixels are few.
  checkSize(picture, aging ? AGING_LIMIT : CELL_LIMIT);
  return picture;
}

function stateColorsOf(life: Drawable, options: PictureOptions, read: ColorReader): Color[] {
  const { states = 2 } = life;
  const { liveColor, deadColor, palette = life.colors } = options;
  const live = read("liveColor", liveColor === undefined ? "#000" : liveColor);
  const dead = read("deadColor", deadColor === undefined ? "#fff" : deadColor);
  if (palette === undefined) return new Array<Color>(states).fill(live).fill(dead, 0, 1);
  if (!Array.isArray(palette)) throw errorOf(TypeError, mismatch("palette", palette, "an array of colours"));
  if (palette.length < states) {
    const problem = `has ${palette.length} of the ${states} colours that the rule's states need.`;
    throw errorOf(RangeError, optionFault("palette", problem));
  }
  const colors = Array.from(palette, (color, state) => read(`palette[${state}]`, color));
  colors.length = states;
  if (liveColor !== undefined && options.palette === undefined) colors.fill(live, 1);
  if (deadColor !== undefined) colors[0] = dead;
  return colors;
}

export function checkSize(picture: Picture, { bits, unit }: Limit): void {
  const { width, height } = unit === "pixels" ? pixelsOf(picture) : picture;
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
export function pixelsOf(picture: Picture, part: Rect = wholeOf(picture)): Rect {
  const { step, gap } = picture;
  const x = edgeOf(step, part.x);
  const y = edgeOf(step, part.y);
  const endOf = (index: number, last: number): number => index && edgeOf(step, index) - (index === last ? gap : 0);
  const width = endOf(part.x + part.width, picture.width) - x;
  return { x, y, width, height: endOf(part.y + part.height, picture.height) - y };
}

/** Whether it has no cells, or so few and so small that they round to no pixels. */
export function isBlank(picture: Picture): boolean {
  const { width, height } = pixelsOf(picture);
  return !width || !height;
}

/** An image cannot be empty, so a blank picture is one transparent pixel. */
export function imageSizeOf(picture: Picture): Size {
  return isBlank(picture) ? { width: 1, height: 1 } : pixelsOf(picture);
}

/** The shades of the whole picture, or of each of its parts in turn from the top-left. This ages it by a frame. */
export function readShades(picture: Picture, part: Rect = wholeOf(picture), out?: Uint8Array): Shades {
  const { life, shrink, aging, read = readBlocks } = picture;
  const region = {
    x: (picture.x + BigInt(part.x)) * shrink,
    y: (picture.y + BigInt(part.y)) * shrink,
    width: BigInt(part.width) * shrink,
    height: BigInt(part.height) * shrink,
  };
  const states = read(life, region, shrink, out);
  return aging ? aging.shadesOf(picture, part, states) : states;
}
