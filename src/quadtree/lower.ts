// Moves a tree down one row, as reading macrocell needs. `translate` could do it, but it tells windows apart by
// all of their neighbours; here only the row just above matters, and that is several times less work.
import { type Bitmap, blankBitmap, LEAF_LEVEL, LEAF_SIZE, layersOf } from "./bitmap.js";
import { folder, PairMemo } from "./fold.js";
import { expand, trim } from "./quadtree.js";
import { asLeaf, type Shape, type ShapeNode, shapeStore as store } from "./shape.js";

/** The number of a row of cells as wide as a node. Equal rows have one number, and an empty row has 0. */
type Row = number;

export function lowered(shape: Shape): Shape {
  // What each row is made of: in a leaf, its bits in each layer; above that, its two halves.
  const parts: number[][] = [[0, 0]];
  const rowsByParts = new Map<string, Row>();
  const rowOf = (made: number[]): Row => {
    if (!made.some(Boolean)) return 0;
    const key = made.join();
    const row = rowsByParts.get(key) ?? parts.push(made) - 1;
    rowsByParts.set(key, row);
    return row;
  };
  const bottomRow = folder<ShapeNode, Row>(shape, {
    empty: 0,
    leaf: (leaf) => rowOf(lastRows(store.bitmap(leaf))),
    branch: (_nw, _ne, sw, se) => rowOf([sw, se]),
  });

  // Only an empty node can occur at two levels, and so is told apart by its level.
  const known = new PairMemo<Row, ShapeNode | number, ShapeNode>();
  const lower = (node: ShapeNode, above: Row, level: number): ShapeNode => {
    if (!node && !above) return null;
    return known.get(above, node ?? level, () =>
      level === LEAF_LEVEL
        ? lowerLeaf(store.bitmap(node), above ? parts[above] : [])
        : lowerBranch(node, above, level - 1),
    );
  };

  const lowerBranch = (node: ShapeNode, above: Row, level: number): ShapeNode => {
    const nw = store.child(node, 0);
    const ne = store.child(node, 1);
    return store.join(
      lower(nw, parts[above][0], level),
      lower(ne, parts[above][1], level),
      lower(store.child(node, 2), bottomRow(nw, level), level),
      lower(store.child(node, 3), bottomRow(ne, level), level),
    );
  };

  const { root, level } = expand(shape, shape.level + 1);
  return trim({ store, root: lower(root, 0, level), level });
}

function lastRows(bitmap: Bitmap): number[] {
  const rows = [];
  for (let at = LEAF_SIZE - 1; at < bitmap.length; at += LEAF_SIZE) rows.push(bitmap[at]);
  return rows;
}

function lowerLeaf(source: Bitmap, above: number[]): ShapeNode {
  const bitmap = blankBitmap(Math.max(layersOf(source), above.length));
  bitmap.set(source);
  bitmap.copyWithin(1, 0);
  for (let layer = 0; layer < layersOf(bitmap); layer++) bitmap[layer * LEAF_SIZE] = above[layer] ?? 0;
  return asLeaf(bitmap);
}
