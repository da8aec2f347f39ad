// The plane as sparse tiles, on the kernel in assembly/tiles.
import { LimitError } from "../errors.js";
import { contains, intersection, toNumbers, toRect } from "../geometry.js";
import type { Rule } from "../rules/rule.js";
import { checkLeafCount, ShapeBuilder } from "../tree/builder.js";
import type { Blend } from "../tree/combine.js";
import { extract } from "../tree/extract.js";
import { leafCountOf } from "../tree/measure.js";
import { paintBitmap, type Viewport } from "../tree/paint.js";
import { EMPTY_SHAPE, type Shape } from "../tree/shape.js";
import { singleCell } from "../tree/translate.js";
import { LEAF_LEVEL, LEAF_SIZE, sideOf } from "../tree/tree.js";
import { cellAt, leavesOf } from "../tree/walk.js";
import type { Int, Rect } from "../types.js";
import { spareWorkspace, Tenant } from "../wasm/tenant.js";
import type { Exports, Workspace } from "../wasm/workspace.js";
import type { CellSource, FillableEngine, Run, Slices } from "./engine.js";
import { costOf, installRule } from "./program.js";
import { blendCode, forEachChunk, gatheredBox, readInChunks } from "./transfer.js";

/** Tiles are placed within ±2^56, which leaves their corners exact as doubles however long they run. */
export const TILES_LEVEL = 57;
const LEAST_CAPACITY = 64;
const MAX_GENERATIONS_PER_CALL = 2 ** 30;
/** V8 optimises a function for its next call, never while it runs. */
const MAX_TILES_PER_CALL = 2 ** 16;
const WORK_PER_CALL = 200;

const REACH: Rect<bigint> = /* @__PURE__ */ toRect(-(2 ** 57), -(2 ** 57), 2 ** 58, 2 ** 58);

export function workPerTile(rule: Rule): number {
  return 30 + 22 * costOf(rule);
}

export class Tiles extends Tenant<Uint8Array> implements FillableEngine {
  readonly #rule: Rule;
  /** The most bytes that the tiles may take. */
  limit: number;

  constructor(rule: Rule, limit: number) {
    super();
    this.#rule = rule;
    this.limit = limit;
  }

  /** The tiles in memory, of which some may be empty. */
  get count(): number {
    return this.open().kernel.tilesCount();
  }

  *advance(run: Run): Slices {
    const tileWork = workPerTile(this.#rule);
    while (run.left > 0n) {
      const { kernel } = this.open();
      if (!kernel.tilesAwake()) run.left %= 2n;
      const generations = Math.min(Number(run.left), MAX_GENERATIONS_PER_CALL);
      const budget = Math.min(Math.ceil(run.slice / tileWork), MAX_TILES_PER_CALL);
      const completed = kernel.tilesAdvance(generations, budget);
      const stepped = kernel.tilesStepped();
      run.left -= BigInt(completed);
      if (completed < generations && stepped < budget && kernel.tilesAwake()) this.#makeRoom(kernel.ROOM_TO_STEP.value);
      yield stepped * tileWork + WORK_PER_CALL;
    }
  }

  population(): bigint {
    return BigInt(this.open().kernel.tilesPopulation());
  }

  bounds(): Rect<bigint> | null {
    const workspace = this.open();
    workspace.kernel.tilesBox();
    return gatheredBox(workspace);
  }

  get(x: Int, y: Int): number {
    if (isSafe(x) && isSafe(y)) return this.open().kernel.tilesGet(Number(x), Number(y));
    return cellAt(this.shape(toRect(x, y, 1, 1)), x, y);
  }

  set(x: Int, y: Int, alive: number): void {
    if (this.get(x, y) === alive) return;
    if (isSafe(x) && isSafe(y)) {
      this.#makeRoom(1);
      this.open().kernel.tilesFlip(Number(x), Number(y));
    } else {
      this.blend(singleCell(x, y), "xor");
    }
  }

  fill(width: number, height: number, source: CellSource): void {
    const workspace = this.open();
    forEachChunk(workspace, width, height, (chunk) => {
      source(workspace, chunk);
      while (!workspace.kernel.tilesAdd(chunk.x, chunk.y, chunk.width, chunk.height)) this.#makeRoom(1);
    });
  }

  read(viewport: Viewport, out: Uint8Array): void {
    const workspace = this.open();
    const { x, y, width, height, shift } = viewport;
    if (!shift && contains(REACH, toRect(x, y, width, height))) {
      readInChunks(workspace, viewport, out, (chunk) =>
        workspace.kernel.tilesRead(x + BigInt(chunk.x), y + BigInt(chunk.y), chunk.width, chunk.height),
      );
      return;
    }
    out.fill(0, 0, width * height);
    const side = sideOf(shift);
    const region = { x: x * side, y: y * side, width: BigInt(width) * side, height: BigInt(height) * side };
    const blockOf = (cell: number, first: bigint): number => Number((BigInt(cell) >> BigInt(shift)) - first);
    this.#forEachTile(workspace, region, (left, top) =>
      paintBitmap(workspace.bitmap, blockOf(left, x), blockOf(top, y), viewport, out),
    );
  }

