import type { Life } from "wasm-life";
import { type Bitmap, copyBitmap, LEAF_SIZE, layersOf } from "../../../src/quadtree/bitmap.js";
import { fold } from "../../../src/quadtree/fold.js";
import { trim } from "../../../src/quadtree/quadtree.js";
import { asLeaf, type Shape, type ShapeNode, shapeStore } from "../../../src/quadtree/shape.js";
import { oddCells } from "../../../src/quadtree/states.js";
import { parseRule } from "../../../src/rules/index.js";
import { refusing } from "../refusals.js";
import { cellsOf, withCells } from "./cells.js";
import { regridded } from "./off-seams.js";
import { withRuleFiles } from "./rule-files.js";
import { ruleOf } from "./rule-of.js";

const TOO_LARGE = "The rule, or the field that it names, is too large for the playground.";

/** The same board under another rule, without the cells whose state that rule lacks. */
export function withRule(life: Life, text: string): Promise<Life> {
  return refusing({ limit: TOO_LARGE }, () =>
    withRuleFiles((options) => {
      const { rule, grid } = parseRule(text, options);
      const change = (board: Life): Life => {
        if (rule.states >= life.states) return board.clone({ rule: text, ...options });
        const cells = cellsOf(board);
        // Under History and Super, the cells of odd states are the live ones.
        const kept = rule.states === 2 && ruleOf(life).base ? oddCells(cells) : cellsBelow(cells, rule.states);
        return withCells(board, kept, { rule: text, ...options });
      };
      return grid ? regridded(life, grid, change) : change(life);
    }),
  );
}

function cellsBelow(cells: Shape, states: number): Shape {
  const root = fold<ShapeNode, ShapeNode>(cells, {
    empty: null,
    leaf: (leaf) => leafBelow(shapeStore.bitmap(leaf), states),
    branch: shapeStore.join,
  });
  return trim({ ...cells, root });
}

function leafBelow(bitmap: Bitmap, states: number): ShapeNode {
  const layers = layersOf(bitmap);
  if (states >> layers) return bitmap;
  const kept = copyBitmap(bitmap, layers);
  for (let y = 0; y < LEAF_SIZE; y++) {
    // Compares a row of states with the limit, from the lowest bit up. A higher bit that differs overrules the rest.
    let isBelow = 0;
    for (let layer = 0; layer < layers; layer++) {
      const zeros = ~bitmap[layer * LEAF_SIZE + y];
      isBelow = (states >> layer) & 1 ? isBelow | zeros : isBelow & zeros;
    }
    for (let at = y; at < kept.length; at += LEAF_SIZE) kept[at] &= isBelow;
  }
  return asLeaf(kept);
}
