// Sparse tiles, on the module in assembly/tiles: the plane, or the cells of a tube or a strip.
import { type TilesExports, tilesModule } from "../../../build/tiles.js";
import { LimitError } from "../../errors.js";
import { contains, intersection, toNumbers, toRect } from "../../geometry.js";
import { MAX_BOARD_BYTES } from "../../limits.js";
import { installProgram, type ProgramSource } from "../../programs/program.js";
import { type Bitmap, BLANK, isBlank, LEAF_LEVEL, LEAF_SIZE, setBitmap, stateAt } from "../../quadtree/bitmap.js";
import { checkLeafCount, ShapeBuilder } from "../../quadtree/builder.js";
import type { Blend } from "../../quadtree/combine.js";
import { extract } from "../../quadtree/extract.js";
import { leafCountOf } from "../../quadtree/measure.js";
import { paintBitmap, type Viewport } from "../../quadtree/paint.js";
import { sideOf } from "../../quadtree/quadtree.js";
import { EMPTY_SHAPE, type Shape } from "../../quadtree/shape.js";
import { singleCell } from "../../quadtree/translate.js";
import { leavesOf, type PlacedBitmap } from "../../quadtree/walk.js";
import type { Topology } from "../../topology/topology.js";
import type { Int, Rect } from "../../types.js";
import { Tenant } from "../../wasm/tenant.js";
import type { Workspace } from "../../wasm/workspace.js";
import { copyLeaves } from "../copy-leaves.js";
import type { CellSource, Run } from "../engine.js";
import type { PlaneEngine, SteadyEngine } from "../plane-engine.js";
import { blendCode, forEachChunk, gatheredBox, readInChunks } from "../transfer.js";

/** Tiles are placed within ±2^56, which leaves their corners exact as doubles however long they run. */
export const TILES_LEVEL = 57;
const LEAST_CAPACITY = 64;
const MAX_GENERATIONS_PER_CALL = 2 ** 30;
/** V8 optimises a function for its next call, never while it runs. */
const MAX_TILES_PER_CALL = 2 ** 16;
const WORK_PER_CALL = 200;

const REACH: Rect<bigint> = /* @__PURE__ */ toRect(-(2 ** 57), -(2 ** 57), 2 ** 58, 2 ** 58);

/** The work to step one tile, by a program of this cost. */
export function tileWorkOf(cost: number): number {
  return 30 + 22 * cost;
}

export class Tiles extends Tenant<Uint8Array, TilesExports> implements SteadyEngine {
  readonly #programs: ProgramSource;
  readonly #topology: Topology | undefined;
  /** The most bytes that the tiles may take. */
  limit: number;
  /** The work of all its runs so far. */
  work = 0;

  /** Given the topology of a tube or a strip, it steps by that, and every edit must lie within it. */
  constructor(programs: ProgramSource, limit: number, topology?: Topology) {
    super(tilesModule);
    this.#programs = programs;
    this.#topology = topology;
    this.limit = limit;
  }

  /** The tiles in memory, of which some may be empty. */
  get count(): number {
    return this.open().wasm.tilesCount();
  }

  get awake(): number {
    return this.open().wasm.tilesAwake();
  }

