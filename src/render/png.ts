// The host compresses; all that is left of PNG is to frame the chunks. The libraries that do so run code on import,
// which would reach every bundle of this module.

import type { Bytes, Size } from "../types.js";
import { alphaOf, type Color, rgbOf } from "./color.js";
import { imageSizeOf, type Picture, planPicture, RASTER } from "./picture.js";
import { colorsInUse, inksOf, MAX_PALETTE, paintPicture } from "./pixels.js";
import type { Drawable, PictureOptions } from "./types.js";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BIT_DEPTH = 8;
const INDEXED = 3;
const RGBA = 6;
const CRC_POLYNOMIAL = 0xedb88320;

/**
 * The cells as the bytes of a PNG file. It needs no canvas.
 *
 * @throws LimitError past 2^28 pixels.
 * @example
 * await writeFile("life.png", await toPNG(life, { cellSize: 8 }));
 */
export async function toPNG(life: Drawable, options?: PictureOptions): Promise<Bytes> {
  const picture = planPicture(life, options, RASTER);
  const size = imageSizeOf(picture);
  const palette = [...new Set(colorsInUse(picture))];
  const isIndexed = palette.length <= MAX_PALETTE;
  const rows = isIndexed ? indexedRows(picture, size, palette) : rgbaRows(picture, size);
  const header = [...wordOf(size.width), ...wordOf(size.height), BIT_DEPTH, isIndexed ? INDEXED : RGBA, 0, 0, 0];
  return concatenate([
    SIGNATURE,
    chunkOf("IHDR", header),
    ...(isIndexed ? [chunkOf("PLTE", palette.flatMap(rgbOf)), chunkOf("tRNS", palette.map(alphaOf))] : []),
    chunkOf("IDAT", await deflate(rows)),
    chunkOf("IEND", []),
  ]);
}

/** Each row begins with a byte that names its filter, here 0 for none. */
function indexedRows(picture: Picture, { width, height }: Size, palette: Color[]): Bytes {
  const rows = new Uint8Array((1 + width) * height);
  const inks = Int32Array.from(colorsInUse(picture), (color) => palette.indexOf(color));
  paintPicture(picture, { pixels: rows.subarray(1), pitch: 1 + width, inks });
  return rows;
}

function rgbaRows(picture: Picture, { width, height }: Size): Bytes {
  const pixels = new Int32Array(width * height);
  paintPicture(picture, { pixels, pitch: width, inks: inksOf(picture) });
  const length = width * pixels.BYTES_PER_ELEMENT;
  const rows = new Uint8Array((1 + length) * height);
  for (let y = 0; y < height; y++) rows.set(new Uint8Array(pixels.buffer, y * length, length), y * (1 + length) + 1);
  return rows;
}

async function deflate(bytes: Bytes): Promise<Bytes> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function chunkOf(type: string, data: ArrayLike<number>): Bytes {
  const body = concatenate([Array.from(type, (letter) => letter.charCodeAt(0)), data]);
  return concatenate([wordOf(data.length), body, wordOf(crcOf(body))]);
}

function crcOf(bytes: Bytes): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (CRC_POLYNOMIAL & -(crc & 1));
  }
  return ~crc;
}

/** Four bytes, the highest first. */
function wordOf(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function concatenate(parts: ArrayLike<number>[]): Bytes {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
