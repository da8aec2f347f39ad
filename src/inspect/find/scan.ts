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
import { type Probe, type ProbeTree, treeOf } from "./probes.js";

/** Each takes about 150 bytes. */
const MAX_MATCHES = 4_194_304;

/** An anchor, and the index of the form that starts there. */
export interface Hit {
  readonly x: number;
  readonly y: number;
  readonly form: number;
}

type Visitor = (bitmap: Bitmap, x: number, y: number) => void;

/** The hits in a square, from its corner, or else those of its quadrants. A square that recurs is shared. */
interface Found {
  readonly count: number;
  readonly hits: readonly Hit[];
  readonly quadrants: readonly Found[];
}

const NOTHING: Found = { count: 0, hits: [], quadrants: [] };

/** There is a list of probes for each form. */
export function scan(cells: Shape, grid: Topology | undefined, lists: readonly Probe[][]): Hit[] {
  const tree = treeOf(lists);
  const [across, down] = (["dx", "dy"] as const).map((axis) =>
    lists.reduce((most, list) => list.reduce((far, probe) => Math.max(far, Math.abs(probe[axis])), most), 0),
  );
  // Each square is large enough for every probe to fall in it, or in one beside it.
  const level = Math.max(bitLength(BigInt(Math.max(across, down))), LEAF_LEVEL);
  const shape = expand(grid?.wraps ? withLaps(cells, grid, across, down) : cells, level);
  // The copies past the edges hold no anchors, so there a square's place matters.
  const lapped = grid?.wraps ? grid : undefined;
  const side = 2 ** level;
  let leaves = 0;
  const found = foldSurroundings<Found>(lapped ? { ...shape, isUnshared: true } : shape, {
    side,
    empty: NOTHING,
    square(around, left, top) {
      leaves += level === LEAF_LEVEL ? 1 : leafCountOf({ ...shape, root: around.centre, level });
      checkLeafCount(leaves);
      const hits: Hit[] = [];
      forEachLeaf(around.centre, 0, 0, side, (bitmap, x, y) => {
        for (let row = 0; row < LEAF_SIZE; row++) {
          const anchors = liveRow(bitmap, row);
          if (anchors) follow(tree, around, x, y + row, anchors & cellsOnGrid(lapped, left + x, top + y + row), hits);
        }
      });
      return hits.length ? { count: hits.length, hits, quadrants: [] } : NOTHING;
    },
    branch(quadrants) {
      const count = checkMatchCount(quadrants.reduce((sum, part) => sum + part.count, 0));
      return count ? { count, hits: [], quadrants } : NOTHING;
    },
  });
  const half = 2 ** (shape.level - 1);
  return addHits([], found, -half, -half, 2 * half);
}

function checkMatchCount(count: number): number {
  if (count > MAX_MATCHES) throw new LimitError("There are more than 2^22 matches, which is the limit.");
  return count;
}

function forEachLeaf(node: ShapeNode, x: number, y: number, side: number, visit: Visitor): void {
  if (node && side === LEAF_SIZE) visit(store.bitmap(node), x, y);
  const half = side / 2;
  for (let at = 0; node && half >= LEAF_SIZE && at < 4; at++) {
    forEachLeaf(store.child(node, at), at & 1 ? x + half : x, at & 2 ? y + half : y, half, visit);
  }
}

/** Takes some anchors, among the 32 cells from (x, y), down the tree for as long as any passes. */
function follow(tree: ProbeTree, around: Surroundings, x: number, y: number, anchors: number, hits: Hit[]): void {
  const { probes, forms, branches } = tree;
  for (let at = 0; at < probes.length; at++) {
    const { dx, dy, state } = probes[at];
    anchors &= around.cellsWith(state, x + dx, y + dy);
    if (!anchors) return;
  }
  for (const form of forms) {
    for (let bits = anchors; bits; bits &= bits - 1) checkMatchCount(hits.push({ x: x + lowestBit(bits), y, form }));
  }
  for (const branch of branches) follow(branch, around, x, y, anchors, hits);
}

function addHits(all: Hit[], { hits, quadrants }: Found, left: number, top: number, side: number): Hit[] {
  for (const { x, y, form } of hits) all.push({ x: left + x, y: top + y, form });
  const half = side / 2;
  for (let at = 0; at < quadrants.length; at++) {
    addHits(all, quadrants[at], at & 1 ? left + half : left, at & 2 ? top + half : top, half);
  }
  return all;
}
