// The leaves of mini's field, which gives its cells only as bytes.
import { type Bitmap, LEAF_SIZE } from "../../quadtree/bitmap.js";
import type { PlacedBitmap } from "../../quadtree/walk.js";
import type { BasicBoard } from "../board.js";

export function* readLeaves(board: BasicBoard): Generator<PlacedBitmap> {
  const { width, height } = board.frame;
  const side = BigInt(LEAF_SIZE);
  for (let y = 0n; y < height; y += side) {
    for (let x = 0n; x < width; x += side) {
      const bitmap = readLeaf(board, x, y);
      if (bitmap) yield { x, y, bitmap };
    }
  }
}

let cells: Uint8Array | undefined;

/** The leaf with this corner, which must be in the field, or null if it is blank. */
export function readLeaf({ engine, frame }: BasicBoard, x: bigint, y: bigint): Bitmap | null {
  const width = Math.min(LEAF_SIZE, Number(frame.width - x));
  const height = Math.min(LEAF_SIZE, Number(frame.height - y));
  const bitmap = new Int32Array(LEAF_SIZE);
  cells ??= new Uint8Array(LEAF_SIZE * LEAF_SIZE);
  engine.read({ x, y, width, height, shift: 0 }, cells);
  for (let at = 0; at < width * height; at++) bitmap[Math.floor(at / width)] |= cells[at] << (at % width);
  return bitmap.some(Boolean) ? bitmap : null;
}
