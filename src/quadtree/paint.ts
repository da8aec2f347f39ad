// Drawing a tree as a byte per cell, which is its state, or per block of cells, which is 1 if any of them is live.
import { type Bitmap, LEAF_LEVEL, LEAF_SIZE, liveRow, lowestBit, stateAt } from "./bitmap.js";
import type { Quadtree } from "./quadtree.js";

/** A rectangle of blocks, each 2^shift cells on a side. Its position and size count blocks. */
export interface Viewport {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: number;
  readonly height: number;
  readonly shift: number;
}

/** Marks the blocks that hold a live cell of a bitmap, whose top-left cell is in block (left, top) of the output. */
export function paintBitmap(bitmap: Bitmap, left: number, top: number, viewport: Viewport, out: Uint8Array): void {
  const { width, height } = viewport;
  const shift = Math.min(viewport.shift, LEAF_LEVEL);
  const blockSize = 1 << shift;
  const hasStates = !shift && bitmap.length > LEAF_SIZE;
  for (let row = 0, y = top; row < LEAF_SIZE; y++) {
    let bits = 0;
    for (const end = row + blockSize; row < end; row++) bits |= liveRow(bitmap, row);
    while (bits && y >= 0 && y < height) {
      const block = lowestBit(bits) >> shift;
      const x = left + block;
      if (x >= 0 && x < width) out[y * width + x] = hasStates ? stateAt(bitmap, block, row - 1) : 1;
      bits &= -2 << ((block + 1) * blockSize - 1);
    }
  }
}

/** Nodes this many levels above a block, or fewer, are placed with plain numbers. */
const NUMBER_LEVELS = 40;

/** Marks the blocks that hold a live cell. It descends no lower than a block, so its cost follows the output. */
export function paintQuadtree<N>({ store, root, level: top }: Quadtree<N>, viewport: Viewport, out: Uint8Array): void {
  const { width, height, shift } = viewport;

  const paintNear = (node: N, level: number, x: number, y: number, side: number): void => {
    if (!node || x >= width || y >= height || x + side <= 0 || y + side <= 0) return;
    if (level <= shift) out[y * width + x] = 1;
    else if (level === LEAF_LEVEL) paintBitmap(store.bitmap(node), x, y, viewport, out);
    else {
      const half = side / 2;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        paintNear(store.child(node, quadrant), level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half, half);
      }
    }
  };

  /** (x, y) is the node's centre. */
  const paintQuadrants = (node: N, level: number, x: bigint, y: bigint): void => {
    const levels = Math.max(level - 1 - shift, 0);
    const side = 1n << BigInt(levels);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = store.child(node, quadrant);
      const left = quadrant & 1 ? x : x - side;
      const above = quadrant & 2 ? y : y - side;
      if (!child || left >= width || above >= height || left + side <= 0n || above + side <= 0n) continue;
      if (levels <= NUMBER_LEVELS) paintNear(child, level - 1, Number(left), Number(above), Number(side));
      else paintQuadrants(child, level - 1, left + side / 2n, above + side / 2n);
    }
  };

  paintQuadrants(root, top, -viewport.x, -viewport.y);
}
