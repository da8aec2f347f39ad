import { toRect } from "../../geometry.js";
import { LEAF_SIZE, lowestBit } from "../../quadtree/bitmap.js";
import { ruleWithGrid } from "../../rules/index.js";
import { onLattice } from "../../rules/rule.js";
import { frameOf } from "../../topology/frame.js";
import { writeInfo } from "../info.js";
import type { HeldPattern } from "../pattern.js";
import { checkOutputSize, PIECE } from "../text.js";

const DEAD = 46;
const ALIVE = 79;
const NEWLINE = 10;

/** Draws a pattern of two states. With a header, the file holds all of it. */
export function writePlaintext({ cells, rule, grid, generation, info }: HeldPattern, hasHeader: boolean): string {
  // Along an endless axis, an empty pattern is drawn as one dead cell.
  const box = onLattice(frameOf(grid, (grid?.isFinite ? null : cells.bounds()) ?? toRect(0, 0, 1, 1)), rule);
  const header = { rule: ruleWithGrid(rule, grid), position: `${box.x},${box.y}`, generation: `${generation}` };
  const comments = writeInfo(info, "!", hasHeader ? { ...header, file: rule.source } : {});
  checkOutputSize("plaintext", BigInt(comments.length) + (box.width + 1n) * box.height);
  const pitch = Number(box.width) + 1;
  const picture = new Uint8Array(pitch * Number(box.height)).fill(DEAD);
  for (let end = pitch - 1; end < picture.length; end += pitch) picture[end] = NEWLINE;
  for (const { x, y, bitmap } of cells.leaves()) {
    const corner = Number(y - box.y) * pitch + Number(x - box.x);
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (let bits = bitmap[row]; bits; bits &= bits - 1) picture[corner + row * pitch + lowestBit(bits)] = ALIVE;
    }
  }
  // Not by TextDecoder, which Jest's jsdom environment lacks.
  let text = comments;
  for (let start = 0; start < picture.length; start += PIECE) {
    text += String.fromCharCode.apply(null, picture.subarray(start, start + PIECE) as never);
  }
  return text;
}
