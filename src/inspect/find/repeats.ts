// On a torus or a tube, a form that spans half of it can be the same cells as another form, or as itself elsewhere.
import type { Board } from "../../board/board.js";
import type { Cell } from "../../cell.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { populationOf } from "../../quadtree/measure.js";
import type { Shape } from "../../quadtree/shape.js";
import type { Form } from "./forms.js";
import type { Hit, Scan } from "./scan.js";

/** One hit for each set of cells: that of the earliest form. */
export function withoutRepeats(hits: Hit[], forms: readonly Form[], { engine, settings }: Board, scan: Scan): Hit[] {
  const { grid } = settings;
  if (!grid?.wraps || forms.every(({ width, height }) => 2 * width <= grid.width && 2 * height <= grid.height)) {
    return hits;
  }

  const cellsOf = ({ x, y, form }: Hit): Shape => {
    const { cells } = forms[form];
    const builder = new ShapeBuilder();
    for (const [across, down] of cells) {
      const cell = grid.locate(x + (across - cells[0][0]), y + down) as Cell;
      builder.addCell(...cell, engine.get(...cell));
    }
    return builder.build();
  };

  // A hit's twins are the forms that fill its cells when those are alone. They lie the same way from every such hit.
  const sizes: bigint[] = [];
  const sizeOf = (hit: Hit): bigint => {
    sizes[hit.form] ??= populationOf(cellsOf(hit));
    return sizes[hit.form];
  };
  const twinsOf = (hit: Hit): Hit[] =>
    scan(cellsOf(hit))
      .filter((twin) => sizeOf(twin) === sizeOf(hit))
      .map(({ x, y, form }) => ({ x: x - hit.x, y: y - hit.y, form }));

  const twins: Hit[][] = [];
  const listed = new Set<string>();
  const distinct: Hit[] = [];
  for (const hit of hits.sort((one, other) => one.form - other.form)) {
    if (listed.has(`${hit.form} ${hit.x},${hit.y}`)) continue;
    distinct.push(hit);
    twins[hit.form] ??= twinsOf(hit);
    for (const { x, y, form } of twins[hit.form]) listed.add(`${form} ${grid.locate(hit.x + x, hit.y + y)}`);
  }
  return distinct;
}
