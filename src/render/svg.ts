import type { PatternInfo, Size } from "../types.js";
import { alphaOf, OPAQUE } from "./color.js";
import { checkSize, type Limit, type Picture, pixelsOf, planPicture, readShades } from "./picture.js";
import { type ColorReader, readColor } from "./read-color.js";
import { forEachRun } from "./runs.js";
import { edgeOf, isEnlargement, PIXEL_A_CELL } from "./spacing.js";
import { Fills } from "./svg-fills.js";
import type { Drawable, PictureOptions } from "./types.js";
import { escapeXML } from "./xml.js";

/** 4,096 × 4,096 cells still fit in a string if no two join in a run. */
const LIMIT: Limit = { bits: 24, unit: "cells" };
/** Paths that count pixels and not cells have longer numbers. */
const LIMIT_IN_PIXELS: Limit = { bits: 22, unit: "cells" };

/**
 * The cells as an SVG document. The pattern's name is its title, and its author and comments its description.
 * A colour may also be `"currentColor"` or `"var(--name)"`, to follow the page that the SVG is written into.
 *
 * @throws LimitError past 2^24 cells or, with a `gap` or a fractional `cellSize`, 2^22.
 */
export function toSVG(life: Drawable, options?: PictureOptions): string {
  const fills = new Fills();
  // Cells that fade need the values of their colours.
  const read: ColorReader = (name, value) =>
    options?.aging && name !== "gridColor" ? readColor(name, value) : fills.read(name, value);
  const picture = planPicture(life, options, { limit: LIMIT, readColor: read });
  if (!isEnlargement(picture)) checkSize(picture, LIMIT_IN_PIXELS);
  const { width, height } = pixelsOf(picture);
  // The view box counts cells where it can, which keeps the paths short.
  const drawn = isEnlargement(picture) ? { ...picture, ...PIXEL_A_CELL } : picture;
  const box = pixelsOf(drawn);
  const size = `width="${width}" height="${height}" viewBox="0 0 ${box.width} ${box.height}"`;
  const root = `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">`;
  const captions = life.info ? captionsOf(life.info) : [];
  return `${[root, ...captions, ...cellShapesOf(drawn, box, fills), gridOf(drawn, box, fills), "</svg>"].filter(Boolean).join("\n")}\n`;
}

function captionsOf({ name, author, comments }: PatternInfo): string[] {
  const description = (author ? [author] : []).concat(comments).join("\n");
  return [textElement("title", name), textElement("desc", description)];
}

function textElement(tag: string, text: string | undefined): string {
  return text ? `<${tag}>${escapeXML(`${text}`)}</${tag}>` : "";
}

function cellShapesOf(picture: Picture, box: Size, fills: Fills): string[] {
  const { colors, gap, gridColor } = picture;
  // A backdrop is shorter than the dead cells' outline, but would show through anything translucent.
  const isCovered = (gap ? [...colors, gridColor] : colors).every(
    (color, shade) => !shade || alphaOf(color) === OPAQUE,
  );
  const hasBackdrop = isCovered && alphaOf(colors[0]) > 0;
  const outlines = outlinesOf(picture, (shade) => alphaOf(colors[shade]) > 0 && (shade > 0 || !hasBackdrop));
  const backdrop = hasBackdrop
    ? `<rect width="${box.width}" height="${box.height}" ${fills.attributesOf(colors[0])}/>`
    : "";
  return [backdrop, ...outlines.map((outline, shade) => pathOf(fills.attributesOf(colors[shade]), outline))];
}

/** The pieces of each shade's outline. */
function outlinesOf(picture: Picture, isShown: (shade: number) => boolean): string[][] {
  const { width, height, colors } = picture;
  const shades = readShades(picture);
  const outlines = colors.map((): string[] => []);
  // Joined a row at a time: millions of short strings would take many times the memory of the text.
  for (let y = 0; y < height; y++) {
    const row: string[][] = [];
    forEachRun(picture, { x: 0, y, width, height: 1 }, shades.subarray(y * width), (shade, left, top, across, down) => {
      if (!isShown(shade)) return;
      row[shade] ??= [];
      row[shade].push(boxOf(left, top, across, down));
    });
    row.forEach((runs, shade) => {
      outlines[shade].push(runs.join(""));
    });
  }
  return outlines;
}

function gridOf({ width, height, step, gap, gridColor }: Picture, box: Size, fills: Fills): string {
  if (!gap || !alphaOf(gridColor)) return "";
  const lines: string[] = [];
  for (let x = 1; x < width; x++) lines.push(boxOf(edgeOf(step, x) - gap, 0, gap, box.height));
  for (let y = 1; y < height; y++) lines.push(boxOf(0, edgeOf(step, y) - gap, box.width, gap));
  return pathOf(fills.attributesOf(gridColor), lines);
}

function boxOf(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h-${width}z`;
}

function pathOf(fill: string, outline: string[]): string {
  return outline.length ? `<path ${fill} d="${outline.join("")}"/>` : "";
}
