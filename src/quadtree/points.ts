import { blankBitmap, LEAF_LEVEL } from "./bitmap.js";
import { bitLength, checkLevel, LEAST_ROOT_LEVEL, mapQuadrants, sideOf } from "./quadtree.js";
import { type Shape, type ShapeNode, shapeStore as store } from "./shape.js";

export type Point = readonly [x: bigint, y: bigint];

/** The shape of live cells at coordinates of any size. For safe integers, ShapeBuilder is faster. */
export function shapeOfPoints(points: readonly Point[]): Shape {
  const farthest = points.reduce((bits, [x, y]) => bits | (x < 0n ? ~x : x) | (y < 0n ? ~y : y), 0n);
  const top = Math.max(bitLength(farthest) + 1, LEAST_ROOT_LEVEL);
  checkLevel(top);
  const offset = sideOf(top - 1);
  const fromCorner = points.map(([x, y]): Point => [x + offset, y + offset]);
  return { store, root: nodeOf(fromCorner, top), level: top, isUnshared: true };
}

function nodeOf(points: Point[] | undefined, level: number): ShapeNode {
  if (!points) return null;
  if (level === LEAF_LEVEL) {
    const bitmap = blankBitmap();
    for (const [x, y] of points) bitmap[Number(y & 31n)] |= 1 << Number(x & 31n);
    return bitmap;
  }
  const half = sideOf(level - 1);
  const quadrants: Point[][] = [];
  for (const point of points) {
    const quadrant = (point[0] & half ? 1 : 0) + (point[1] & half ? 2 : 0);
    quadrants[quadrant] ??= [];
    quadrants[quadrant].push(point);
  }
  return mapQuadrants(store, (quadrant) => nodeOf(quadrants[quadrant], level - 1));
}
