// Reads the layout that layout.ts describes, trusting none of it.

import { mismatch } from "../../arguments.js";
import { LimitError } from "../../errors.js";
import { errorOf } from "../../faults.js";
import type { Pattern } from "../../formats/pattern.js";
import { MAX_BITS } from "../../limits.js";
import { type Bitmap, blankBitmap, isBlank, LEAF_LEVEL, layersFor } from "../../quadtree/bitmap.js";
import { checkLevel } from "../../quadtree/quadtree.js";
import { EMPTY_SHAPE, type Shape, type ShapeNode, shapeStore } from "../../quadtree/shape.js";
import { parseRule, type Rule } from "../../rules/index.js";
import { parseSuffix } from "../../topology/index.js";
import type { PatternInfo } from "../../types.js";
import { checkStates } from "../fit.js";
import { FORMAT, MAX_NODES, QUADRANT_LETTERS, type SavedBoard, VERSION } from "./layout.js";

/** Reads the result of `toJSON`, or a `Life` or its structured clone, which hold that in their one property. */
export function readSaved(data: unknown): Pattern {
  const saved: Partial<Record<keyof SavedBoard, unknown>> = Object(Object(data)[FORMAT] ?? data);
  if (saved.format !== FORMAT) {
    const advice = typeof data === "string" ? "; pass text through JSON.parse first" : "";
    const { message } = mismatch("data", data, `the result of toJSON, or a structured clone of a Life${advice}`);
    throw errorOf(TypeError, { message, problem: "This JSON is not a saved board." });
  }
  const { version, cells } = saved;
  if (version !== VERSION) {
    throw errorOf(RangeError, mismatch("data.version", version, `${VERSION}; a later release may have saved it`));
  }
  const { rule } = parseRule(textOf("rule", saved.rule));
  const grid = parseSuffix(textOf("grid", saved.grid));
  const generation = textOf("generation", saved.generation);
  if (!/^\d+$/.test(generation) || generation.length > MAX_BITS) throw damaged("generation", generation, "a count");
  return { rule, grid, generation: BigInt(generation), info: infoOf(saved.info), shape: shapeOf(cells, rule) };
}

function damaged(key: string, value: unknown, expected: string): TypeError {
  return new TypeError(`The saved board is damaged: ${mismatch(`data.${key}`, value, expected).message}`);
}

function textOf(key: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw damaged(key, value, "a string");
}

function listOf(key: string, value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw damaged(key, value, "an array");
}

function infoOf(value: unknown): PatternInfo {
  const saved = Object(value);
  const comments = Array.from(listOf("info.comments", saved.comments), (line) => textOf("info.comments[]", line));
  const info: PatternInfo = { comments };
  for (const key of ["name", "author"] as const) {
    if (saved[key] !== undefined) info[key] = textOf(`info.${key}`, saved[key]);
  }
  return info;
}

interface Square {
  readonly root: ShapeNode;
  readonly level: number;
  /** How many leaves it would have if none were shared. */
  readonly leaves: number;
}

function shapeOf(cells: unknown, rule: Rule): Shape {
  const texts = listOf("cells", cells);
  if (texts.length > MAX_NODES)
    throw errorOf(LimitError, mismatch("data.cells.length", texts.length, `${MAX_NODES} at most`));
  const layers = layersFor(rule.states);
  const squares: Square[] = [];
  for (const text of texts) {
    const isRoot = squares.length === texts.length - 1;
    const square =
      typeof text === "string" && (isRoot || text.includes(",") ? readFork(text, squares) : readLeaf(text, layers));
    if (!square) throw damaged(`cells[${squares.length}]`, text, "a square of cells");
    squares.push(square);
  }
  const top = squares.at(-1);
  if (!top) return EMPTY_SHAPE;
  // Where little is shared, walking every node is far cheaper than remembering which have been seen.
  const shape = { store: shapeStore, root: top.root, level: top.level, isUnshared: top.leaves <= 4 * squares.length };
  checkStates(shape, 2 ** layers, rule);
  return shape;
}

function readFork(text: string, earlier: Square[]): Square | undefined {
  const links = text.split(",", 5);
  const quadrants = links.map((link) => (link ? readLink(link, earlier) : null));
  const level = quadrants.find(Boolean)?.level;
  if (links.length !== 4 || !level || quadrants.some((one) => one !== null && one?.level !== level)) return undefined;
  checkLevel(level + 1);
  const leaves = quadrants.reduce((sum, square) => sum + (square?.leaves ?? 0), 0);
  return { root: quadrants.map((square) => square?.root ?? null), level: level + 1, leaves };
}

function readLink(link: string, earlier: Square[]): Square | undefined {
  const [, path, index] = /^([a-d]*)(\d+)$/.exec(link) ?? [];
  const square = earlier[Number(index)];
  if (!square) return undefined;
  checkLevel(square.level + path.length);
  let { root } = square;
  for (let at = path.length - 1; at >= 0; at--) {
    const branch: ShapeNode[] = [null, null, null, null];
    branch[QUADRANT_LETTERS.indexOf(path[at])] = root;
    root = branch;
  }
  return { root, level: square.level + path.length, leaves: square.leaves };
}

function readLeaf(text: string, layers: number): Square | undefined {
  let codes: string;
  try {
    codes = atob(text);
  } catch {
    return undefined;
  }
  const bitmap: Bitmap = blankBitmap(layers);
  let at = 0;
  for (let index = 0; index < codes.length; index++, at++) {
    const byte = codes.charCodeAt(index);
    if (byte) bitmap[at >> 2] |= byte << (8 * (at & 3));
    else if (++index < codes.length) at += codes.charCodeAt(index);
    else return undefined;
  }
  return at > 4 * bitmap.length || isBlank(bitmap) ? undefined : { root: bitmap, level: LEAF_LEVEL, leaves: 1 };
}
