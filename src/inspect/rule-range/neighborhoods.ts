// Which 3 × 3 neighbourhoods occur on a board of two states.
import type { Board } from "../../board/board.js";
import { LEAF_SIZE, lowestBit } from "../../quadtree/bitmap.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { combine } from "../../quadtree/combine.js";
import type { Shape } from "../../quadtree/shape.js";
import { mirror, transpose } from "../../rules/symmetry.js";
import type { Topology } from "../../topology/topology.js";
import { cellsOnGrid, withCopies } from "../edges.js";
import { foldSurroundings, type Surroundings } from "../surroundings.js";

export const NEIGHBORHOODS = 512;
/** Half a leaf's columns, and one more. */
const COLUMNS = 0x1ffff;

/** Sets `occurs` at the table index of each that is not empty, turned every way. */
export function markNeighborhoods({ engine, settings: { grid } }: Board, occurs: Uint8Array): void {
  const shape = grid ? withRim(engine.shape(), grid, engine) : engine.shape();
  foldSurroundings<void>(shape, {
    side: LEAF_SIZE,
    empty: undefined,
    usesPosition: !!grid,
    square(around, x, y) {
      // The cells just outside a leaf see into it, and may be in no leaf of their own. With them it takes two words.
      markColumns(around, -1, (row) => cellsOnGrid(grid, x - 1, y + row), occurs);
      markColumns(around, LEAF_SIZE / 2, (row) => cellsOnGrid(grid, x + LEAF_SIZE / 2, y + row), occurs);
    },
    branch: () => undefined,
  });
  markImages(occurs);
}

/** An index is that of a rule's table, but mirrored, which is all the same to an isotropic rule. */
function markColumns(around: Surroundings, left: number, onGrid: (row: number) => number, occurs: Uint8Array): void {
  let above = around.wordAt(left - 1, -2);
  let middle = around.wordAt(left - 1, -1);
  for (let row = -1; row <= LEAF_SIZE; row++) {
    const below = around.wordAt(left - 1, row + 1);
    const any = above | middle | below;
    for (let cells = any && (any | (any >>> 1) | (any >>> 2)) & COLUMNS & onGrid(row); cells; cells &= cells - 1) {
      const x = lowestBit(cells);
      occurs[(((above >>> x) & 7) << 6) | (((middle >>> x) & 7) << 3) | ((below >>> x) & 7)] = 1;
    }
    above = middle;
    middle = below;
  }
}

/** Adds the rotations and reflections. Taking the two reflections in turn reaches all eight. */
function markImages(occurs: Uint8Array): void {
  for (let index = 0; index < NEIGHBORHOODS; index++) {
    for (let image = index, turn = 0; occurs[index] && turn < 7; turn++) {
      image = turn & 1 ? transpose(image) : mirror(image);
      occurs[image] = 1;
    }
  }
}

/** The cells, with what the rule sees just past the edges. */
function withRim(shape: Shape, grid: Topology, engine: Board["engine"]): Shape {
  if (grid.wraps) return withCopies(shape, grid, 1, 1);
  if (grid.beyond(-1, -1) === 0) return shape;
  const rim = new ShapeBuilder();
  const add = (x: number, y: number): void => {
    const source = grid.beyond(x, y);
    rim.addCell(x, y, typeof source === "number" ? source : engine.get(...source));
  };
  for (let x = -1; x <= grid.width; x++) for (const y of [-1, grid.height]) add(x, y);
  for (let y = 0; y < grid.height; y++) for (const x of [-1, grid.width]) add(x, y);
  return combine(shape, rim.build(), "or");
}
