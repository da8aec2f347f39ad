// Recursion for questions about a cell and those near it. A square recurs in a pattern with the same answer only if the
// eight squares around it do too, so each distinct set of nine is visited once.
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, stateRow } from "../quadtree/bitmap.js";
import { type Shape, type ShapeNode, shapeStore as store } from "../quadtree/shape.js";

const CENTRE = 4;

/** A square of cells that is not empty, and the eight around it. Positions count from that square's corner. */
export class Surroundings {
  readonly level: number;
  /** In reading order. */
  readonly #nodes: readonly ShapeNode[];

  constructor(nodes: readonly ShapeNode[], level: number) {
    this.level = level;
    this.#nodes = nodes;
  }

  get centre(): ShapeNode {
    return this.#nodes[CENTRE];
  }

  /** The 32 cells from (x, y) to the right, as a bit each, which is set if the cell has this state. */
  cellsWith(state: number, x: number, y: number): number {
    const [shift, row] = [x & 31, y & 31];
    const west = stateRow(this.#leafAt(x - shift, y - row), row, state);
    if (!shift) return west;
    const east = stateRow(this.#leafAt(x - shift + LEAF_SIZE, y - row), row, state);
    return (west >>> shift) | (east << (LEAF_SIZE - shift));
  }

  #leafAt(x: number, y: number): Bitmap {
    if (this.level === LEAF_LEVEL) return store.bitmap(this.#nodes[CENTRE + 3 * (y >> LEAF_LEVEL) + (x >> LEAF_LEVEL)]);
    let side = 2 ** this.level;
    let node = this.#nodes[CENTRE + 3 * Math.floor(y / side) + Math.floor(x / side)];
    for (side /= 2; node && side >= LEAF_SIZE; side /= 2) {
      node = store.child(node, (Math.floor(x / side) & 1) + 2 * (Math.floor(y / side) & 1));
    }
    return store.bitmap(node);
  }
}

export interface SurroundingsFold<R> {
  /** The level of the squares. */
  readonly level: number;
  readonly empty: R;
  /** The position is that of the square's first occurrence, so it may matter only if the shape is unshared. */
  square(around: Surroundings, x: number, y: number): R;
  branch(quadrants: R[]): R;
}

/** The shape's root must not be below the level of the squares. */
export function foldSurroundings<R>(shape: Shape, steps: SurroundingsFold<R>): R {
  const ids = new Map<ShapeNode, number>();
  const idOf = (node: ShapeNode): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;
  const known = new Map<string, R>();

  const visit = (nodes: ShapeNode[], level: number, x: number, y: number): R => {
    // A leaf costs less to do again than to remember.
    const key = shape.isUnshared || level === LEAF_LEVEL ? "" : nodes.map(idOf).join();
    if (known.has(key)) return known.get(key) as R;
    const half = 2 ** (level - 1);
    const value =
      level === steps.level
        ? steps.square(new Surroundings(nodes, level), x, y)
        : steps.branch(
            [0, 1, 2, 3].map((at) =>
              store.child(nodes[CENTRE], at)
                ? visit(aroundQuadrant(nodes, at), level - 1, at & 1 ? x + half : x, at & 2 ? y + half : y)
                : steps.empty,
            ),
          );
    if (key) known.set(key, value);
    return value;
  };

  const corner = -(2 ** (shape.level - 1));
  const nodes = [null, null, null, null, shape.root, null, null, null, null];
  return shape.root ? visit(nodes, shape.level, corner, corner) : steps.empty;
}

/** One quadrant of the middle node, and the eight around it. The nine nodes have 6 × 6 quadrants. */
function aroundQuadrant(nodes: readonly ShapeNode[], quadrant: number): ShapeNode[] {
  const [left, top] = [1 + (quadrant & 1), 1 + (quadrant >> 1)];
  const around: ShapeNode[] = [];
  for (let y = top; y < top + 3; y++) {
    for (let x = left; x < left + 3; x++)
      around.push(store.child(nodes[3 * (y >> 1) + (x >> 1)], (x & 1) + 2 * (y & 1)));
  }
  return around;
}
