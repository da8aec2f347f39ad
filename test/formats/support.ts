import * as formats from "../../src/formats/index.js";
import { boundsOf, populationOf } from "../../src/quadtree/measure.js";
import { shapeStore } from "../../src/quadtree/shape.js";
import * as walk from "../../src/quadtree/walk.js";
import { parseRule } from "../../src/rules/index.js";
import { liveCellsOf, picture, sorted } from "../support/naive.js";
import { shapeOf } from "../support/shapes.js";

/** Richard Guy's glider. */
export const GLIDER = liveCellsOf(picture("010/001/111"));
export const GLIDER_RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

const { readPattern } = formats;

const shapeCells = (shape) => ({
  bounds: () => boundsOf(shape),
  population: () => populationOf(shape),
  leaves: () => walk.leavesOf(shape),
  shape: () => shape,
  quadtree: () => shape,
});

/** The writers, for a pattern as the readers give it. */
export const held = (pattern) => ({ ...pattern, cells: shapeCells(pattern.shape) });
export const writeRLE = (pattern) => formats.writeRLE(held(pattern));
export const writeMacrocell = (pattern) => formats.writeMacrocell(held(pattern));
export const writePlaintext = (pattern) => formats.writePlaintext(held(pattern), false);

export const moved = (cells, dx, dy) => cells.map(([x, y, ...state]) => [x + dx, y + dy, ...state]);

export const cellsIn = (shape) => sorted(walk.cellsOf(shape));

export const readCells = (source, options) => cellsIn(readPattern(source, options).shape);

/** Each live cell as [x, y, state], in reading order. */
export const statesIn = (shape) =>
  [...walk.cellsIn(walk.leavesOf(shape), true)].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

export function patternOf(cells, { rule: text = "B3/S23", ...rest } = {}) {
  const { rule, grid } = parseRule(text, { isFromFile: true });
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
