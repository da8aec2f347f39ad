// Moves a tree down one row, from macrocell's origin to ours. `translate` could do it, but it tells windows apart by
// all of their neighbours; here only the row just above matters, and that is several times less work.
import { blankBitmap, isBlank, type Shape, type ShapeNode, shapeStore as store } from "../tree/shape.js";
import { expand, LEAF_LEVEL, LEAF_SIZE, trim } from "../tree/tree.js";

/** A row of cells as wide as a node: a leaf's bits, or above that the number of a pair of halves. 0 is empty. */
type Row = number;

export function lowered(shape: Shape): Shape {
  const halves: [Row, Row][] = [[0, 0]];
  const rowsByHalves = new Map<string, Row>([["0,0", 0]]);
  const bottomRows = new Map<ShapeNode, Row>();
  const bottomRow = (node: ShapeNode, level: number): Row => {
    if (!node) return 0;
    if (level === LEAF_LEVEL) return store.bitmap(node)[LEAF_SIZE - 1];
    let row = bottomRows.get(node);
    if (row === undefined) {
      const west = bottomRow(store.child(node, 2), level - 1);
      const east = bottomRow(store.child(node, 3), level - 1);
      const key = `${west},${east}`;
      row = rowsByHalves.get(key) ?? halves.push([west, east]) - 1;
      rowsByHalves.set(key, row);
      bottomRows.set(node, row);
    }
    return row;
  };

  // By the row above and then by node. Only an empty node can occur at two levels, and so is told apart by its level.
  const known = new Map<Row, Map<ShapeNode | number, ShapeNode>>();
  const lower = (node: ShapeNode, above: Row, level: number): ShapeNode => {
    if (!node && !above) return null;
    const results = known.get(above) ?? new Map<ShapeNode | number, ShapeNode>();
    let result = results.get(node ?? level);
    if (result === undefined) {
      if (!results.size) known.set(above, results);
      result = level === LEAF_LEVEL ? lowerLeaf(node, above) : lowerBranch(node, above, level - 1);
      results.set(node ?? level, result);
    }
    return result;
  };

  const lowerBranch = (node: ShapeNode, above: Row, level: number): ShapeNode => {
    const nw = store.child(node, 0);
    const ne = store.child(node, 1);
    return store.join(
      lower(nw, halves[above][0], level),
      lower(ne, halves[above][1], level),
      lower(store.child(node, 2), bottomRow(nw, level), level),
      lower(store.child(node, 3), bottomRow(ne, level), level),
    );
  };

  const { root, level } = expand(shape, shape.level + 1);
  return trim({ store, root: lower(root, 0, level), level });
}

function lowerLeaf(leaf: ShapeNode, above: Row): ShapeNode {
  const bitmap = blankBitmap();
  bitmap.set(store.bitmap(leaf));
  bitmap.copyWithin(1, 0)[0] = above;
  return isBlank(bitmap) ? null : bitmap;
}
