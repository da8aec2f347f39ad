// The unbounded plane. Its cells are on tiles, on a field or in HashLife (store.ts), and an edit goes wherever it fits.

import { LimitError } from "../../errors.js";
import { finish, type Pausing } from "../../pausing.js";
import type { ProgramSource } from "../../programs/program.js";
import { type Bitmap, LEAF_LEVEL } from "../../quadtree/bitmap.js";
import type { Blend } from "../../quadtree/combine.js";
import { leafCountOf, sumOver } from "../../quadtree/measure.js";
import type { Viewport } from "../../quadtree/paint.js";
import type { Quadtree } from "../../quadtree/quadtree.js";
import type { Shape } from "../../quadtree/shape.js";
import { singleCell } from "../../quadtree/translate.js";
import type { PlacedBitmap } from "../../quadtree/walk.js";
import type { Topology } from "../../topology/topology.js";
import type { Int, Rect } from "../../types.js";
import type { CellSource, FillableEngine, Run } from "../engine.js";
import type { HashLife } from "../hashlife/hashlife.js";
import type { PlaneEngine, SteadyEngine } from "../plane-engine.js";
import { advanceTiles } from "../tiles/cycles.js";
import { TILES_LEVEL } from "../tiles/tiles.js";
import { type Algorithm, type FieldFor, PlaneRunner } from "./runner.js";
import { PlaneStore } from "./store.js";

interface PlaneOptions {
  /** Passed in, so that a bundle that has no other use for fields can do without them. */
  readonly fieldFor?: FieldFor;
  /** That of a tube or a strip, which tiles then step by. Every edit must lie within it. */
  readonly topology?: Topology;
}

/** A shape of more leaves than this, most of them shared, goes straight to HashLife. */
const MANY_LEAVES = 4096;

export class Plane implements FillableEngine {
  readonly #programs: ProgramSource;
  readonly #algorithm: Algorithm;
  readonly #options: PlaneOptions;
  readonly #store: PlaneStore;
  readonly #runner: PlaneRunner;

  constructor(programs: ProgramSource, algorithm: Algorithm, limit: number, options: PlaneOptions = {}) {
    this.#programs = programs;
    this.#options = options;
    this.#algorithm = this.#suitsHashLife ? algorithm : "tiles";
    this.#store = new PlaneStore(programs, limit, options.topology);
    this.#runner = new PlaneRunner(this.#store, this.#algorithm, options.fieldFor);
  }

  get #engine(): PlaneEngine {
    return this.#store.engine;
  }

  /** HashLife can hold any cells, but it steps only rules of radius 1, on the plane. */
  get #suitsHashLife(): boolean {
    return this.#programs.rule.kind !== "wide" && !this.#options.topology;
  }

  advance(run: Run): Pausing {
    return this.#suitsHashLife ? this.#runner.advance(run) : this.#advanceOnTiles(run);
  }

  *#advanceOnTiles(run: Run): Pausing {
    const { steady, tiles } = this.#store;
    if (run.left && !steady) tiles.orRefuse(yield* this.#store.moveTo(tiles));
    yield* advanceTiles(tiles, run, this.#options.topology);
  }

  set(x: Int, y: Int, state: number): void {
    // HashLife takes any cell, but cells that only wait there must stay within what tiles can take.
    const isWaiting = !this.#store.steady && !this.#suitsHashLife;
    if (isWaiting || !this.#engine.trySet(x, y, state)) this.blend(singleCell(x, y, this.get(x, y) ^ state), "xor");
  }

  blend(shape: Shape, blend: Blend): void {
    const store = this.#store;
    const edit = (engine: PlaneEngine): boolean => engine.tryBlend(shape, blend);
    if (!this.#enginesFor(shape).some((engine) => finish(store.moveTo(engine, edit)))) throw store.tooLarge();
  }

  /** The engines in which to try an edit, in turn. */
  #enginesFor(shape: Shape): (SteadyEngine | HashLife)[] {
    const { engine, steady, tiles, hashLife, limit } = this.#store;
    const isTooFar = shape.level > TILES_LEVEL;
    if (isTooFar && !this.#suitsHashLife) {
      throw new LimitError(`A cell would lie about 2^${shape.level - 2} from the origin; the limit here is 2^56.`);
    }
    if (isTooFar || (!steady && this.#suitsHashLife)) return [hashLife];
    const isVast = !steady || isRepetitive(shape);
    if (this.#algorithm !== "tiles") return isVast ? [hashLife] : [...new Set([engine, tiles, hashLife])];
    if (!isVast) return [tiles];
    // Though tiles must step it, a vast shape waits in HashLife, so that a short file is quick to open.
    const leaves = leafCountOf(shape);
    const waits = (!steady || leaves > 4 * tiles.count) && tiles.canHold(leaves + engine.count, limit);
    return waits ? [hashLife, tiles] : [tiles];
  }

  /** Only for a new plane, which is on tiles. */
  fill(width: number, height: number, source: CellSource): void {
    this.#store.tiles.fill(width, height, source);
  }

  population(): bigint {
    return this.#engine.population();
  }

  bounds(): Rect<bigint> | null {
    return this.#engine.bounds();
  }

  get(x: Int, y: Int): number {
    return this.#engine.get(x, y);
  }

  read(viewport: Viewport, out: Uint8Array): void {
    this.#engine.read(viewport, out);
  }

  shape(region?: Rect<bigint>): Shape {
    return this.#engine.shape(region);
  }

  bitmapAt(x: bigint, y: bigint): Bitmap {
    return this.#engine.bitmapAt(x, y);
  }

  leaves(): Iterable<PlacedBitmap> {
    return this.#engine.leaves();
  }

  /** The cells as a tree, if they are held as one. */
  quadtree(): Quadtree<unknown> | undefined {
    return this.#store.steady ? undefined : this.#store.hashLife.quadtree();
  }

  clone(): Plane {
    const copy = new Plane(this.#programs, this.#algorithm, this.#store.limit, this.#options);
    this.#store.copyTo(copy.#store);
    this.#runner.copyTo(copy.#runner);
    return copy;
  }

  discard(): void {
    this.#store.discard();
    this.#runner.forget();
  }
}

/** Whether a shape is large only because it uses its nodes many times over, as macrocell files do. */
function isRepetitive(shape: Shape): boolean {
  if (shape.isUnshared) return false;
  let distinct = 0;
  const leaves = sumOver(shape, LEAF_LEVEL, () => {
    distinct++;
    return 1;
  });
  return leaves > MANY_LEAVES && leaves > 4 * distinct;
}