  shape(region?: Rect<bigint>): Shape {
    const workspace = this.open();
    if (!workspace.kernel.tilesCount()) return EMPTY_SHAPE;
    const builder = new ShapeBuilder();
    this.#forEachTile(workspace, region ?? REACH, (x, y) => builder.addLeaf(x, y, workspace.bitmap));
    return region ? extract(builder.build(), region) : builder.build();
  }

  /** Puts each tile that meets a region in the workspace's bitmap, going by the region or the list, whichever is less. */
  #forEachTile({ kernel }: Workspace, region: Rect<bigint>, visit: (x: number, y: number) => void): void {
    const area = intersection(region, REACH);
    if (!area) return;
    const level = BigInt(LEAF_LEVEL);
    const first = toNumbers({ ...area, x: area.x >> level, y: area.y >> level });
    const lastX = Number((area.x + area.width - 1n) >> level);
    const lastY = Number((area.y + area.height - 1n) >> level);
    const visitTile = (column: number, row: number): void => {
      kernel.tilesBitmap(column * LEAF_SIZE, row * LEAF_SIZE);
      visit(column * LEAF_SIZE, row * LEAF_SIZE);
    };
    const count = kernel.tilesCount();
    if ((lastX - first.x + 1) * (lastY - first.y + 1) < count) {
      for (let row = first.y; row <= lastY; row++)
        for (let column = first.x; column <= lastX; column++) visitTile(column, row);
      return;
    }
    for (let index = 0; index < count; index++) {
      const column = kernel.tilesX(index) / LEAF_SIZE;
      const row = kernel.tilesY(index) / LEAF_SIZE;
      if (column >= first.x && column <= lastX && row >= first.y && row <= lastY) visitTile(column, row);
    }
  }

  blend(shape: Shape, blend: Blend): void {
    if (shape.level > TILES_LEVEL) {
      throw new LimitError(`A cell would lie about 2^${shape.level - 2} from the origin; on tiles the limit is 2^56.`);
    }
    const workspace = this.open();
    const { kernel } = workspace;
    const leaves = leafCountOf(shape);
    if (blend === "erase") checkLeafCount(leaves);
    else if (leaves > kernel.tilesRoom()) this.#makeRoom(leaves - this.#countPresent(shape, leaves));
    const code = blendCode(workspace, blend);
    for (const { x, y, bitmap } of leavesOf(shape)) {
      workspace.bitmap.set(bitmap);
      kernel.tilesBlend(Number(x), Number(y), code);
    }
  }

  /** How many of a shape's leaves need no new tile. */
  #countPresent(shape: Shape, leaves: number): number {
    const { kernel } = this.open();
    if (leaves > mostTiles(this.open(), this.limit) || !kernel.tilesCount()) return 0;
    this.#sweep();
    let present = 0;
    for (const { x, y } of leavesOf(shape)) if (kernel.tilesHas(Number(x), Number(y))) present++;
    return present;
  }

  clone(): Tiles {
    return this.copyTo(new Tiles(this.#rule, this.limit));
  }

  static fit(count: number, limit: number): boolean {
    return count <= mostTiles(spareWorkspace(), limit);
  }

  #sweep(): void {
    const { kernel } = this.open();
    const capacity = capacityOf(kernel);
    kernel.tilesSweep();
    kernel.tilesResize(capacity);
  }

  #makeRoom(extra: number): void {
    const workspace = this.open();
    const { kernel } = workspace;
    if (kernel.tilesRoom() >= extra) return;
    const capacity = capacityOf(kernel);
    this.#sweep();
    const needed = kernel.tilesCount() + extra;
    const most = mostTiles(workspace, this.limit);
    if (needed > most) {
      const bytes = needed * kernel.BYTES_PER_TILE.value;
      throw new LimitError(
        `The pattern needs at least ${bytes} bytes as tiles, more than maxMemory (${this.limit}) allows.`,
      );
    }
    if (2 * needed > capacity) this.#resize(workspace, Math.min(Math.max(2 * needed, LEAST_CAPACITY), most));
  }

  #resize(workspace: Workspace, capacity: number): void {
    const { kernel, state } = workspace;
    this.reserve(workspace, state + kernel.TILES_FIXED_BYTES.value + capacity * kernel.BYTES_PER_TILE.value);
    kernel.tilesResize(capacity);
  }

  protected save({ kernel, bytes, state }: Workspace): Uint8Array {
    return bytes.slice(state, kernel.tilesEnd());
  }

  protected restore(workspace: Workspace, saved: Uint8Array | undefined): void {
    const { kernel, state } = workspace;
    installRule(workspace, this.#rule);
    kernel.tilesReset();
    if (saved) {
      this.reserve(workspace, state + saved.length);
      workspace.bytes.set(saved, state);
    }
    // The table needs a free slot even when no tile is allowed, so an empty board starts with one unit.
    this.#resize(workspace, Math.max(capacityOf(kernel), 1));
  }
}

function isSafe(coordinate: Int): boolean {
  return typeof coordinate === "number" || Number.isSafeInteger(Number(coordinate));
}

function capacityOf(kernel: Exports): number {
  return kernel.tilesCount() + kernel.tilesRoom();
}

function mostTiles({ kernel }: Workspace, limit: number): number {
  return Math.floor((limit - kernel.TILES_FIXED_BYTES.value) / kernel.BYTES_PER_TILE.value);
}
