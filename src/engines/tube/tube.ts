// Tubes and strips, which are endless along one axis. A plane that knows their edges holds and steps the cells; this file wraps.

import { toRect } from "../../geometry.js";
import type { Pausing } from "../../pausing.js";
import type { Bitmap } from "../../quadtree/bitmap.js";
import { checkLeafCount } from "../../quadtree/builder.js";
import type { Blend } from "../../quadtree/combine.js";
import { leafCountOf } from "../../quadtree/measure.js";
import { paintQuadtree, type Viewport } from "../../quadtree/paint.js";
import { sideOf } from "../../quadtree/quadtree.js";
import type { Shape } from "../../quadtree/shape.js";
import { translate } from "../../quadtree/translate.js";
import type { PlacedBitmap } from "../../quadtree/walk.js";
import { rollUp, unroll } from "../../topology/roll.js";
import type { Topology } from "../../topology/topology.js";
import type { Int, Rect } from "../../types.js";
import type { CellSource, FillableEngine, Run } from "../engine.js";
import type { Plane } from "../plane/plane.js";

export class Tube implements FillableEngine {
  readonly #topology: Topology;
  readonly #plane: Plane;

  /** The plane must have this topology. */
  constructor(topology: Topology, plane: Plane) {
    this.#topology = topology;
    this.#plane = plane;
  }

  advance(run: Run): Pausing {
    return this.#plane.advance(run);
  }

  population(): bigint {
    return this.#plane.population();
  }

  bounds(): Rect<bigint> | null {
    return this.#plane.bounds();
  }

  bitmapAt(x: bigint, y: bigint): Bitmap {
    return this.#plane.bitmapAt(x, y);
  }

  leaves(): Iterable<PlacedBitmap> {
    return this.#plane.leaves();
  }

  get(x: Int, y: Int): number {
    const cell = this.#topology.locate(x, y);
    return cell ? this.#plane.get(...cell) : 0;
  }

  set(x: Int, y: Int, state: number): void {
    const cell = this.#topology.locate(x, y);
    if (cell) this.#plane.set(...cell, state);
  }

  fill(width: number, height: number, source: CellSource): void {
    this.#plane.fill(width, height, source);
  }

  read(viewport: Viewport, out: Uint8Array): void {
    // There is no cell past the edges, which is all that a strip needs.
    if (!this.#topology.wraps) this.#plane.read(viewport, out);
    else if (viewport.shift) this.#readShrunken(viewport, out);
    else this.#readLaps(viewport, out);
  }

  #readLaps({ x, y, width, height }: Viewport, out: Uint8Array): void {
    for (const piece of this.#topology.pieces(toRect(x, y, width, height))) {
      const [columns, rows] = [Number(piece.width), Number(piece.height)];
      const isWhole = columns === width && rows === height;
      const cells = isWhole ? out : new Uint8Array(columns * rows);
      this.#plane.read({ x: piece.x, y: piece.y, width: columns, height: rows, shift: 0 }, cells);
      const corner = Number(piece.y + piece.dy - y) * width + Number(piece.x + piece.dx - x);
      for (let row = 0; row < rows && !isWhole; row++) {
        out.set(cells.subarray(row * columns, (row + 1) * columns), corner + row * width);
      }
    }
  }

  #readShrunken(viewport: Viewport, out: Uint8Array): void {
    const { x, y, width, height, shift } = viewport;
    const side = sideOf(shift);
    const isVertical = this.#topology.height === Infinity;
    if (side < Math.min(this.#topology.width, this.#topology.height)) {
      const cells = { x: x * side, y: y * side, width: BigInt(width) * side, height: BigInt(height) * side };
      out.fill(0, 0, width * height);
      for (const piece of this.#topology.pieces(cells)) {
        paintQuadtree(translate(this.#plane.shape(piece), piece.dx, piece.dy), viewport, out);
      }
      return;
    }
    // Every block goes all the way round, so one line of them stands for all.
    const line = new Uint8Array(isVertical ? height : width);
    this.#plane.read({ ...viewport, ...(isVertical ? { x: 0n, width: 1 } : { y: 0n, height: 1 }) }, line);
    for (let row = 0; row < height; row++) {
      if (isVertical) out.fill(line[row], row * width, (row + 1) * width);
      else out.set(line, row * width);
    }
  }

  shape(region?: Rect<bigint>): Shape {
    if (!region || !this.#topology.wraps) return this.#plane.shape(region);
    return unroll(this.#topology, region, (piece) => this.#plane.shape(piece));
  }

  blend(shape: Shape, blend: Blend): void {
    checkLeafCount(leafCountOf(shape));
    // One edit, which fits or changes nothing.
    const inside = this.#topology.wraps ? rollUp(this.#topology, shape, blend === "xor" ? "xor" : "or") : shape;
    this.#plane.blend(inside, blend);
  }

  clone(): Tube {
    return new Tube(this.#topology, this.#plane.clone());
  }

  discard(): void {
    this.#plane.discard();
  }
}
