import { blankBitmap, LEAF_LEVEL, layersFor } from "../../quadtree/bitmap.js";
import { lowered } from "../../quadtree/lower.js";
import { checkLevel, MAX_LEVEL } from "../../quadtree/quadtree.js";
import { asLeaf, type Shape, type ShapeNode, shapeStore } from "../../quadtree/shape.js";
import { translate } from "../../quadtree/translate.js";
import type { FileRule } from "../file-rule.js";
import type { Lines } from "../lines.js";
import { fromGolly, readGeneration } from "../numbers.js";
import type { Pattern } from "../pattern.js";
import { readComments, type Source } from "../source.js";
import { checkNodeCount, FILE_LEAF_LEVEL, FILE_LEAF_SIZE } from "./layout.js";

/** Up to the size of a Shape's leaf, a square is its rows of bits, layer after layer. Above it, it is a branch. */
type Rows = ArrayLike<number>;
type Square = Rows | ShapeNode;

/** The nodes of a file so far, by number. */
type Nodes = { readonly squares: Square[]; readonly levels: number[] };

const GENERATION = /^#G(?![a-z])/i;
const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

export function readMacrocell(source: Source): Pattern {
  const { lines } = source;
  checkWhole(source);
  const comments = lines.marked().filter((line) => !GENERATION.test(line));
  const pattern = readComments(source, comments, { ruleMark: /^#R(?![a-z])/i, keys: ["file"] });
  const nodes: Nodes = { squares: [null], levels: [0] };
  let generation = 0n;
  while (lines.nextFilled()) {
    const { line } = lines;
    if (!"#![".includes(line[0])) addNode(nodes, pattern, lines);
    else if (GENERATION.test(line)) generation = readGeneration(line.slice(2).trim(), lines);
    else if (line.startsWith("#FRAME")) throw lines.error("Golly's timelines are not supported; save one frame.");
    else if (line[0] === "[" && nodes.levels.length > 1) throw lines.unexpected("a node");
    else if (/^\[.*(#[RG](?![a-z])|\*\$)/.test(line)) throw lines.unexpected("a line break after [M2] and its name");
  }
  return { ...pattern, shape: fromGolly(lowered(rootOf(nodes, lines)), pattern.grid), generation };
}

/** Any start of a file may read as a smaller pattern, so ours give their number of nodes on the first line. */
function checkWhole({ text, line, body, lines }: Source): void {
  if (!/[\r\n#]/.test(text)) throw lines.cutShort("it ends on its first line");
  const stated = Number(/\(wasm-life, (\d+) nodes\)/.exec(line)?.[1]);
  const nodes = stated ? (body.match(/^[ \t]*[\d.*$].*/gm) ?? []) : [];
  if (nodes.length < stated) throw lines.cutShort(`it has ${nodes.length} of the ${stated} nodes on its first line`);
  if (!stated || /[\r\n]/.test(body.slice(body.trimEnd().length))) return;
  // With no line break after it, the root's last number could be the start of a longer one.
  const [level, , , , last = ""] = nodes[nodes.length - 1].trim().split(/\s+/);
  const isLonger = (node: string, at: number): boolean =>
    node.trim().startsWith(`${Number(level) - 1} `) && `${at + 1}`.slice(0, -1).startsWith(last);
  if (!last || nodes.some(isLonger)) throw lines.cutShort("it ends within its last node");
}

/** Reads the current line. */
function addNode({ squares, levels }: Nodes, rule: FileRule, lines: Lines): void {
  checkNodeCount(levels.length);
  const fields = BRANCH.exec(lines.line);
  const level = fields ? Number(fields[1]) : FILE_LEAF_LEVEL;
  if (level < 1) throw lines.unexpected("a level of 1 or more");
  checkLevel(level, MAX_LEVEL + 1);
  const quadrants = fields?.slice(2).map((field): Square => {
    const number = Number(field);
    if (level === 1) return readCell(number, rule, lines);
    if (!number || levels[number] === level - 1) return squares[number];
    throw lines.unexpected(`0 or the number of an earlier node of level ${level - 1}`, field);
  });
  squares.push(quadrants ? join(quadrants, level) : readLeaf(lines));
  levels.push(level);
}

function rootOf({ squares, levels }: Nodes, lines: Lines): Shape {
  const last = levels.length - 1;
  const top = levels[last];
  if (levels.findIndex((level) => level >= top) < last) throw lines.cutShort("its last node is not the largest");
  let root = squares[last];
  if (top > LEAF_LEVEL) return { store: shapeStore, root: root as ShapeNode, level: top };
  // A small root becomes the corner of a leaf at the origin, and is then centred.
  for (let level = top + 1; level <= LEAF_LEVEL; level++) root = join([root, null, null, null], level);
  const corner = shapeStore.join(null, null, null, root as ShapeNode);
  const half = (1n << BigInt(top)) / 2n;
  return translate({ store: shapeStore, root: corner, level: LEAF_LEVEL + 1 }, -half, -half);
}

function readLeaf(lines: Lines): Rows {
  const { line } = lines;
  const rows = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let index = 0, x = 0, y = 0; index < line.length; index++) {
    const character = line[index];
    if (character === "$") {
      x = 0;
      y++;
    } else if ((character === "*" || character === ".") && x < FILE_LEAF_SIZE && y < FILE_LEAF_SIZE) {
      rows[y] |= (character === "*" ? 1 : 0) << x++;
    } else throw lines.unexpected("a leaf of up to 8 × 8 cells, or a level and four node numbers");
  }
  return rows;
}

function readCell(state: number, rule: FileRule, lines: Lines): Rows {
  const fault = rule.stateFault(state);
  if (fault) throw lines.error(fault);
  const layers = [];
  for (let layer = 0; layer < layersFor(state + 1); layer++) layers.push((state >> layer) & 1);
  return layers;
}

function join(squares: Square[], level: number): Square {
  if (level > LEAF_LEVEL) return squares.some(Boolean) ? (squares as ShapeNode[]) : null;
  const quadrants = squares as (Rows | null)[];
  const half = 1 << (level - 1);
  const layers = quadrants.reduce((most, part) => Math.max(most, (part?.length ?? 0) / half), 0);
  if (!layers) return null;
  const bitmap = level === LEAF_LEVEL ? blankBitmap(layers) : undefined;
  const rows = bitmap ?? new Array<number>(2 * half * layers).fill(0);
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const part = quadrants[quadrant];
    const left = quadrant & 1 ? half : 0;
    const top = quadrant & 2 ? half : 0;
    // A layer of the result has twice the rows of a layer of the part.
    for (let at = 0; part && at < part.length; at++) rows[at + (at & -half) + top] |= part[at] << left;
  }
  return bitmap ? asLeaf(bitmap) : rows;
}
