import type { Int } from "../types.js";
import { ShapeBuilder } from "./builder.js";
import { blankBitmap, isBlank, type Shape, type ShapeNode, shapeStore as store } from "./shape.js";
import { bitLength, checkLevel, expand, LEAF_LEVEL, LEAF_SIZE, MAX_LEVEL, mapQuadrants, sideOf, trim } from "./tree.js";

/**
 * Moves a shape without expanding it. Each node of the result is a window onto four neighbouring nodes of the
 * source. The window's offset is the same throughout a level, so four nodes that recur give the same result.
 */
export function translate(shape: Shape, dx: bigint, dy: bigint): Shape {
  if (!shape.root || (dx === 0n && dy === 0n)) return shape;
  const distance = (dx < 0n ? -dx : dx) | (dy < 0n ? -dy : dy);
  const top = Math.max(shape.level, bitLength(distance) + 1) + 1;
  checkLevel(top - 2, MAX_LEVEL + 1);
  const left = sideOf(top - 1) - dx;
  const above = sideOf(top - 1) - dy;
  const bitAt = (offset: bigint, level: number): number => Number((offset >> BigInt(level)) & 1n);
  const skips = Array.from({ length: top }, (_, level) => bitAt(left, level) + 4 * bitAt(above, level));
  const leafLeft = Number(left & 31n);
  const leafAbove = Number(above & 31n);

  const ids = new Map<ShapeNode, number>();
  const idOf = (node: ShapeNode): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;
  const known = new Map<string, ShapeNode>();

  const windowOnto = (nw: ShapeNode, ne: ShapeNode, sw: ShapeNode, se: ShapeNode, level: number): ShapeNode => {
    if (!(nw || ne || sw || se)) return null;
    if (level === LEAF_LEVEL) return leafWindow([nw, ne, sw, se], leafLeft, leafAbove);
    const key = `${idOf(nw)} ${idOf(ne)} ${idOf(sw)} ${idOf(se)}`;
    let node = known.get(key);
    if (node === undefined) {
      const grid = [...childRows(nw, ne), ...childRows(sw, se)];
      node = mapQuadrants(store, (quadrant) => {
        const at = skips[level - 1] + (quadrant & 1) + 2 * (quadrant & 2);
        return windowOnto(grid[at], grid[at + 1], grid[at + 4], grid[at + 5], level - 1);
      });
      known.set(key, node);
    }
    return node;
  };

  const [nw, ne, sw, se] = expand(shape, top + 1).root as readonly ShapeNode[];
  return trim({ store, root: windowOnto(nw, ne, sw, se, top), level: top });
}

/** The eight children of two nodes side by side, in reading order. */
function childRows(west: ShapeNode, east: ShapeNode): ShapeNode[] {
  const { child } = store;
  const upper = [child(west, 0), child(west, 1), child(east, 0), child(east, 1)];
  return [...upper, child(west, 2), child(west, 3), child(east, 2), child(east, 3)];
}

function leafWindow(leaves: ShapeNode[], left: number, above: number): ShapeNode {
  const [nw, ne, sw, se] = leaves.map(store.bitmap);
  const bitmap = blankBitmap();
  for (let y = 0; y < LEAF_SIZE; y++) {
    const row = y + above;
    const west = row < LEAF_SIZE ? nw[row] : sw[row - LEAF_SIZE];
    const east = row < LEAF_SIZE ? ne[row] : se[row - LEAF_SIZE];
    bitmap[y] = left ? (west >>> left) | (east << (LEAF_SIZE - left)) : west;
  }
  return isBlank(bitmap) ? null : bitmap;
}

export function singleCell(x: Int, y: Int): Shape {
  const builder = new ShapeBuilder();
  builder.addCell(0, 0);
  return translate(builder.build(), BigInt(x), BigInt(y));
}
