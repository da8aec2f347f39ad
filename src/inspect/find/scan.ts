// Finding the anchors at which all of a form's probes hold.
import type { Settings } from "../../board/settings.js";
import { LimitError } from "../../errors.js";
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, liveRow, lowestBit } from "../../quadtree/bitmap.js";
import { checkLeafCount } from "../../quadtree/builder.js";
import { leafCountOf } from "../../quadtree/measure.js";
import { bitLength, expand } from "../../quadtree/quadtree.js";
import { type Shape, type ShapeNode, shapeStore as store } from "../../quadtree/shape.js";
import type { Topology } from "../../topology/topology.js";
import { cellsOnGrid, withCopies } from "../edges.js";
import { foldSurroundings, type Surroundings } from "../surroundings.js";
import type { Form } from "./forms.js";
import { meetsItself, type ProbeTree, probesOf, treeOf } from "./probes.js";

/** 2^22. Each takes about 150 bytes. */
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

/** Finds the hits among some cells. */
export type Scan = (cells: Shape) => Hit[];

interface Plan {
  readonly tree: ProbeTree;
  /** How far the probes reach from an anchor. */
  readonly across: number;
  readonly down: number;
  /** Whether the cells above an anchor, and the one to its left, must be dead in every form. */
  readonly isClearAbove: boolean;
}

export function scannerFor(forms: readonly Form[], isolated: boolean, settings: Settings): Scan {
  const { grid } = settings;
  const lists = forms.map((form) => probesOf(form, isolated, settings));
  let [across, down] = [0, 0];
  for (const { dx, dy } of lists.flat()) {
    across = Math.max(across, -dx, dx + LEAF_SIZE - 1);
    down = Math.max(down, Math.abs(dy));
  }
  const isClearAbove = isolated && !forms.some((form) => meetsItself(form, grid));
  const plan = { tree: treeOf(lists), across, down, isClearAbove };
  return (cells) => scan(cells, grid?.wraps ? grid : undefined, plan);
}

/** `torus` is the grid, if that wraps. */
function scan(cells: Shape, torus: Topology | undefined, { tree, across, down, isClearAbove }: Plan): Hit[] {
  // Each square is large enough for every probe to fall in it, or in one beside it.
  const level = Math.max(bitLength(BigInt(Math.max(across, down))), LEAF_LEVEL);
  const shape = expand(torus ? withCopies(cells, torus, across, down) : cells, level);
  const side = 2 ** level;
  let leaves = 0;
  const found = foldSurroundings<Found>(shape, {
    side,
    empty: NOTHING,
    // The copies past the edges hold no anchors.
    usesPosition: !!torus,
    square(around, left, top) {
      leaves += level === LEAF_LEVEL ? 1 : leafCountOf({ ...shape, root: around.centre, level });
      checkLeafCount(leaves);
      const hits: Hit[] = [];
      forEachLeaf(around.centre, 0, 0, side, (bitmap, x, y) => {
        for (let row = 0, above = 0; row < LEAF_SIZE; row++) {
          const live = liveRow(bitmap, row);
          // This rules out most cells at once.
          let anchors = isClearAbove ? live & ~((live << 1) | above | (above << 1) | (above >>> 1)) : live;
          above = live;
          if (torus) anchors &= cellsOnGrid(torus, left + x, top + y + row);
          for (; anchors; anchors &= anchors - 1) follow(tree, around, x + lowestBit(anchors), y + row, hits);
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

/** Takes an anchor down every branch whose probes it passes. */
function follow({ probes, forms, forks }: ProbeTree, around: Surroundings, x: number, y: number, hits: Hit[]): void {
  for (let at = 0; at < probes.length; at++) {
    const { dx, dy, layer, mask, bits } = probes[at];
    if ((around.wordAt(x + dx, y + dy, layer) & mask) !== bits) return;
  }
  for (let at = 0; at < forms.length; at++) checkMatchCount(hits.push({ x, y, form: forms[at] }));
  for (let at = 0; at < forks.length; at++) {
    const branches = forks[at];
    const { dx, dy, layer } = branches[0].probe;
    const word = around.wordAt(x + dx, y + dy, layer);
    for (let index = 0; index < branches.length; index++) {
      const { probe, tree } = branches[index];
      if ((word & probe.mask) === probe.bits) follow(tree, around, x, y, hits);
    }
  }
}

function addHits(all: Hit[], { hits, quadrants }: Found, left: number, top: number, side: number): Hit[] {
  for (const hit of hits) all.push({ x: left + hit.x, y: top + hit.y, form: hit.form });
  const half = side / 2;
  for (let at = 0; at < quadrants.length; at++) {
    if (quadrants[at].count) addHits(all, quadrants[at], at & 1 ? left + half : left, at & 2 ? top + half : top, half);
  }
  return all;
}
