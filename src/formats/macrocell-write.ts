import { ruleWithGrid } from "../rules/index.js";
import { type ShapeNode, shapeStore } from "../tree/shape.js";
import { translate } from "../tree/translate.js";
import { type Bitmap, LEAF_LEVEL } from "../tree/tree.js";
import { originOf } from "./fields.js";
import { writeInfo } from "./info.js";
import { checkNodeCount, FILE_LEAF_LEVEL, FILE_LEAF_SIZE, ROOT_CENTRE_Y } from "./macrocell.js";
import type { Pattern } from "./pattern.js";
import { checkOutputSize } from "./text.js";

const QUADRANTS = [0, 1, 2, 3];

export function writeMacrocell({ shape, rule, grid, generation, info }: Pattern): string {
  const generationLine = generation ? `#G ${generation}\n` : "";
  const preamble = `[M2] (wasm-life)\n#R ${ruleWithGrid(rule, grid)}\n${generationLine}${writeInfo(info)}`;
  let size = preamble.length;

  // Equal squares have equal lines, so numbering the lines shares them.
  const numbers = new Map<string, number>();
  const numberOf = (line: string): number => {
    const known = numbers.get(line);
    if (known) return known;
    size += line.length;
    checkOutputSize("macrocell", size);
    checkNodeCount(numbers.size + 1);
    return numbers.set(line, numbers.size + 1).size;
  };

  const writeBranch = (level: number, writeQuadrant: (quadrant: number) => number): number => {
    const children = QUADRANTS.map(writeQuadrant);
    return children.some(Boolean) ? numberOf(`${level} ${children.join(" ")}\n`) : 0;
  };

  const rowTexts = Array.from({ length: 2 ** FILE_LEAF_SIZE }, (_, bits) => rowText(bits));
  const writePart = (bitmap: Bitmap, level: number, x: number, y: number): number => {
    if (level > FILE_LEAF_LEVEL) {
      const half = 1 << (level - 1);
      return writeBranch(level, (at) => writePart(bitmap, level - 1, x + (at & 1) * half, y + (at >> 1) * half));
    }
    const rows: string[] = [];
    for (let row = y; row < y + FILE_LEAF_SIZE; row++) rows.push(rowTexts[(bitmap[row] >>> x) & 0xff]);
    while (rows.at(-1) === "$") rows.pop();
    return rows.length ? numberOf(`${rows.join("")}\n`) : 0;
  };

  const written = new Map<ShapeNode, number>([[null, 0]]);
  const writeNode = (node: ShapeNode, level: number): number => {
    const number =
      written.get(node) ??
      (level === LEAF_LEVEL
        ? writePart(shapeStore.bitmap(node), level, 0, 0)
        : writeBranch(level, (quadrant) => writeNode(shapeStore.child(node, quadrant), level - 1)));
    written.set(node, number);
    return number;
  };

  const [x, y] = originOf(grid);
  const { root, level } = translate(shape, -x, -y - ROOT_CENTRE_Y);
  writeNode(root, level);
  return preamble + [...numbers.keys()].join("");
}

function rowText(bits: number): string {
  return bits ? (bits & 1 ? "*" : ".") + rowText(bits >> 1) : "$";
}
