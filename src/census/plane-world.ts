// A world on the plane's engine alone, which spares a worker the rest of the library.

import { SHORT_SLICE } from "../board/run.js";
import { DEFAULT_MAX_MEMORY } from "../board/settings.js";
import type { Cell } from "../cell.js";
import { Plane } from "../engines/plane/plane.js";
import type { Pausing } from "../pausing.js";
import type { ProgramSource } from "../programs/program.js";
import { copyBitmap, LEAF_SIZE, lowestBit } from "../quadtree/bitmap.js";
import { ShapeBuilder } from "../quadtree/builder.js";
import { combine } from "../quadtree/combine.js";
import { leavesOf, type PlacedBitmap } from "../quadtree/walk.js";
import type { Cells } from "./cells.js";
import type { World } from "./world.js";

export class PlaneWorld implements World {
  readonly #plane: Plane;

  constructor(programs: ProgramSource) {
    this.#plane = new Plane(programs, "auto", DEFAULT_MAX_MEMORY);
  }

  load(cells: Cells): void {
    const builder = new ShapeBuilder();
    for (const [x, y] of cells) builder.addCell(x, y);
    this.#plane.discard();
    this.#plane.blend(builder.build(), "or");
  }

  run(generations: number): Pausing {
    return this.#plane.advance({ left: BigInt(generations), slice: SHORT_SLICE });
  }

  population(): number {
    return Number(this.#plane.population());
  }

  cells(): Cells {
    return cellsInOrder(this.#plane.leaves());
  }

  *runForEnvelope(generations: number): Pausing<Cells> {
    let envelope = this.#plane.shape();
    for (let step = 0; step < generations; step++) {
      yield* this.run(1);
      envelope = combine(envelope, this.#plane.shape(), "or");
    }
    return cellsInOrder(leavesOf(envelope));
  }
}

/** Sorts the leaves, and reads each band of them row by row. That is far cheaper than sorting the cells. */
function cellsInOrder(unsorted: Iterable<PlacedBitmap>): Cell[] {
  const leaves = [];
  for (const { x, y, bitmap } of unsorted) leaves.push({ x: Number(x), y: Number(y), rows: copyBitmap(bitmap, 1) });
  leaves.sort((one, other) => one.y - other.y || one.x - other.x);
  const cells: Cell[] = [];
  for (let first = 0, end = 0; first < leaves.length; first = end) {
    while (end < leaves.length && leaves[end].y === leaves[first].y) end++;
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (let index = first; index < end; index++) {
        const { x, y, rows } = leaves[index];
        for (let bits = rows[row]; bits; bits &= bits - 1) cells.push([x + lowestBit(bits), y + row]);
      }
    }
  }
  return cells;
}
