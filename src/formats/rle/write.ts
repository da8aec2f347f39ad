import { sameWords } from "../../hash.js";
import {
  type Bitmap,
  bitCount,
  copyBitmap,
  LEAF_LEVEL,
  LEAF_SIZE,
  layersOf,
  liveRow,
  lowestBit,
  stateAt,
} from "../../quadtree/bitmap.js";
import { MAX_LEAVES } from "../../quadtree/builder.js";
import type { Cells } from "../../quadtree/cells.js";
import { leafCountOf, sumOver } from "../../quadtree/measure.js";
import { ruleWithGrid } from "../../rules/index.js";
import type { Rect } from "../../types.js";
import { writeInfo } from "../info.js";
import { MAX_SPAN, originOf } from "../numbers.js";
import type { HeldPattern } from "../pattern.js";
import { stateTags } from "../state-letters.js";
import { checkOutputSize, MAX_TEXT, tooLargeFor } from "../text.js";
import { ItemWriter } from "./items.js";

/** Equal leaves side by side, from x to `end`, counted from the corner of the box. */
interface Stretch {
  readonly x: number;
  readonly y: number;
  end: number;
  readonly bitmap: Bitmap;
}

export function writeRLE({ cells, rule, grid, generation, info }: HeldPattern): string {
  const box = cells.bounds();
  const [originX, originY] = originOf(grid);
  const hasPosition = box && (grid || box.x || box.y);
  const position = hasPosition ? ` Pos=${box.x - originX},${box.y - originY}` : "";
  const extension = position + (generation ? ` Gen=${generation}` : "");
  const header = `x = ${box?.width ?? 0}, y = ${box?.height ?? 0}, rule = ${ruleWithGrid(rule, grid)}\n`;
  const items = new ItemWriter((extension && `#CXRLE${extension}\n`) + writeInfo(info, "#C") + header);
  if (box) {
    checkSize(cells, box);
    writeCells(stretchesOf(cells, box), stateTags(rule.states), items);
  }
  // A rule file follows the cells, as in Golly 5.
  return items.finish() + (rule.source ? `\n${rule.source}` : "");
}

/** Refuses what is sure to be too large, before anything is stored. */
function checkSize(cells: Cells, { width, height }: Rect<bigint>): void {
  if (width > MAX_SPAN || height > MAX_SPAN) {
    throw tooLargeFor("RLE", `spans ${width} × ${height} cells; the limit is 2^52 a side`);
  }
  // A row's first item may lie outside the box, and each line of 70 characters ends in a break.
  const checkLength = (items: bigint): void => checkOutputSize("RLE", ((items - 3n * height) * 71n) / 70n);
  const tree = cells.quadtree?.();
  if (tree) {
    checkLeaves(leafCountOf(tree));
    checkLength(sumOver(tree, LEAF_LEVEL, (leaf) => leastLength(tree.store.bitmap(leaf))));
  } else if (width * height > MAX_TEXT && cells.population() > MAX_TEXT / 4) {
    let length = 0;
    for (const { bitmap } of cells.leaves()) {
      length += leastLength(bitmap);
      checkLength(BigInt(length));
    }
  }
}

function checkLeaves(count: number): void {
  if (count > MAX_LEAVES) throw tooLargeFor("RLE", `covers ${count} squares of 32 × 32; the limit is ${MAX_LEAVES}`);
}

/** The cells of a row whose state is not that of the cell before. */
function changesIn(bitmap: Bitmap, y: number): number {
  let changes = 0;
  for (let at = y; at < bitmap.length; at += LEAF_SIZE) changes |= bitmap[at] ^ (bitmap[at] << 1);
  return changes & ~1;
}

/** Each change ends an item: a tag, a digit if it is 2 or more cells long, and another if 10 or more. */
function leastLength(bitmap: Bitmap): number {
  let length = 0;
  for (let y = 0; y < LEAF_SIZE; y++) {
    const changes = changesIn(bitmap, y);
    // The leaf's first cell may be a change too.
    const starts = changes | 1;
    const within2 = (starts << 1) | (starts << 2);
    const within4 = within2 | (within2 << 2);
    const within9 = within4 | (within4 << 4) | (starts << 9);
    length += bitCount(changes) + bitCount(changes & ~(starts << 1)) + bitCount(changes & ~within9);
  }
  return length;
}

/** The leaves, in reading order. */
function stretchesOf(cells: Cells, box: Rect<bigint>): Stretch[] {
  const stretches: Stretch[] = [];
  let count = 0;
  for (const leaf of cells.leaves()) {
    checkLeaves(++count);
    const { bitmap } = leaf;
    const x = Number(leaf.x - box.x);
    const y = Number(leaf.y - box.y);
    const last = stretches.at(-1);
    const isNext = last?.end === x && last.y === y && last.bitmap.length === bitmap.length;
    if (isNext && sameWords(last.bitmap, bitmap)) last.end += LEAF_SIZE;
    else stretches.push({ x, y, end: x + LEAF_SIZE, bitmap: copyBitmap(bitmap, layersOf(bitmap)) });
  }
  return stretches.sort((one, other) => one.y - other.y || one.x - other.x);
}

function writeCells(stretches: Stretch[], tags: string[], items: ItemWriter): void {
  let [lastX, lastY] = [0, 0];
  const writeRow = ({ x: left, y, end: right, bitmap }: Stretch, row: number): void => {
    const live = liveRow(bitmap, row);
    if (!live) return;
    if (y + row > lastY) lastX = 0;
    items.add(y + row - lastY, "$");
    lastY = y + row;
    const changes = changesIn(bitmap, row);
    for (let x = left; x < right; x += LEAF_SIZE) {
      for (let bits = live; bits; ) {
        const start = lowestBit(bits);
        const later = changes & (-2 << start);
        const end = later ? lowestBit(later) : LEAF_SIZE;
        items.add(x + start - lastX, tags[0]);
        items.add(end - start, tags[stateAt(bitmap, start, row)]);
        lastX = x + end;
        bits &= -(later & -later);
      }
    }
  };

  for (let first = 0, next = 0; first < stretches.length; first = next) {
    while (stretches[next]?.y === stretches[first].y) next++;
    for (let row = 0; row < LEAF_SIZE; row++) for (let at = first; at < next; at++) writeRow(stretches[at], row);
  }
}
