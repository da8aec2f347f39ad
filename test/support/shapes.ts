import { ShapeBuilder } from "../../src/quadtree/builder.js";

/** From a list of `[x, y]` or `[x, y, state]`. */
export function shapeOf(cells) {
  const builder = new ShapeBuilder();
  for (const [x, y, state] of cells) builder.addCell(x, y, state);
  return builder.build();
}
