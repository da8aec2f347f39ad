import type { Rect } from "../../types.js";
import { drawPicture } from "../draw.js";
import { type Medium, planPicture } from "../picture.js";
import { readColorOnPage } from "../read-color.js";
import type { Drawable, PictureOptions } from "../types.js";
import { readLowestStates } from "./blocks.js";
import type { Camera } from "./camera.js";

export const ON_PAGE: Medium = { limit: { bits: 28, unit: "cells" }, readColor: readColorOnPage };

/** A picture's options, apart from those that the camera decides. */
interface Shot extends Omit<PictureOptions, "cellSize" | "crop"> {
  readonly region: Rect<bigint>;
  readonly shrink: bigint;
}

/** Paints cells where the camera puts them. A `gap` is taken out of each cell, unless it would leave no pixel. */
export function paintCells(
  context: CanvasRenderingContext2D,
  camera: Camera,
  life: Drawable,
  { gap: wanted = 0, ...options }: Shot,
): void {
  const { shrink } = options;
  const step = camera.scale * Number(shrink);
  const gap = camera.shrink === 1n && step - wanted >= 1 ? wanted : 0;
  const picture = planPicture(life, { ...options, cellSize: step - gap, gap }, ON_PAGE);
  const corner = camera.pointOf({ x: picture.x * shrink, y: picture.y * shrink });
  context.save();
  context.translate(corner.x, corner.y);
  drawPicture({ ...picture, read: readLowestStates }, context);
  context.restore();
}
