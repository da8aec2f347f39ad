// Runs of any length, at a cost that follows how many there are. Along a band of leaves, the leaf changes only where a
// run starts or ends, and is one shared node in between. Two bands make a band of the next level, of which the same holds.
import { blankBitmap, LEAF_LEVEL, LEAF_SIZE, MOST_LAYERS } from "./bitmap.js";
import { ShapeBuilder } from "./builder.js";
import { combine } from "./combine.js";
import { type Shape, type ShapeNode, shapeStore } from "./shape.js";

/** A shorter run costs less leaf by leaf. */
const LONG_RUN = 8 * LEAF_SIZE;

/** The start or end of a run, at the left side of a leaf. */
interface Edge {
  readonly column: number;
  readonly y: number;
  readonly state: number;
}

/** A row of nodes: from left to right, each column at which the node changes. It starts and ends empty. */
type Band = { readonly column: number; readonly node: ShapeNode }[];

/** A ShapeBuilder for runs that may be very long, and do not overlap. */
export class RunBuilder extends ShapeBuilder {
  readonly #edges: Edge[] = [];

  override addRun(x: number, y: number, length: number, state = 1): void {
    if (length < LONG_RUN || !state) {
      if (state) super.addRun(x, y, length, state);
      return;
    }
    const first = Math.ceil(x / LEAF_SIZE);
    const last = Math.floor((x + length) / LEAF_SIZE);
    super.addRun(x, y, first * LEAF_SIZE - x, state);
    super.addRun(last * LEAF_SIZE, y, x + length - last * LEAF_SIZE, state);
    this.checkRoom(this.#edges.push({ column: first, y, state }, { column: last, y, state }));
  }

  override build(): Shape {
    return this.#edges.length ? combine(super.build(), shapeOf(this.#edges), "or") : super.build();
  }
}

function shapeOf(edges: Edge[]): Shape {
  const rowOf = ({ y }: Edge): number => Math.floor(y / LEAF_SIZE);
  const farthest = edges.reduce((most, edge) => Math.max(most, Math.abs(edge.column), Math.abs(rowOf(edge))), 0);
  let reach = 1;
  while (reach <= farthest) reach *= 2;

  // Rows and columns count from the root's corner. Every run ends in the band that it starts in, so `cells` ends blank.
  let bands = new Map<number, Band>();
  const cells = blankBitmap(MOST_LAYERS);
  for (const edge of edges.sort((one, other) => rowOf(one) - rowOf(other) || one.column - other.column)) {
    for (let bits = edge.state, at = edge.y & 31; bits; bits >>= 1, at += LEAF_SIZE) cells[at] ^= -(bits & 1);
    const band = bands.get(rowOf(edge) + reach) ?? [];
    if (band.at(-1)?.column === edge.column + reach) band.pop();
    band.push({ column: edge.column + reach, node: shapeStore.leaf(cells) });
    bands.set(rowOf(edge) + reach, band);
  }

  let level = LEAF_LEVEL;
  for (; reach >= 1; reach /= 2, level++) {
    const below = bands;
    const rows = new Set([...below.keys()].map((row) => Math.floor(row / 2)));
    bands = new Map([...rows].map((row) => [row, joinBands(below.get(2 * row), below.get(2 * row + 1))]));
  }
  return { store: shapeStore, root: (bands.get(0) as Band)[0].node, level };
}

function joinBands(upper: Band = [], lower: Band = []): Band {
  const changes = [...upper, ...lower].flatMap(({ column }) => [Math.floor(column / 2), Math.ceil(column / 2)]);
  const [north, south] = [readerOf(upper), readerOf(lower)];
  return [...new Set(changes)]
    .sort((one, other) => one - other)
    .map((column) => ({
      column,
      node: shapeStore.join(north(2 * column), north(2 * column + 1), south(2 * column), south(2 * column + 1)),
    }));
}

/** Gives the node in each of the columns that it is asked for, from left to right. */
function readerOf(band: Band): (column: number) => ShapeNode {
  let passed = 0;
  return (column) => {
    while (passed < band.length && band[passed].column <= column) passed++;
    return passed ? band[passed - 1].node : null;
  };
}