  get tileWork(): number {
    return tileWorkOf(this.#programs.program("squares").cost);
  }

  /** Whether this many tiles fit in this many bytes. */
  canHold(count: number, limit: number): boolean {
    return count <= this.#mostTiles(limit);
  }

  /** Steps until this many generations of the run are left. */
  *tryAdvance(run: Run, until = 0n): Generator<number, boolean> {
    while (run.left > until) {
      const workspace = this.open();
      const { wasm } = workspace;
      installProgram(workspace, this.#programs.program("squares"));
      if (!wasm.tilesAwake()) run.left = until + ((run.left - until) % 2n);
      const stepWork = this.tileWork * wasm.tilesPerStep();
      const generations = Math.min(Number(run.left - until), MAX_GENERATIONS_PER_CALL);
      const budget = Math.min(Math.ceil(run.slice / stepWork), MAX_TILES_PER_CALL);
      const completed = wasm.tilesAdvance(generations, budget, (run.parity ?? 0) ^ Number(run.left & 1n));
      const stepped = wasm.tilesStepped();
      run.left -= BigInt(completed);
      this.#programs.charge(stepped * stepWork, "squares");
      const isFull = completed < generations && stepped < budget && wasm.tilesAwake();
      if (isFull && !this.#makeRoom(wasm.tilesRoomToStep())) return false;
      const work = stepped * stepWork + WORK_PER_CALL;
      this.work += work;
      yield work;
    }
    return true;
  }

  population(): bigint {
    return BigInt(this.open().wasm.tilesPopulation());
  }

  bounds(): Rect<bigint> | null {
    const workspace = this.open();
    workspace.wasm.tilesBox();
    return gatheredBox(workspace);
  }

  get(x: Int, y: Int): number {
    if (isSafe(x) && isSafe(y)) return this.open().wasm.tilesGet(Number(x), Number(y));
    const [column, row] = [BigInt(x), BigInt(y)];
    return stateAt(this.bitmapAt(column & ~31n, row & ~31n), Number(column & 31n), Number(row & 31n));
  }

  bitmapAt(x: bigint, y: bigint): Bitmap {
    if (!contains(REACH, toRect(x, y, 1, 1))) return BLANK;
    const { wasm, bitmap } = this.open();
    wasm.tilesBitmap(Number(x), Number(y));
    return bitmap;
  }

  trySet(x: Int, y: Int, state: number): boolean {
    const changes = this.get(x, y) ^ state;
    if (!changes) return true;
    if (!isSafe(x) || !isSafe(y)) return this.tryBlend(singleCell(x, y, changes), "xor");
    if (!this.#makeRoom(1)) return false;
    this.open().wasm.tilesFlip(Number(x), Number(y), changes);
    return true;
  }

  fill(width: number, height: number, source: CellSource): void {
    const workspace = this.open();
    forEachChunk(workspace, width, height, (chunk) => {
      source(workspace, chunk);
      while (!workspace.wasm.tilesAdd(chunk.x, chunk.y, chunk.width, chunk.height)) this.orRefuse(this.#makeRoom(1));
    });
  }

  /** Turns the answer of a `try` method into an error, where there is no other engine to try. */
  orRefuse(hasFitted: boolean): void {
    if (hasFitted) return;
    throw new LimitError(
      `As tiles, the pattern needs more memory than maxMemory (${this.limit} bytes) allows, or lies past 2^56.`,
    );
  }

  read(viewport: Viewport, out: Uint8Array): void {
    const workspace = this.open();
    const { x, y, width, height, shift } = viewport;
    if (!shift && contains(REACH, toRect(x, y, width, height))) {
      readInChunks(workspace, viewport, out, (chunk) =>
        workspace.wasm.tilesRead(x + BigInt(chunk.x), y + BigInt(chunk.y), chunk.width, chunk.height),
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
    if (!workspace.wasm.tilesCount()) return EMPTY_SHAPE;
    const builder = new ShapeBuilder();
    this.#forEachTile(workspace, region ?? REACH, (x, y) => builder.addLeaf(x, y, workspace.bitmap));
    return region ? extract(builder.build(), region) : builder.build();
  }

  *leaves(): Generator<PlacedBitmap> {
    for (let index = 0; index < this.count; index++) {
      const { wasm, bitmap } = this.open();
      const [x, y] = [wasm.tilesX(index), wasm.tilesY(index)];
      wasm.tilesBitmap(x, y);
      if (!isBlank(bitmap)) yield { x: BigInt(x), y: BigInt(y), bitmap };
    }
  }

  /** Puts each tile that meets a region in the workspace's bitmap, going by the region or the list, whichever is less. */
  #forEachTile({ wasm }: Workspace<TilesExports>, region: Rect<bigint>, visit: (x: number, y: number) => void): void {
    const area = intersection(region, REACH);
    if (!area) return;
    const level = BigInt(LEAF_LEVEL);
    const first = toNumbers({ ...area, x: area.x >> level, y: area.y >> level });
    const lastX = Number((area.x + area.width - 1n) >> level);
    const lastY = Number((area.y + area.height - 1n) >> level);
    const visitTile = (column: number, row: number): void => {
      wasm.tilesBitmap(column * LEAF_SIZE, row * LEAF_SIZE);
      visit(column * LEAF_SIZE, row * LEAF_SIZE);
    };
    const count = wasm.tilesCount();
    if ((lastX - first.x + 1) * (lastY - first.y + 1) < count) {
      for (let row = first.y; row <= lastY; row++)
        for (let column = first.x; column <= lastX; column++) visitTile(column, row);
      return;
    }
    for (let index = 0; index < count; index++) {
      const column = wasm.tilesX(index) / LEAF_SIZE;
      const row = wasm.tilesY(index) / LEAF_SIZE;
      if (column >= first.x && column <= lastX && row >= first.y && row <= lastY) visitTile(column, row);
    }
  }

  tryBlend(shape: Shape, blend: Blend): boolean {
    if (shape.level > TILES_LEVEL) return false;
    const { wasm } = this.open();
    const leaves = leafCountOf(shape);
    if (blend === "erase") checkLeafCount(leaves);
    else if (leaves > wasm.tilesRoom() && !this.#makeRoom(leaves - this.#countPresent(shape, leaves))) return false;
    return this.#blendLeaves(leavesOf(shape), blend);
  }

  tryCopy(from: PlaneEngine): Generator<number, boolean> {
    return copyLeaves(from, (leaves) => this.#makeRoom(leaves.length) && this.#blendLeaves(leaves, "or"));
  }

  #blendLeaves(leaves: Iterable<PlacedBitmap>, blend: Blend): boolean {
    const workspace = this.open();
    const code = blendCode(workspace, blend);
    for (const { x, y, bitmap } of leaves) {
      setBitmap(workspace.bitmap, bitmap);
      workspace.wasm.tilesBlend(Number(x), Number(y), code);
    }
    return true;
  }

  /** How many of a shape's leaves need no new tile. */
  #countPresent(shape: Shape, leaves: number): number {
    const { wasm } = this.open();
    if (!this.canHold(leaves, this.limit) || !wasm.tilesCount()) return 0;
    this.#sweep();
    let present = 0;
    for (const { x, y } of leavesOf(shape)) if (wasm.tilesHas(Number(x), Number(y))) present++;
    return present;
  }

  clone(): Tiles {
    return this.copyTo(new Tiles(this.#programs, this.limit, this.#topology));
  }

  #mostTiles(limit: number): number {
    const { wasm } = this.open();
    return Math.floor((limit - wasm.TILES_FIXED_BYTES.value) / wasm.tilesUnitBytes());
  }

  #sweep(): void {
    const { wasm } = this.open();
    const capacity = capacityOf(wasm);
    wasm.tilesSweep();
    wasm.tilesResize(capacity);
  }

  #makeRoom(extra: number): boolean {
    const workspace = this.open();
    const { wasm } = workspace;
    if (wasm.tilesRoom() >= extra) return true;
    const capacity = capacityOf(wasm);
    this.#sweep();
    const needed = wasm.tilesCount() + extra;
    const most = this.#mostTiles(Math.min(this.limit, MAX_BOARD_BYTES - workspace.boardStart));
    if (needed > most) return false;
    if (2 * needed > capacity) this.#resize(workspace, Math.min(Math.max(2 * needed, LEAST_CAPACITY), most));
    return true;
  }

  #resize(workspace: Workspace<TilesExports>, capacity: number): void {
    const { wasm, boardStart } = workspace;
    this.reserve(workspace, boardStart + wasm.TILES_FIXED_BYTES.value + capacity * wasm.tilesUnitBytes());
    wasm.tilesResize(capacity);
  }

  protected save(workspace: Workspace<TilesExports>): Uint8Array {
    return workspace.saveBoard(workspace.wasm.tilesEnd());
  }

  protected restore(workspace: Workspace<TilesExports>, saved: Uint8Array | undefined): void {
    const { wasm } = workspace;
    installProgram(workspace, this.#programs.program("squares"));
    if (saved) {
      this.reserve(workspace, workspace.boardStart + saved.length);
      workspace.restoreBoard(saved);
    } else {
      const { width = 0, height = 0, wraps = false } = this.#topology ?? {};
      wasm.tilesReset(Math.min(width, height), width < height, wraps);
    }
    // The table needs a free slot even when no tile is allowed, so an empty board starts with one unit.
    this.#resize(workspace, Math.max(capacityOf(wasm), 1));
  }
}

function isSafe(coordinate: Int): boolean {
  return typeof coordinate === "number" || Number.isSafeInteger(Number(coordinate));
}

function capacityOf(wasm: TilesExports): number {
  return wasm.tilesCount() + wasm.tilesRoom();
}
