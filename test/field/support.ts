import { Field } from "../../src/engines/field/field.js";
import { Life } from "../../src/index.js";
import { programsOf } from "../../src/programs/source.js";
import { parseRule } from "../../src/rules/index.js";
import { shapeOf } from "../support/shapes.js";

export const GLIDER = "bo$2bo$3o!";

/** A field engine under a rule with a suffix, holding `[x, y, state]` cells. `options` are those of `parseRule`. */
export function fieldOf(text, cells = [], options = {}) {
  const { rule, grid } = parseRule(text, options);
  const field = new Field(grid, programsOf(rule));
  field.blend(shapeOf(cells), "or");
  return field;
}

/** A field engine that is full of random cells. */
export function soupOf(text) {
  const field = fieldOf(text);
  const { width, height } = parseRule(text).grid;
  const cells = Life.random({ width, height, seed: width, density: 0.35 }).toUint8Array();
  field.fill(width, height, ({ bytes, scratch }, chunk) => {
    bytes.set(cells.subarray(chunk.y * width + chunk.x).subarray(0, chunk.width * chunk.height), scratch);
  });
  return field;
}

export const cellsAt = (pattern, left, top) =>
  [...Life.parse(pattern).liveCells()].map(([x, y]) => [x + left, y + top]);

/** Runs an engine to the end, and lists the work of its slices. */
export const slicesOf = (field, generations, slice = 2 ** 30) => [
  ...field.advance({ left: BigInt(generations), slice }),
];

export const workOf = (...run) => slicesOf(...run).reduce((sum, work) => sum + work, 0);

export function bytesOf(field, width, height) {
  const out = new Uint8Array(width * height);
  field.read({ x: 0n, y: 0n, width, height, shift: 0 }, out);
  return out;
}

/** Uses enough other boards to push every small one out of its workspace. */
export function evictAll() {
  for (let count = 0; count < 49; count++) Life.empty({ width: 64, height: 64 }).set(0, 0, 1).step();
}
