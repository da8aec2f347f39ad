import { readPattern } from "../../src/formats/index.js";
import { parseRule } from "../../src/rules/index.js";
import { ShapeBuilder } from "../../src/tree/builder.js";
import { shapeStore } from "../../src/tree/shape.js";
import { cellsOf } from "../../src/tree/walk.js";
import { liveCellsOf, picture, sorted } from "../support/naive.js";

/** Richard Guy's glider. */
export const GLIDER = liveCellsOf(picture("010/001/111"));
export const GLIDER_RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

export const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);

export const cellsIn = (shape) => sorted(cellsOf(shape));

export const readCells = (source, rule) => cellsIn(readPattern(source, rule).shape);

export function shapeOf(cells) {
  const builder = new ShapeBuilder();
  for (const [x, y] of cells) builder.addCell(x, y);
  return builder.build();
}

export function patternOf(cells, { rule: text = "B3/S23", ...rest } = {}) {
  const { rule, grid } = parseRule(text);
  return { shape: shapeOf(cells), rule, grid, generation: 0n, info: { comments: [] }, ...rest };
}

/** A square of side 2^level in which every leaf is the same 32 rows of bits. */
export function tiling(rows, level) {
  let root = shapeStore.leaf(Int32Array.from(rows));
  for (let reached = 5; reached < level; reached++) root = [root, root, root, root];
  return { store: shapeStore, root, level };
}

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
