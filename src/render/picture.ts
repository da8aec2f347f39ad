// From a board and options to what is to be painted: which blocks of cells, how large, and in which colours.
import { checkCount, checkOptions, checkRegion, kindOf, mismatch } from "../arguments.js";
import { LimitError } from "../errors.js";
import { blocksOver, NO_RECT, toRect } from "../geometry.js";
import type { Life } from "../life.js";
import type { Rect, View } from "../types.js";
import { type Color, readColor } from "./color.js";

/** Which cells a picture shows, and how. */
export interface PictureOptions extends View {
  /** The side of a cell, or of a block when shrunk, in whole pixels. Default 1. */
  cellSize?: number;
  /** `#rgb`, `#rrggbb` or `#rrggbbaa`. Default black. */
  liveColor?: string;
  /** `#rgb`, `#rrggbb` or `#rrggbbaa`. Default white. */
  deadColor?: string;
}

/** Its position and size count blocks of `shrink` × `shrink` cells. */
export interface Picture {
  readonly life: Life;
  readonly x: bigint;
  readonly y: bigint;
  readonly width: number;
  readonly height: number;
  readonly shrink: bigint;
  readonly cellSize: number;
  /** Indexed by a cell's state. */
  readonly colors: readonly [dead: Color, live: Color];
}

/** The most that a picture may hold is 2^bits of the unit. */
export interface Limit {
  readonly bits: number;
  readonly unit: "cells" | "pixels";
}

const OPTIONS = ["crop", "region", "shrink", "out", "cellSize", "liveColor", "deadColor"] as const;

export function planPicture(life: Life, options: PictureOptions | undefined, limit: Limit): Picture {
  if (kindOf(life) !== "Life") throw new TypeError(mismatch("life", life, "a Life"));
  const checked = checkOptions("options", options, OPTIONS);
  const { shrink = 1, cellSize = 1, liveColor = "#000", deadColor = "#fff" } = checked;
  if (typeof cellSize !== "number") throw new TypeError(mismatch("cellSize", cellSize, "a number of pixels"));
  checkCount("cellSize", cellSize, 1);
  const colors = [readColor("deadColor", deadColor), readColor("liveColor", liveColor)] as const;
  const blocks = blocksOf(life, checked);
  checkSize(blocks, limit.unit === "pixels" ? BigInt(cellSize) : 1n, limit);
  const { x, y, width, height } = blocks;
  return { life, x, y, width: Number(width), height: Number(height), shrink: BigInt(shrink), cellSize, colors };
}

/** A byte for each block in a part of the picture, or in all of it. */
export function readBlocks(picture: Picture, part: Rect = { ...picture, x: 0, y: 0 }, out?: Uint8Array): Uint8Array {
  const { life, shrink } = picture;
  const region = {
    x: (picture.x + BigInt(part.x)) * shrink,
    y: (picture.y + BigInt(part.y)) * shrink,
    width: BigInt(part.width) * shrink,
    height: BigInt(part.height) * shrink,
  };
  return life.toUint8Array({ region, shrink, out });
}

const NO_BYTES = /* @__PURE__ */ new Uint8Array();

function blocksOf(life: Life, view: View): Rect<bigint> {
  const { shrink = 1 } = view;
  // An empty read has the board itself refuse a bad shrink or out.
  life.toUint8Array({ region: NO_RECT, shrink, out: view.out === undefined ? NO_BYTES : view.out });
  return blocksOver(cellsOf(life, view), BigInt(shrink).toString(2).length - 1);
}

function cellsOf(life: Life, { crop = false, region }: View): Rect<bigint> {
  if (typeof crop !== "boolean") throw new TypeError(mismatch("crop", crop, "a boolean"));
  if (region === undefined) {
    if (crop || life.boundary === "unbounded") return life.exact.bounds ?? NO_RECT;
    return toRect(0, 0, life.width, life.height);
  }
  if (crop) throw new TypeError("The options have both crop and region, expected one of them.");
  return checkRegion(region);
}

function checkSize(blocks: Rect<bigint>, scale: bigint, { bits, unit }: Limit): void {
  const width = blocks.width * scale;
  const height = blocks.height * scale;
  if (width * height <= 2 ** bits) return;
  const cure = scale > 1n ? "region, shrink or a smaller cellSize" : "region or shrink";
  throw new LimitError(`The picture is ${width} × ${height} ${unit}; the limit is 2^${bits}. Use ${cure}.`);
}
