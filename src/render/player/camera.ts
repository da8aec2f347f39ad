// Which cells are where on the screen. Positions are bigints, so the view is exact 10^100 cells from the origin.
import type { Rect } from "../../types.js";

/** In the canvas's own pixels, from the centre of the view. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Cell {
  readonly x: bigint;
  readonly y: bigint;
}

export const CENTER: Point = { x: 0, y: 0 };

/** Zoom levels from 0 up. Each level below 0 halves the scale. */
const CELL_SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64];
const FARTHEST_LEVEL = -500;
const CLOSEST_FIT = 16;
/** The scale is kept to this many binary places, beyond those that `shrink` takes. */
const PRECISION = 24;

function floorDivide(dividend: bigint, divisor: bigint): bigint {
  return dividend / divisor - (dividend % divisor < 0n ? 1n : 0n);
}

export class Camera {
  /** The size of the view, in pixels. */
  width = 1;
  height = 1;
  /** Pixels to a cell at zoom level 0. It is whole, so that at any level every cell is the same size. */
  density = 1;
  #scale = CLOSEST_FIT;
  /** The centre of the view, in pixels from the corner of cell (0, 0). */
  #x = 0n;
  #y = 0n;

  /** Pixels to a cell. */
  get scale(): number {
    return this.#scale;
  }

  /** The side of the least block of cells that is large enough to see. */
  get shrink(): bigint {
    const leastSize = (this.density + 1) / 2;
    return 1n << BigInt(Math.max(Math.ceil(Math.log2(leastSize / this.#scale)), 0));
  }

  /** Every block that is at least partly in view. */
  get region(): Rect<bigint> {
    const { width, height, shrink } = this;
    const first = this.cellAt({ x: -(width >> 1), y: -(height >> 1) });
    const last = this.cellAt({ x: (width - 1) >> 1, y: (height - 1) >> 1 });
    return { ...first, width: last.x - first.x + shrink, height: last.y - first.y + shrink };
  }

  /** When zoomed out, the first cell of the block at that point. */
  cellAt(point: Point): Cell {
    const [pixels, cells] = this.#ratio();
    const { shrink } = this;
    const toCell = (center: bigint, offset: number): bigint =>
      floorDivide(middleOf(center, offset) * cells, 2n * pixels * shrink) * shrink;
    return { x: toCell(this.#x, point.x), y: toCell(this.#y, point.y) };
  }

  /** Where a cell's top-left corner is, to the nearest pixel. */
  pointOf({ x, y }: Cell): Point {
    return { x: Number(this.#toPixels(x) - this.#x), y: Number(this.#toPixels(y) - this.#y) };
  }

  /** The pixels of a rectangle of cells. */
  areaOf({ x, y, width, height }: Rect<bigint>): Rect {
    const corner = this.pointOf({ x, y });
    const end = this.pointOf({ x: x + width, y: y + height });
    return { ...corner, width: end.x - corner.x, height: end.y - corner.y };
  }

  shows(rect: Rect<bigint>): boolean {
    const { x, y, width, height } = this.areaOf(rect);
    const isWithin = (start: number, length: number, side: number): boolean =>
      start >= -(side >> 1) && start + length <= side - (side >> 1);
    return isWithin(x, width, this.width) && isWithin(y, height, this.height);
  }

  /** Moves the view by whole pixels. */
  pan(x: number, y: number): void {
    this.#x += BigInt(x);
    this.#y += BigInt(y);
  }

  /** Zooms in by some levels, or out if negative. */
  zoom(levels: number, anchor?: Point): void {
    const scale = this.#scale;
    const below = this.#levelWithin(scale);
    // From between two levels, the first step is to one of them.
    const reached = this.#scaleAt(below + levels + (levels < 0 && this.#scaleAt(below) < scale ? 1 : 0));
    this.zoomTo(levels < 0 ? reached : Math.max(reached, scale), anchor);
  }

  /** Keeps what is at the anchor in place. */
  zoomTo(scale: number, anchor: Point = CENTER): void {
    const [oldPixels, oldCells] = this.#ratio();
    this.#scale = scale;
    const [pixels, cells] = this.#ratio();
    const rescale = (center: bigint, offset: number): bigint =>
      floorDivide(middleOf(center, offset) * pixels * oldCells, 2n * oldPixels * cells) - BigInt(Math.floor(offset));
    this.#x = rescale(this.#x, anchor.x);
    this.#y = rescale(this.#y, anchor.y);
  }

  /** Centres a rectangle, by default as large as it can be. */
  center(rect: Rect<bigint>, scale = this.#scaleToFill(rect)): void {
    this.#scale = scale;
    this.#x = this.#toPixels(2n * rect.x + rect.width) >> 1n;
    this.#y = this.#toPixels(2n * rect.y + rect.height) >> 1n;
  }

  /** Centres a rectangle, at the closest zoom level where it takes no more than a share of the view. */
  fit(rect: Rect<bigint>, share: number): void {
    const largest = Math.min(this.#scaleToFill(rect) * share, CLOSEST_FIT * this.density);
    this.center(rect, this.#scaleAt(this.#levelWithin(largest)));
  }

  #scaleToFill({ width, height }: Rect<bigint>): number {
    return Math.min(this.width / (Number(width) || 1), this.height / (Number(height) || 1));
  }

  #scaleAt(level: number): number {
    const size = level < 0 ? 2 ** Math.max(level, FARTHEST_LEVEL) : CELL_SIZES[Math.min(level, CELL_SIZES.length - 1)];
    return size * this.density;
  }

  /** The closest level whose scale is no more than this. */
  #levelWithin(scale: number): number {
    let level = CELL_SIZES.length - 1;
    while (level > FARTHEST_LEVEL && this.#scaleAt(level) > scale) level--;
    return level;
  }

  /** The scale as a fraction of whole numbers. */
  #ratio(): [pixels: bigint, cells: bigint] {
    const cells = this.shrink << BigInt(PRECISION);
    return [BigInt(Math.round(this.#scale * Number(cells))), cells];
  }

  #toPixels(position: bigint): bigint {
    const [pixels, cells] = this.#ratio();
    return floorDivide(position * pixels + cells / 2n, cells);
  }
}

/** The middle of a pixel of the view, in half pixels from the corner of cell (0, 0). */
function middleOf(center: bigint, offset: number): bigint {
  return 2n * (center + BigInt(Math.floor(offset))) + 1n;
}
