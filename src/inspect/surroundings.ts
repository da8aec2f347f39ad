// Recursion for questions about a cell and those near it. A square recurs in a pattern with the same answer only if the
// eight squares around it do too, so each distinct set of nine is visited once.
import { type Bitmap, BLANK, LEAF_LEVEL, LEAF_SIZE } from "../quadtree/bitmap.js";
import { type Shape, type ShapeNode, shapeStore as store } from "../quadtree/shape.js";

const CENTRE = 4;

/** A square of cells that is not empty, and the eight around it. Positions count from that square's corner. */
export class Surroundings {
  readonly #side: number;
  /** In reading order. */
  readonly #nodes: readonly ShapeNode[];

  constructor(nodes: readonly ShapeNode[], side: number) {
    this.#side = side;
    this.#nodes = nodes;
  }

  get centre(): ShapeNode {
    return this.#nodes[CENTRE];
  }

  /** One layer of the 32 cells from (x, y) to the right. */
  wordAt(x: number, y: number, layer = 0): number {
    const at = layer * LEAF_SIZE + (y & 31);
    const west = this.#leafAt(x, y);
    const east = this.#leafAt(x + LEAF_SIZE, y);
    // A bitmap leaves off its blank layers. The second shift is in two steps, since one of 32 would do nothing.
    return ((at < west.length ? west[at] : 0) >>> x) | (((at < east.length ? east[at] : 0) << 1) << ~x);
  }

  #leafAt(x: number, y: number): Bitmap {
    const isLeaf = this.#side === LEAF_SIZE;
    const leaf = isLeaf ? this.#nodes[CENTRE + 3 * (y >> LEAF_LEVEL) + (x >> LEAF_LEVEL)] : this.#descend(x, y);
    return (leaf as Bitmap | null) ?? BLANK;
  }

  #descend(x: number, y: number): ShapeNode {
    let side = this.#side;
    let node = this.#nodes[CENTRE + 3 * Math.floor(y / side) + Math.floor(x / side)];
    for (side /= 2; node && side >= LEAF_SIZE; side /= 2) {
      node = store.child(node, (Math.floor(x / side) & 1) + 2 * (Math.floor(y / side) & 1));
    }
    return node;
  }
}

interface SurroundingsFold<R> {
  /** That of the squares, a power of two. */
  readonly side: number;
  readonly empty: R;
  /** Whether `square` depends on its x and y. It is then called wherever a square occurs. */
  readonly usesPosition: boolean;
  square(around: Surroundings, x: number, y: number): R;
  branch(quadrants: R[]): R;
}

/** The shape's root must be no smaller than the squares. */
export function foldSurroundings<R>(shape: Shape, steps: SurroundingsFold<R>): R {
  const ids = new Map<ShapeNode, number>();
  const idOf = (node: ShapeNode): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;
  const known = new Map<string, R>();

  const visit = (nodes: ShapeNode[], side: number, x: number, y: number): R => {
    // A leaf costs less to do again than to remember.
    if (steps.usesPosition || shape.isUnshared || side === LEAF_SIZE) return evaluate(nodes, side, x, y);
    const key = nodes.map(idOf).join();
    if (!known.has(key)) known.set(key, evaluate(nodes, side, x, y));
    return known.get(key) as R;
  };

  const evaluate = (nodes: ShapeNode[], side: number, x: number, y: number): R => {
    if (side === steps.side) return steps.square(new Surroundings(nodes, side), x, y);
    const half = side / 2;
    const quadrants: R[] = [];
    for (let at = 0; at < 4; at++) {
      const inner = store.child(nodes[CENTRE], at) && aroundQuadrant(nodes, at);
      quadrants.push(inner ? visit(inner, half, at & 1 ? x + half : x, at & 2 ? y + half : y) : steps.empty);
    }
    return steps.branch(quadrants);
  };

  const side = 2 ** shape.level;
  const nodes = [null, null, null, null, shape.root, null, null, null, null];
  return shape.root ? visit(nodes, side, -side / 2, -side / 2) : steps.empty;
}

/** One quadrant of the middle node, and the eight around it. The nine nodes have 6 × 6 quadrants. */
function aroundQuadrant(nodes: readonly ShapeNode[], quadrant: number): ShapeNode[] {
  const left = 1 + (quadrant & 1);
  const top = 1 + (quadrant >> 1);
  const around: ShapeNode[] = [];
  for (let y = top; y < top + 3; y++) {
    for (let x = left; x < left + 3; x++)
      around.push(store.child(nodes[3 * (y >> 1) + (x >> 1)], (x & 1) + 2 * (y & 1)));
  }
  return around;
}
