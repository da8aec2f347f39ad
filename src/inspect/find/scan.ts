// Finding the anchors at which all of a form's probes hold. The 32 cells of a leaf's row are tested at once.
import { LimitError } from "../../errors.js";
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, liveRow, lowestBit } from "../../quadtree/bitmap.js";
import { checkLeafCount } from "../../quadtree/builder.js";
import { leafCountOf } from "../../quadtree/measure.js";
import { bitLength, expand } from "../../quadtree/quadtree.js";
import { type Shape, type ShapeNode, shapeStore as store } from "../../quadtree/shape.js";
import type { Topology } from "../../topology/topology.js";
import { cellsOnGrid, withLaps } from "../edges.js";
import { foldSurroundings, type Surroundings } from "../surroundings.js";
import type { StatedCell } from "./forms.js";
import type { Probes } from "./probes.js";

/** Each takes about 150 bytes. */
const MAX_MATCHES = 4_194_304;

export type Hit = readonly [x: number, y: number, form: number];

/** The hits in a square, from its corner, or else those of its quadrants. A square that recurs is shared. */
interface Found {
  readonly count: number;
  readonly hits?: readonly Hit[];
  readonly quadrants?: readonly Found[];
}

const NOTHING: Found = { count: 0 };

export function scan(cells: Shape, grid: Topology | undefined, probes: Probes): Hit[] {
  const { across, down } = probes;
  // Each square is large enough for every probe to fall in it, or in one beside it.
  const level = Math.max(bitLength(BigInt(Math.max(across, down))), LEAF_LEVEL);
  const shape = expand(grid?.wraps ? withLaps(cells, grid, across, down) : cells, level);
  // The copies past the edges hold no anchors, so there a square's place matters.
  const lapped = grid?.wraps ? grid : undefined;
  let leaves = 0;
  const found = foldSurroundings<Found>(lapped ? { ...shape, isUnshared: true } : shape, {
    level,
    empty: NOTHING,
    square(around, left, top) {
      leaves += level === LEAF_LEVEL ? 1 : leafCountOf({ ...shape, root: around.centre, level });
      checkLeafCount(leaves);
      const hits = scanSquare(around, probes, (x, y) => cellsOnGrid(lapped, left + x, top + y));
      return hits.length ? { count: hits.length, hits } : NOTHING;
    },
    branch(quadrants) {
      const count = checkMatchCount(quadrants.reduce((sum, part) => sum + part.count, 0));
      return count ? { count, quadrants } : NOTHING;
    },
  });
  return hitsIn(found, 2 ** shape.level);
}

function checkMatchCount(count: number): number {
  if (count > MAX_MATCHES) throw new LimitError("There are more than 2^22 matches, which is the limit.");
  return count;
}

function scanSquare(around: Surroundings, { shared, byForm }: Probes, onGrid: (x: number, y: number) => number): Hit[] {
  const hits: Hit[] = [];
  const scanNode = (node: ShapeNode, left: number, top: number, side: number): void => {
    if (!node) return;
    if (side > LEAF_SIZE) {
      const half = side / 2;
      for (let at = 0; at < 4; at++)
        scanNode(store.child(node, at), left + (at & 1) * half, top + (at >> 1) * half, half);
      return;
    }
    for (let row = 0, y = top; row < LEAF_SIZE; row++, y++) {
      const live = liveRow(node as Bitmap, row);
      const anchors = live && passing(around, shared, left, y, live & onGrid(left, y));
      for (let form = 0; anchors && form < byForm.length; form++) {
        for (let bits = passing(around, byForm[form], left, y, anchors); bits; bits &= bits - 1) {
          checkMatchCount(hits.push([left + lowestBit(bits), y, form]));
        }
      }
    }
  };
  scanNode(around.centre, 0, 0, 2 ** around.level);
  return hits;
}

/** Which of some anchors, among the 32 cells from (x, y), pass all the probes. */
function passing(around: Surroundings, probes: readonly StatedCell[], x: number, y: number, anchors: number): number {
  for (let at = 0; anchors && at < probes.length; at++) {
    const probe = probes[at];
    anchors &= around.cellsWith(probe[2], x + probe[0], y + probe[1]);
  }
  return anchors;
}

function hitsIn(root: Found, rootSide: number): Hit[] {
  const all: Hit[] = [];
  const add = ({ hits = [], quadrants = [] }: Found, left: number, top: number, side: number): void => {
    for (const [x, y, form] of hits) all.push([left + x, top + y, form]);
    const half = side / 2;
    for (const [at, part] of quadrants.entries()) {
      if (part.count) add(part, left + (at & 1) * half, top + (at >> 1) * half, half);
    }
  };
  add(root, -rootSide / 2, -rootSide / 2, rootSide);
  return all;
}
