import type { Life } from "../life.js";
import type { PatternInfo } from "../types.js";
import { alphaOf, type Color, OPAQUE, toHex } from "./color.js";
import { type Limit, type Picture, type PictureOptions, planPicture, readBlocks } from "./picture.js";
import { forEachRun } from "./runs.js";

/** 4,096 × 4,096. A chequerboard of this size still fits in a string. */
const LIMIT: Limit = { bits: 24, unit: "cells" };

/** What XML 1.0 cannot hold, even escaped: most control characters, lone surrogates and two non-characters. */
const NOT_XML = /[^\t\n\r -\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** The cells as an SVG document. The pattern's name is its title, and its author and comments its description. */
export function toSVG(life: Life, options?: PictureOptions): string {
  const picture = planPicture(life, options, LIMIT);
  const { width, height, cellSize } = picture;
  const size = `width="${width * cellSize}" height="${height * cellSize}" viewBox="0 0 ${width} ${height}"`;
  const root = `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">`;
  return `${[root, ...captionsOf(life.info), ...shapesOf(picture), "</svg>"].filter(Boolean).join("\n")}\n`;
}

function captionsOf({ name, author, comments }: PatternInfo): string[] {
  const description = (author ? [author] : []).concat(comments).join("\n");
  return [textElement("title", name), textElement("desc", description)];
}

function textElement(tag: string, text: string | undefined): string {
  if (!text) return "";
  const escaped = `${text}`.replace(NOT_XML, "\ufffd").replace(/[&<>"']/g, (character) => ENTITIES[character]);
  return `<${tag}>${escaped}</${tag}>`;
}

function shapesOf(picture: Picture): string[] {
  const { width, height, colors } = picture;
  const [dead, live] = colors;
  const cells = readBlocks(picture);
  const pathOf = (state: number): string => {
    const outline = alphaOf(colors[state]) ? outlineOf(cells, picture, state) : "";
    return outline && `<path ${fillOf(colors[state])} d="${outline}"/>`;
  };
  // A backdrop is shorter than the dead cells' outline, but would show through translucent live cells.
  const hasBackdrop = alphaOf(live) === OPAQUE && alphaOf(dead) > 0;
  return [hasBackdrop ? `<rect width="${width}" height="${height}" ${fillOf(dead)}/>` : pathOf(0), pathOf(1)];
}

function outlineOf(cells: Uint8Array, { width, height }: Picture, state: number): string {
  const rows: string[] = [];
  // Joined a row at a time: millions of short strings would take many times the memory of the text.
  for (let y = 0; y < height; y++) {
    const runs: string[] = [];
    forEachRun(cells.subarray(y * width), { width, height: 1 }, state, (x, _, length) => {
      runs.push(`M${x} ${y}h${length}v1h-${length}z`);
    });
    if (runs.length) rows.push(runs.join(""));
  }
  return rows.join("");
}

/** Many SVG editors do not read a hexadecimal alpha, so it is written apart. */
function fillOf(color: Color): string {
  const fill = `fill="${toHex(color).slice(0, "#rrggbb".length)}"`;
  return alphaOf(color) === OPAQUE ? fill : `${fill} fill-opacity="${Number((alphaOf(color) / OPAQUE).toFixed(4))}"`;
}
