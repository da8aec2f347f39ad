import { type Bitmap, LEAF_LEVEL, liveRow, stateAt } from "../../quadtree/bitmap.js";
import { fold } from "../../quadtree/fold.js";
import { translate } from "../../quadtree/translate.js";
import { type Rule, ruleWithGrid } from "../../rules/index.js";
import { writeInfo } from "../info.js";
import { originOf } from "../numbers.js";
import type { HeldPattern } from "../pattern.js";
import { checkOutputSize } from "../text.js";
import { checkNodeCount, FILE_LEAF_LEVEL, FILE_LEAF_SIZE, ROOT_CENTRE_Y } from "./layout.js";

export function writeMacrocell({ cells, rule, grid, generation, info }: HeldPattern): string {
  const generationLine = generation ? `#G ${generation}\n` : "";
  const preamble = `#R ${ruleWithGrid(rule, grid)}\n${generationLine}${writeInfo(info, "#C", { file: rule.source })}`;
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

  const branch = (nw: number, ne: number, sw: number, se: number, level: number): number =>
    nw || ne || sw || se ? numberOf(`${level} ${nw} ${ne} ${sw} ${se}\n`) : 0;

  const hasStates = needsStateLeaves(rule);
  const rowTexts = Array.from({ length: 2 ** FILE_LEAF_SIZE }, (_, bits) => rowText(bits));
  const writePart = (bitmap: Bitmap, level: number, x: number, y: number): number => {
    if (!level) return stateAt(bitmap, x, y);
    const side = 1 << level;
    const columns = (-1 >>> (32 - side)) << x;
    let bottom = y + side;
    while (bottom > y && !(liveRow(bitmap, bottom - 1) & columns)) bottom--;
    if (bottom === y) return 0;
    if (hasStates || level > FILE_LEAF_LEVEL) {
      const part = (right: number, down: number): number => writePart(bitmap, level - 1, x + right, y + down);
      return branch(part(0, 0), part(side / 2, 0), part(0, side / 2), part(side / 2, side / 2), level);
    }
    const rows: string[] = [];
    for (let row = y; row < bottom; row++) rows.push(rowTexts[(bitmap[row] & columns) >>> x]);
    return numberOf(`${rows.join("")}\n`);
  };

  const [x, y] = originOf(grid);
  const shape = translate(cells.shape(), -x, -y - ROOT_CENTRE_Y);
  fold(shape, { empty: 0, leaf: (leaf) => writePart(shape.store.bitmap(leaf), LEAF_LEVEL, 0, 0), branch });
  const text = `[M2] (wasm-life, ${numbers.size} nodes)\n${preamble}${[...numbers.keys()].join("")}`;
  checkOutputSize("macrocell", text.length);
  return text;
}

/** Golly reads no 8 × 8 leaves under a rule file or a Generations rule, even one of two states such as 23/3/2. */
function needsStateLeaves({ states, family }: Rule): boolean {
  return states > 2 || family === "generations" || family === "file";
}

function rowText(bits: number): string {
  return bits ? (bits & 1 ? "*" : ".") + rowText(bits >> 1) : "$";
}
