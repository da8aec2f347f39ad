import { ruleWithGrid } from "../rules/index.js";
import { MAX_LEAVES } from "../tree/builder.js";
import { boundsOf, leafCountOf, lowestBit, populationOf } from "../tree/measure.js";
import { type Shape, type ShapeNode, shapeStore } from "../tree/shape.js";
import { type Bitmap, LEAF_SIZE } from "../tree/tree.js";
import { leavesOf } from "../tree/walk.js";
import type { Rect } from "../types.js";
import { MAX_SPAN, originOf } from "./fields.js";
import { writeInfo } from "./info.js";
import type { Pattern } from "./pattern.js";
import { checkOutputSize, tooLargeFor } from "./text.js";

const LINE_LENGTH = 70;

interface Leaf {
  readonly x: number;
  readonly bitmap: Bitmap;
}

export function writeRLE({ shape, rule, grid, generation, info }: Pattern): string {
  const box = boundsOf(shape);
  const [originX, originY] = originOf(grid);
  const hasPosition = box && (grid || box.x || box.y);
  const position = hasPosition ? ` Pos=${box.x - originX},${box.y - originY}` : "";
  const extension = position + (generation ? ` Gen=${generation}` : "");
  const header = `x = ${box?.width ?? 0}, y = ${box?.height ?? 0}, rule = ${ruleWithGrid(rule, grid)}\n`;
  const items = new ItemWriter((extension && `#CXRLE${extension}\n`) + writeInfo(info) + header);
  if (box) {
    checkSize(shape, box);
    writeCells(shape, box, items);
  }
  return items.finish();
}

/** Refuses what is sure to be too large, without expanding it. */
function checkSize(shape: Shape, { width, height }: Rect<bigint>): void {
  if (width > MAX_SPAN || height > MAX_SPAN) {
    throw tooLargeFor("RLE", `spans ${width} × ${height} cells; the limit is 2^52 a side`);
  }
  const leaves = leafCountOf(shape);
  if (leaves > MAX_LEAVES) throw tooLargeFor("RLE", `covers ${leaves} blocks of 32 × 32; the limit is ${MAX_LEAVES}`);
  // Each change between dead and alive starts an item, which takes a character or more.
  const changesIn = (leaf: ShapeNode): Bitmap => shapeStore.bitmap(leaf).map((row) => (row ^ (row << 1)) & ~1);
  checkOutputSize("RLE", populationOf({ ...shape, store: { ...shapeStore, bitmap: changesIn } }));
}

function writeCells(shape: Shape, box: Rect<bigint>, items: ItemWriter): void {
  // The walk meets the leaves of any one band from left to right.
  const bands = new Map<number, Leaf[]>();
  for (const { x, y, bitmap } of leavesOf(shape)) {
    const top = Number(y - box.y);
    if (!bands.has(top)) bands.set(top, []);
    bands.get(top)?.push({ x: Number(x - box.x), bitmap });
  }
  let lastY = 0;
  for (const [top, leaves] of [...bands].sort((one, other) => one[0] - other[0])) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      let lastX = 0;
      for (const { x, bitmap } of leaves) {
        for (let bits = bitmap[row]; bits; ) {
          // Adding its lowest bit carries through the first run, and clears it.
          const carried = (bits + (bits & -bits)) | 0;
          const start = x + lowestBit(bits);
          const end = x + (carried ? lowestBit(carried) : LEAF_SIZE);
          items.add(top + row - lastY, "$");
          items.add(start - lastX, "b");
          items.add(end - start, "o");
          lastX = end;
          lastY = top + row;
          bits &= carried;
        }
      }
    }
  }
}

/** Joins runs of the same tag into items, and items into lines. */
class ItemWriter {
  readonly #lines: string[];
  #size: number;
  #line: string[] = [];
  #lineLength = 0;
  #count = 0;
  #tag = "";

  constructor(preamble: string) {
    this.#lines = [preamble];
    this.#size = preamble.length;
  }

  add(count: number, tag: string): void {
    if (!count) return;
    if (tag !== this.#tag) this.#endItem();
    this.#tag = tag;
    this.#count += count;
  }

  finish(): string {
    this.add(1, "!");
    this.#endItem();
    this.#endLine();
    return this.#lines.join("");
  }

  #endItem(): void {
    const item = this.#count > 1 ? this.#count + this.#tag : this.#tag;
    if (this.#lineLength + item.length > LINE_LENGTH) this.#endLine();
    this.#line.push(item);
    this.#lineLength += item.length;
    this.#count = 0;
  }

  #endLine(): void {
    this.#size += this.#lineLength + 1;
    checkOutputSize("RLE", this.#size);
    this.#line.push("\n");
    this.#lines.push(this.#line.join(""));
    this.#line = [];
    this.#lineLength = 0;
  }
}
