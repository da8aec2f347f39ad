/// <reference path="./gifenc.d.ts" />
// gifenc's quantizer is derived from MPL-2.0 code. Only from its sources does a bundler drop all of that.
import { GIFEncoder } from "gifenc/src/index.js";
import { badValue, checkCount, checkOptions } from "../arguments.js";
import { max, min, NO_RECT } from "../geometry.js";
import { checkWhole } from "../limits.js";
import { sidesOf } from "../topology/frame.js";
import type { Bytes, Rect } from "../types.js";
import { paletteOf } from "./palette.js";
import { imageSizeOf, PICTURE_OPTIONS, type Picture, planPicture, RASTER, tooLarge } from "./picture.js";
import { paintPicture } from "./pixels.js";
import type { Drawable, GIFOptions } from "./types.js";
import { blocksOf } from "./view.js";

/** A GIF holds its sides, and its delay in hundredths of a second, in 16 bits. */
const MAX_SIDE = 65_535;
const MAX_DELAY = 655_350;
const MAX_FRAMES = 100_000;
const MAX_PIXEL_BITS = 32;

/**
 * A looping animation of a copy of the board, as the bytes of a GIF file. By default its view holds every frame.
 * GIF has no translucency: a colour that is at least half opaque is solid, and any other is left out.
 *
 * @throws LimitError past 65,535 pixels a side, 2^28 in a frame or 2^32 in all, or past 100,000 frames.
 * @example
 * await writeFile("life.gif", await toGIF(life, { frames: 30, delay: 80, cellSize: 8 }));
 */
export function toGIF(life: Drawable, options: GIFOptions): Promise<Bytes> {
  return encodeGIF(life, options, {});
}

/** How the playground's GIFs differ, to show what its screen does. */
interface Filming extends Pick<Picture, "read"> {
  readonly advance?: Advance;
}

/** Runs a board on to a frame, or gives false to end the GIF before it. */
type Advance = (board: Drawable, frame: number) => Promise<boolean>;

export async function encodeGIF(life: Drawable, options: GIFOptions, filming: Filming): Promise<Bytes> {
  const checked = checkOptions("options", options, [...PICTURE_OPTIONS, "frames", "stride", "delay"]);
  const { frames: count, stride = 1, delay = 100, ...style } = checked;
  const frames = checkWhole("frames", count, MAX_FRAMES);
  checkCount("stride", stride, 1);
  if (typeof delay !== "number" || !(delay >= 0 && delay <= MAX_DELAY)) {
    throw badValue("delay", delay, "number", `a number of milliseconds from 0 to ${MAX_DELAY}`);
  }
  const byStride: Advance = async (board) => {
    await (board.runAsync?.(stride) ?? board.run(stride));
    return true;
  };
  const { read, advance = byStride } = filming;
  let picture = checkFits(planPicture(life, style, RASTER), frames);
  const copy = life.clone();
  const sides = sidesOf(life);
  if (style.region === undefined && (style.crop || !sides.width || !sides.height)) {
    let region = NO_RECT;
    await forEachFrame(copy.clone(), frames, advance, (scout) => {
      region = union(region, blocksOf(scout, { crop: style.crop }));
      picture = checkFits(planPicture(copy, { ...style, crop: false, region }, RASTER), frames);
    });
  }

  const { width, height } = imageSizeOf(picture);
  const { palette, inks, transparent } = paletteOf(picture);
  const colorDepth = Math.max(Math.ceil(Math.log2(palette.length)), 1);
  const pixels = new Uint8Array(width * height);
  const encoder = GIFEncoder();
  await forEachFrame(copy, frames, advance, (board, frame) => {
    paintPicture({ ...picture, life: board, read }, { pixels, pitch: width, inks });
    // The first frame's palette serves the rest.
    encoder.writeFrame(pixels, width, height, { palette: frame ? undefined : palette, colorDepth, delay, transparent });
  });
  encoder.finish();
  return encoder.bytes();
}

async function forEachFrame(
  board: Drawable,
  frames: number,
  advance: Advance,
  visit: (board: Drawable, frame: number) => void,
): Promise<void> {
  for (let frame = 0; frame < frames; frame++) {
    if (frame && !(await advance(board, frame))) return;
    visit(board, frame);
  }
}

function checkFits(picture: Picture, frames: number): Picture {
  const { width, height } = imageSizeOf(picture);
  if (Math.max(width, height) <= MAX_SIDE && frames * width * height <= 2 ** MAX_PIXEL_BITS) return picture;
  const limit = `the limit is ${MAX_SIDE} a side and 2^${MAX_PIXEL_BITS} in all`;
  throw tooLarge(`The GIF is ${frames} frames of ${width} × ${height} pixels; ${limit}.`);
}

function union(one: Rect<bigint>, other: Rect<bigint>): Rect<bigint> {
  if (!other.width) return one;
  const first = one.width ? one : other;
  const x = min(first.x, other.x);
  const y = min(first.y, other.y);
  const width = max(first.x + first.width, other.x + other.width) - x;
  return { x, y, width, height: max(first.y + first.height, other.y + other.height) - y };
}
