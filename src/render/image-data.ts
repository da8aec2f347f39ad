import { LimitError } from "../errors.js";
import type { Life } from "../life.js";
import { type Limit, type PictureOptions, planPicture, readBlocks } from "./picture.js";
import { paintPixels } from "./pixels.js";

/** `ImageData` for a program that has the DOM's types, and its three fields for one that has not. */
type Image = typeof globalThis extends { ImageData: { prototype: infer HostImage } }
  ? HostImage
  : { data: Uint8ClampedArray; width: number; height: number };

/** 16,384 × 16,384, which takes 1 GiB. */
const LIMIT: Limit = { bits: 28, unit: "pixels" };
const BYTES_PER_PIXEL = 4;

/** The cells as RGBA pixels: an `ImageData` where the host has that class, otherwise `{ data, width, height }`. */
export function toImageData(life: Life, options?: PictureOptions): Image {
  const picture = planPicture(life, options, LIMIT);
  // An ImageData cannot be empty, so a view of no cells is one transparent pixel.
  const image = blankImage(picture.width * picture.cellSize || 1, picture.height * picture.cellSize || 1);
  paintPixels(readBlocks(picture), picture, new Int32Array(image.data.buffer), image.width);
  return image;
}

function blankImage(width: number, height: number): Image {
  try {
    const data = new Uint8ClampedArray(width * height * BYTES_PER_PIXEL);
    return typeof ImageData === "function" ? new ImageData(data, width, height) : ({ data, width, height } as Image);
  } catch (cause) {
    throw new LimitError(`The host refused an image of ${width} × ${height} pixels.`, { cause });
  }
}
