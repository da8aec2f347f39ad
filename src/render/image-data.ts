import { LimitError } from "../errors.js";
import type { Size } from "../types.js";
import { imageSizeOf, planPicture, RASTER } from "./picture.js";
import { inksOf, paintPicture } from "./pixels.js";
import type { Drawable, PictureOptions } from "./types.js";

/** `ImageData` for a program that has the DOM's types, and its three fields for one that has not. */
type Image = typeof globalThis extends { ImageData: { prototype: infer HostImage } }
  ? HostImage
  : { data: Uint8ClampedArray; width: number; height: number };

const BYTES_PER_PIXEL = 4;

/**
 * The cells as RGBA pixels: an `ImageData` where the host has that class, otherwise `{ data, width, height }`.
 *
 * @throws LimitError past 2^28 pixels.
 */
export function toImageData(life: Drawable, options?: PictureOptions): Image {
  const picture = planPicture(life, options, RASTER);
  const image = blankImage(imageSizeOf(picture));
  paintPicture(picture, { pixels: new Int32Array(image.data.buffer), pitch: image.width, inks: inksOf(picture) });
  return image;
}

function blankImage({ width, height }: Size): Image {
  try {
    const data = new Uint8ClampedArray(width * height * BYTES_PER_PIXEL);
    return typeof ImageData === "function" ? new ImageData(data, width, height) : ({ data, width, height } as Image);
  } catch (cause) {
    throw new LimitError(`The host refused an image of ${width} × ${height} pixels.`, { cause });
  }
}
