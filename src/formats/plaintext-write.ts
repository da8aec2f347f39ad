import { toRect } from "../geometry.js";
import { boundsOf } from "../tree/measure.js";
import { translate } from "../tree/translate.js";
import { cellsOf } from "../tree/walk.js";
import { writeInfo } from "./info.js";
import type { Pattern } from "./pattern.js";
import { checkOutputSize } from "./text.js";

const [DEAD, ALIVE, NEWLINE] = [46, 79, 10];
/** Few enough characters to pass as arguments. */
const PIECE = 4096;

/** Draws the whole of a finite field, or the box of the live cells. An empty plane is one dead cell. */
export function writePlaintext({ shape, grid, info }: Pattern): string {
  const box = grid ? toRect(0, 0, grid.width, grid.height) : (boundsOf(shape) ?? toRect(0, 0, 1, 1));
  const comments = writeInfo(info, ["!Name: ", "!Author: ", "!"]);
  checkOutputSize("plaintext", BigInt(comments.length) + (box.width + 1n) * box.height);
  const pitch = Number(box.width) + 1;
  const picture = new Uint8Array(pitch * Number(box.height)).fill(DEAD);
  for (let end = pitch - 1; end < picture.length; end += pitch) picture[end] = NEWLINE;
  for (const [x, y] of cellsOf(translate(shape, -box.x, -box.y))) picture[y * pitch + x] = ALIVE;
  // Not by TextDecoder, which Jest's jsdom environment lacks.
  let text = comments;
  for (let start = 0; start < picture.length; start += PIECE) {
    text += String.fromCharCode.apply(null, picture.subarray(start, start + PIECE) as never);
  }
  return text;
}
