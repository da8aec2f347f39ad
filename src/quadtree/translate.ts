import { finish, type Pausing } from "../pausing.js";
import type { Int, Rect } from "../types.js";
import { blankBitmap, LEAF_LEVEL, LEAF_SIZE, layersOf } from "./bitmap.js";
import { ShapeBuilder } from "./builder.js";
import { PairMemo } from "./fold.js";
import { bitLength, checkLevel, expand, MAX_LEVEL, sideOf, trim } from "./quadtree.js";
import { asLeaf, type Shape, type ShapeNode, shapeStore as store } from "./shape.js";

/** More nodes than a Map can number. */
const MOST_IDS = 2 ** 26;
const WINDOWS_PER_PAUSE = 1024;
const WORK_PER_WINDOW = 1000;

export function translate(shape: Shape, dx: bigint, dy: bigint): Shape {
  return dx || dy ? finish(translating(shape, dx, dy)) : shape;
}

/** Where `translate` takes a rectangle. */
export function translateRect(rect: Rect<bigint>, dx: bigint, dy: bigint): Rect<bigint> {
  return { ...rect, x: rect.x + dx, y: rect.y + dy };
}

/**
 * Moves a shape without expanding it. Each node of the result is a window onto four neighbouring nodes of the
 * source. The window's offset is the same throughout a level, so four nodes that recur give the same result.
 *
 * A few shared nodes can make very many distinct windows, so this pauses. It then starts again from the top, and
 * finds its place through the windows that it has remembered.
 */
export function* translating(shape: Shape, dx: bigint, dy: bigint): Pausing<Shape> {
  if (!shape.root || (dx === 0n && dy === 0n)) return shape;
  const distance = (dx < 0n ? -dx : dx) | (dy < 0n ? -dy : dy);
  const top = Math.max(shape.level, bitLength(distance) + 1) + 1;
  checkLevel(top - 2, MAX_LEVEL + 1);
  const left = sideOf(top - 1) - dx;
  const above = sideOf(top - 1) - dy;
  const bitsOf = (offset: bigint): number[] =>
    Array.from({ length: top }, (_, at) => Number((offset >> BigInt(at)) & 1n));
  const skipsLeft = bitsOf(left);
  const skipsAbove = bitsOf(above);
  const leafLeft = Number(left & 31n);
  const leafAbove = Number(above & 31n);

  const ids = new Map<ShapeNode, number>();
  const idOf = (node: ShapeNode): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;
  const pairOf = (west: ShapeNode, east: ShapeNode): number => idOf(west) * MOST_IDS + idOf(east);
  const known = new PairMemo<number, number, ShapeNode | undefined>();
  let budget = 0;

  /** Undefined once the budget is spent. */
  const windowOnto = (
    nw: ShapeNode,
    ne: ShapeNode,
    sw: ShapeNode,
    se: ShapeNode,
    level: number,
  ): ShapeNode | undefined => {
    if (!(nw || ne || sw || se)) return null;
    if (level === LEAF_LEVEL) return leafWindow([nw, ne, sw, se], leafLeft, leafAbove);
    const find = (): ShapeNode | undefined => {
      const square = [nw, ne, sw, se];
      const child = (x: number, y: number): ShapeNode => store.child(square[(x >> 1) + (y & 2)], (x & 1) + 2 * (y & 1));
      const quadrants: ShapeNode[] = [];
      while (quadrants.length < 4) {
        const x = skipsLeft[level - 1] + (quadrants.length & 1);
        const y = skipsAbove[level - 1] + (quadrants.length >> 1);
        const window = windowOnto(child(x, y), child(x + 1, y), child(x, y + 1), child(x + 1, y + 1), level - 1);
        if (window === undefined || budget < 0) return undefined;
        quadrants.push(window);
      }
      budget--;
      return store.join(quadrants[0], quadrants[1], quadrants[2], quadrants[3]);
    };
    return shape.isUnshared ? find() : known.get(pairOf(nw, ne), pairOf(sw, se), find);
  };

  const [nw, ne, sw, se] = expand(shape, top + 1).root as readonly ShapeNode[];
  for (;;) {
    budget = shape.isUnshared ? Infinity : WINDOWS_PER_PAUSE;
    const root = windowOnto(nw, ne, sw, se, top);
    if (root !== undefined) return trim({ ...shape, root, level: top });
    yield WINDOWS_PER_PAUSE * WORK_PER_WINDOW;
  }
}

function leafWindow(leaves: ShapeNode[], left: number, above: number): ShapeNode {
  if (!left && !above) return leaves[0];
  const sources = leaves.map(store.bitmap);
  const bitmap = blankBitmap(Math.max(...sources.map(layersOf)));
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const isEast = quadrant & 1;
    if (!leaves[quadrant] || (isEast && !left)) continue;
    const source = sources[quadrant];
    const down = (quadrant & 2 ? LEAF_SIZE : 0) - above;
    for (let at = 0; at < source.length; at++) {
      const y = (at & 31) + down;
      if (y >= 0 && y < LEAF_SIZE) bitmap[at + down] |= isEast ? source[at] << (LEAF_SIZE - left) : source[at] >>> left;
    }
  }
  return asLeaf(bitmap);
}

export function singleCell(x: Int, y: Int, state: number): Shape {
  const builder = new ShapeBuilder();
  builder.addCell(0, 0, state);
  return translate(builder.build(), BigInt(x), BigInt(y));
}
