// Changing one cell of a tree remakes a node on every level. So HashLife gathers single edits leaf by leaf, and
// lays them over its tree together, when that is next needed.
import { type Bitmap, blankBitmap, copyBitmap, LEAF_SIZE, layersOf, stateAt } from "../../quadtree/bitmap.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import type { Shape } from "../../quadtree/shape.js";

/** The cells of a leaf as the tree has them, and the bits that have been flipped since. */
class EditedLeaf {
  readonly #before: Bitmap;
  readonly flips: Bitmap;

  constructor(cells: Bitmap) {
    this.#before = copyBitmap(cells, layersOf(cells));
    this.flips = blankBitmap(layersOf(cells));
  }

  get(x: number, y: number): number {
    return stateAt(this.#before, x & 31, y & 31) ^ stateAt(this.flips, x & 31, y & 31);
  }

  set(x: number, y: number, state: number): void {
    for (let bits = this.get(x, y) ^ state, at = y & 31; bits; bits >>= 1, at += LEAF_SIZE) {
      this.flips[at] ^= (bits & 1) << (x & 31);
    }
  }
}

/** Edited leaves, found by any cell in them. Coordinates are safe integers. */
export class PendingEdits {
  readonly #rows = new Map<number, Map<number, EditedLeaf>>();
  count = 0;

  find(x: number, y: number): EditedLeaf | undefined {
    return this.#rows.get(leafOf(y))?.get(leafOf(x));
  }

  add(x: number, y: number, cells: Bitmap): EditedLeaf {
    const leaf = new EditedLeaf(cells);
    const row = this.#rows.get(leafOf(y)) ?? new Map<number, EditedLeaf>();
    this.#rows.set(leafOf(y), row.set(leafOf(x), leaf));
    this.count++;
    return leaf;
  }

  /** Forgets the edits, and returns them as a shape to blend by "xor". */
  take(): Shape {
    const builder = new ShapeBuilder();
    for (const [row, leaves] of this.#rows) {
      for (const [column, { flips }] of leaves) builder.addLeaf(column * LEAF_SIZE, row * LEAF_SIZE, flips);
    }
    this.clear();
    return builder.build();
  }

  clear(): void {
    this.#rows.clear();
    this.count = 0;
  }
}

function leafOf(coordinate: number): number {
  return Math.floor(coordinate / LEAF_SIZE);
}
