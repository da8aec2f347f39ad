// Writes the layout that layout.ts describes.
import { LimitError } from "../../errors.js";
import { type Bitmap, LEAF_SIZE } from "../../quadtree/bitmap.js";
import { folder } from "../../quadtree/fold.js";
import type { Quadtree } from "../../quadtree/quadtree.js";
import type { PlacedBitmap } from "../../quadtree/walk.js";
import type { BasicBoard, Board } from "../board.js";
import { readLeaves } from "../mini/leaves.js";
import { FORMAT, MAX_NODES, QUADRANT_LETTERS, type SavedBoard, VERSION } from "./layout.js";

const QUADRANTS = [0, 1, 2, 3];
const LONGEST_GAP = 256;

export function saveBoard(board: Board): SavedBoard {
  const nodes = new NodeList();
  const tree = board.engine.quadtree?.();
  return saved(
    board,
    nodes.finish(tree?.root ? linksOfTree(tree, nodes) : linksOfLeaves(board.engine.leaves(), nodes)),
  );
}

/** For the two-state field of `wasm-life/mini`, which gives its cells only as bytes. */
export function saveBasicField(board: BasicBoard): SavedBoard {
  const nodes = new NodeList();
  return saved(board, nodes.finish(linksOfLeaves(readLeaves(board), nodes)));
}

function saved({ settings: { rule, grid }, generation, info }: BasicBoard, cells: string[]): SavedBoard {
  return {
    format: FORMAT,
    version: VERSION,
    rule: rule.source ?? rule.name,
    grid: grid?.suffix ?? "",
    generation: String(generation),
    info: {
      ...(info.name && { name: String(info.name) }),
      ...(info.author && { author: String(info.author) }),
      comments: Array.from(info.comments, String),
    },
    cells,
  };
}

/** Numbers the distinct nodes as they come. */
class NodeList {
  readonly #links = new Map<string, string>();

  /** The link to a leaf or a fork. */
  add(text: string): string {
    let link = this.#links.get(text);
    if (link === undefined) {
      if (this.#links.size + 1 >= MAX_NODES) {
        throw new LimitError(`The board has more than ${MAX_NODES} distinct squares, which is the limit for JSON.`);
      }
      link = String(this.#links.size);
      this.#links.set(text, link);
    }
    return link;
  }

  /** The link to a square, from the links to its quadrants. */
  join(links: string[]): string {
    const first = links.findIndex(Boolean);
    if (first < 0) return "";
    return first === links.findLastIndex(Boolean) ? QUADRANT_LETTERS[first] + links[first] : this.add(links.join());
  }

  finish(root: string[]): string[] {
    if (!root.some(Boolean)) return [];
    // The root halves for as long as each quadrant's cells lie in its corner at the origin.
    while (root.every((link, quadrant) => !link || link[0] === QUADRANT_LETTERS[3 - quadrant])) {
      root = root.map((link) => link.slice(1));
    }
    return [...this.#links.keys(), root.join()];
  }
}

function linksOfTree<N>(tree: Quadtree<N>, nodes: NodeList): string[] {
  const { store, root, level } = tree;
  const linkOf = folder<N, string>(tree, {
    empty: "",
    leaf: (leaf) => nodes.add(leafText(store.bitmap(leaf))),
    branch: (nw, ne, sw, se) => nodes.join([nw, ne, sw, se]),
  });
  return QUADRANTS.map((quadrant) => linkOf(store.child(root, quadrant), level - 1));
}

/** A leaf's place counts leaves. No engine but HashLife, which has a tree, holds cells too far out for numbers. */
interface Leaf {
  readonly column: number;
  readonly row: number;
  readonly text: string;
}

/** Sorts leaves into quadrants again and again, so that no tree has to be built. */
function linksOfLeaves(bitmaps: Iterable<PlacedBitmap>, nodes: NodeList): string[] {
  const all: Leaf[] = [];
  let reach = 1;
  for (const { x, y, bitmap } of bitmaps) {
    const [column, row] = [Number(x) / LEAF_SIZE, Number(y) / LEAF_SIZE];
    while (Math.max(Math.abs(column), Math.abs(row)) >= reach) reach *= 2;
    all.push({ column, row, text: leafText(bitmap) });
  }
  const split = (first: number, end: number, left: number, top: number, half: number): string[] => {
    const middle = partition(all, first, end, true, top + half);
    const cuts = [first, partition(all, first, middle, false, left + half), middle];
    cuts.push(partition(all, middle, end, false, left + half), end);
    const links = ["", "", "", ""];
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const from = cuts[quadrant];
      const to = cuts[quadrant + 1];
      if (from === to) continue;
      links[quadrant] =
        half === 1
          ? nodes.add(all[from].text)
          : nodes.join(split(from, to, left + (quadrant & 1) * half, top + (quadrant >> 1) * half, half / 2));
    }
    return links;
  };
  return split(0, all.length, -reach, -reach, reach);
}

/** Moves the leaves of a range that lie before a row or a column to its front, and returns where the others begin. */
function partition(leaves: Leaf[], first: number, end: number, isRow: boolean, line: number): number {
  for (let at = first; at < end; at++) {
    const leaf = leaves[at];
    if ((isRow ? leaf.row : leaf.column) >= line) continue;
    leaves[at] = leaves[first];
    leaves[first++] = leaf;
  }
  return first;
}

function leafText({ buffer, byteOffset, byteLength }: Bitmap): string {
  const codes: string = Reflect.apply(String.fromCharCode, null, new Uint8Array(buffer, byteOffset, byteLength));
  return btoa(codes.replace(/\0+/g, (zeros, at) => (at + zeros.length < byteLength ? gapText(zeros.length) : "")));
}

function gapText(zeros: number): string {
  const text = String.fromCharCode(0, Math.min(zeros, LONGEST_GAP) - 1);
  return zeros > LONGEST_GAP ? text + gapText(zeros - LONGEST_GAP) : text;
}
