// A board's cells as a quadtree, in which a change costs little however many they are.
import type { Life, LifeOptions } from "wasm-life";
import { boardFromPattern, copyChoicesOf } from "../../../src/board/convert.js";
import { boardOf, lifeOf } from "../../../src/life.js";
import type { Shape } from "../../../src/quadtree/shape.js";

export function cellsOf(life: Life): Shape {
  return boardOf("life", life).engine.shape();
}

/** As `clone`, with other cells. */
export function withCells(life: Life, shape: Shape, options?: LifeOptions): Life {
  const { settings, generation, info } = boardOf("life", life);
  const pattern = { shape, rule: settings.rule, grid: settings.grid, generation, info };
  return lifeOf(boardFromPattern(pattern, copyChoicesOf(options), settings));
}
