// Which cells are where on the screen. Positions are bigints, so the view is exact 10^100 cells from the origin.
import type { Rect } from "wasm-life";

/** In pixels, from the centre of the view. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Cell {
  readonly x: bigint;
  readonly y: bigint;
}

export const CENTER: Point = { x: 0, y: 0 };

/** Zoom levels from 0 up. Each level below 0 halves the scale, by `shrink`. */
const CELL_SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64];
const FARTHEST_LEVEL = -500;
const CLOSEST_FIT_LEVEL = CELL_SIZES.indexOf(16);

function floorDivide(dividend: bigint, divisor: bigint): bigint {
  return dividend / divisor - (dividend % divisor < 0n ? 1n : 0n);
}

export class Camera {
  /** The size of the view, in pixels. */
  width = 1;
  height = 1;
  #level = CLOSEST_FIT_LEVEL;
  /** The centre of the view, in pixels from the corner of cell (0, 0). */
  #x = 0n;
  #y = 0n;

  get cellSize(): number {
    return CELL_SIZES[Math.max(this.#level, 0)];
  }

  get shrink(): bigint {
    return 1n << BigInt(Math.max(-this.#level, 0));
  }

  /** Every cell that is at least partly in view. */
  get region(): Rect<bigint> {
    const first = this.cellAt({ x: -this.width / 2, y: -this.height / 2 });
    const last = this.cellAt({ x: this.width / 2, y: this.height / 2 });
    return { ...first, width: last.x - first.x + this.shrink, height: last.y - first.y + this.shrink };
  }

  /** When zoomed out, the first cell of the block at that point. */
  cellAt(point: Point): Cell {
    const toCell = (center: bigint, offset: number): bigint =>
      floorDivide(center + BigInt(Math.floor(offset)), BigInt(this.cellSize)) * this.shrink;
    return { x: toCell(this.#x, point.x), y: toCell(this.#y, point.y) };
  }

  /** Where a cell's top-left corner is. */
  pointOf(cell: Cell): Point {
    return { x: Number(this.#toPixels(cell.x) - this.#x), y: Number(this.#toPixels(cell.y) - this.#y) };
  }

  /** Moves the view by whole pixels. */
  pan(x: number, y: number): void {
    this.#x += BigInt(x);
    this.#y += BigInt(y);
  }

  /** Zooms in by some levels, or out if negative, keeping what is at the anchor in place. */
  zoom(levels: number, anchor: Point = CENTER): void {
    const { cellSize, shrink } = this;
    this.#level = Math.min(Math.max(this.#level + levels, FARTHEST_LEVEL), CELL_SIZES.length - 1);
    const rescale = (center: bigint, offset: number): bigint => {
      const reach = BigInt(Math.floor(offset));
      // In half pixels, to follow the middle of the anchor's pixel.
      const scaled = (2n * (center + reach) + 1n) * BigInt(this.cellSize) * shrink;
      return floorDivide(scaled, 2n * BigInt(cellSize) * this.shrink) - reach;
    };
    this.#x = rescale(this.#x, anchor.x);
    this.#y = rescale(this.#y, anchor.y);
  }

  /** Centres a rectangle, as large as it can be within a share of the view. */
  fit({ x, y, width, height }: Rect<bigint>, share: number): void {
    const isTooLarge = (): boolean =>
      this.#toPixels(width) > this.width * share || this.#toPixels(height) > this.height * share;
    this.#level = CLOSEST_FIT_LEVEL;
    while (this.#level > FARTHEST_LEVEL && isTooLarge()) this.#level--;
    this.#x = this.#toPixels(2n * x + width) >> 1n;
    this.#y = this.#toPixels(2n * y + height) >> 1n;
  }

  shows({ x, y, width, height }: Rect<bigint>): boolean {
    const corners = [this.pointOf({ x, y }), this.pointOf({ x: x + width, y: y + height })];
    return corners.every((corner) => Math.abs(corner.x) <= this.width / 2 && Math.abs(corner.y) <= this.height / 2);
  }

  #toPixels(cells: bigint): bigint {
    return floorDivide(cells * BigInt(this.cellSize), this.shrink);
  }
}
