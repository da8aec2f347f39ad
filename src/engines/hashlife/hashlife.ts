// The plane as HashLife. assembly/hashlife/step.ts explains the algorithm; this file chooses its steps.
import { LimitError } from "../../errors.js";
import { installProgram } from "../../programs/program.js";
import { type Bitmap, stateAt } from "../../quadtree/bitmap.js";
import { ShapeBuilder } from "../../quadtree/builder.js";
import { type Blend, combine } from "../../quadtree/combine.js";
import { extract } from "../../quadtree/extract.js";
import { boundsOf, sumOver } from "../../quadtree/measure.js";
import { paintQuadtree, type Viewport } from "../../quadtree/paint.js";
import { bitLength, expand, LEAST_ROOT_LEVEL, type Quadtree, sideOf, trim } from "../../quadtree/quadtree.js";
import type { Shape } from "../../quadtree/shape.js";
import { singleCell } from "../../quadtree/translate.js";
import { cellAt, leavesOf, type PlacedBitmap } from "../../quadtree/walk.js";
import type { Int, Rect } from "../../types.js";
import { copyLeaves } from "../copy-leaves.js";
import type { Run } from "../engine.js";
import type { PlaneEngine } from "../plane-engine.js";
import { PendingEdits } from "./edits.js";
import { bitmapOf, capacityOf, Nodes } from "./nodes.js";

/** The work to set a step going, and to find one result from smaller ones. scripts/fit-costs.mjs measures them. */
const WORK_PER_STEP = 2000;
const WORK_PER_BRANCH = 500;
/** A faster program can take over only between slices. */
const LONGEST_SLICE = 4_000_000;
/** The nodes that padding the root, and trimming the result, make on each level. */
const PADDING_PER_LEVEL = 6;
/** A step that keeps losing its results takes exponential time, so it is given up for shorter ones. */
const MAX_SHORTAGES = 32;
/** The level of a tree that reaches every safe integer. */
const SAFE_LEVEL = 55;
/** A clone takes the whole store, which is quicker, only if that is no more than this many times the cells' nodes. */
const CLONED_SLOTS_PER_NODE = 16;

export class HashLife extends Nodes implements PlaneEngine {
  /** The longest step to try next, as a power of two. It doubles with each success, so progress shows early. */
  #stride = 0;
  readonly #edits = new PendingEdits();

  /** The work to find the result of four bricks, by stepping their cells. */
  get brickWork(): number {
    return Math.ceil(100 + 170 * this.brickKind.programs.program("bricks").cost);
  }

  *tryAdvance(run: Run): Generator<number, boolean> {
    this.#applyEdits();
    while (run.left > 0n && this.root) {
      const { exponent, isOdd } = this.#nextStep(run);
      if (yield* this.#step(exponent, isOdd, run)) {
        if (exponent === this.#stride) this.#stride++;
        continue;
      }
      this.open().wasm.nodesForgetFrames();
      this.#stride = Math.max(exponent - 1, 0);
      if (exponent === 0) return false;
    }
    run.left = 0n;
    return true;
  }

  /** Short steps come first, since a pattern is seldom cheaper to step than at the start. */
  #nextStep({ left, parity = 0 }: Run): { exponent: number; isOdd: boolean } {
    // Where empty space blinks, only a single step may start on an odd generation. So one may have to wait until the end.
    const alternates = this.programs.rule.period === 2;
    const isOdd = alternates && Number(left & 1n) !== parity;
    const length = alternates && left > 1n ? left & -2n : left;
    return { exponent: isOdd ? 0 : Math.min(this.#stride, bitLength(length & -length) - 1), isOdd };
  }

  /** Advances 2^exponent generations. False, with nothing changed, if that does not fit in memory. */
  *#step(exponent: number, isOdd: boolean, run: Run): Generator<number, boolean> {
    // The result is the root's central half, which must hold the pattern and all that it can grow.
    const level = Math.max(this.level + 2, exponent + 3);
    const needed = this.open().wasm.nodesMargin(level) + PADDING_PER_LEVEL * (level + 1);
    const { programs } = this.brickKind;
    const mostShortages = exponent ? this.shortages + MAX_SHORTAGES : Number.POSITIVE_INFINITY;
    while ((yield* this.makeRoom(needed, run.slice)) && this.shortages <= mostShortages) {
      const workspace = this.open();
      const { wasm } = workspace;
      installProgram(workspace, programs.program("bricks"));
      const { brickWork } = this;
      wasm.nodesSetPrices(brickWork, WORK_PER_BRANCH);
      const budget = Math.ceil(Math.min(run.slice, LONGEST_SLICE));
      const padded = expand(this.currentQuadtree(), level);
      const root = wasm.nodesStep(padded.root, level, isOdd ? wasm.ODD_STEP.value : exponent, budget);
      const work = budget - wasm.nodesBudgetLeft() + WORK_PER_STEP;
      const isDone = root !== wasm.UNKNOWN.value;
      if (isDone) {
        this.replace(trim({ ...padded, root, level: level - 1 }), 2 ** exponent);
        run.left -= sideOf(exponent);
      }
      programs.charge(wasm.nodesBrickSteps() * brickWork, "bricks");
      yield work;
      if (isDone) return true;
    }
    return false;
  }

  population(): bigint {
    const tree = this.#cells();
    const { wasm } = this.open();
    const level = Math.min(tree.level, wasm.POPULATION_LEVEL.value);
    return sumOver(tree, level, (node) => wasm.nodePopulation(node, level));
  }

  get count(): number {
    const tree = this.#cells();
    const { wasm } = this.open();
    const level = Math.min(tree.level, wasm.LEAVES_LEVEL.value);
    return Number(sumOver(tree, level, (node) => wasm.nodeLeaves(node, level)));
  }

  /** The level of the smallest tree that holds the pattern. */
  get extent(): number {
    return this.#cells().level;
  }

  bounds(): Rect<bigint> | null {
    return boundsOf(this.#cells());
  }

  get(x: Int, y: Int): number {
    const column = Number(x);
    const row = Number(y);
    if (!(Number.isSafeInteger(column) && Number.isSafeInteger(row))) return cellAt(this.#cells(), x, y);
    return this.#edits.find(column, row)?.get(column, row) ?? stateAt(this.#leafAt(column, row), column & 31, row & 31);
  }

  bitmapAt(x: bigint, y: bigint): Bitmap {
    this.#applyEdits();
    return this.#leafAt(Number(x), Number(y));
  }

  /** The leaf of the tree that holds a cell, without the pending edits. */
  #leafAt(x: number, y: number): Bitmap {
    const workspace = this.readable();
    return bitmapOf(workspace, workspace.wasm.nodeLeafAt(this.root, this.level, x, y));
  }

  read(viewport: Viewport, out: Uint8Array): void {
    out.fill(0, 0, viewport.width * viewport.height);
    paintQuadtree(this.#cells(), viewport, out);
  }

  shape(region?: Rect<bigint>): Shape {
    return extract(this.#cells(), region);
  }

  /** The cells, for reading until they next change. */
  quadtree(): Quadtree<number> {
    this.#applyEdits();
    return this.lastingQuadtree();
  }

  leaves(): Iterable<PlacedBitmap> {
    return leavesOf(this.quadtree());
  }

  trySet(x: Int, y: Int, state: number): boolean {
    const column = Number(x);
    const row = Number(y);
    if (Number.isSafeInteger(column) && Number.isSafeInteger(row)) {
      let leaf = this.#edits.find(column, row);
      if (!leaf && this.#hasRoomForEdit()) leaf = this.#edits.add(column, row, this.#leafAt(column, row));
      leaf?.set(column, row, state);
      if (leaf) return true;
    }
    const flips = this.get(x, y) ^ state;
    return !flips || this.tryBlend(singleCell(x, y, flips), "xor");
  }

  /** A leaf may wait only if applying it cannot fail, even should it share no node with the others. */
  #hasRoomForEdit(): boolean {
    const level = Math.max(this.level, SAFE_LEVEL);
    const needed = (this.#edits.count + 1) * (level + this.brickKind.slotsPerLeaf) + PADDING_PER_LEVEL * level;
    return this.open().wasm.nodesRoom() >= needed;
  }

  tryBlend(shape: Shape, blend: Blend): boolean {
    this.#applyEdits();
    return this.tryEdit((tree) => combine(tree, shape, blend));
  }

  tryCopy(from: PlaneEngine): Generator<number, boolean> {
    return copyLeaves(from, (leaves) => {
      const builder = new ShapeBuilder();
      for (const { x, y, bitmap } of leaves) builder.addLeaf(Number(x), Number(y), bitmap);
      return this.tryBlend(builder.build(), "or");
    });
  }

  #applyEdits(): void {
    if (this.#edits.count) this.tryBlend(this.#edits.take(), "xor");
  }

  #cells(): Quadtree<number> {
    this.#applyEdits();
    return this.currentQuadtree();
  }

  /** Kills every cell, but keeps what has been learnt. */
  forgetCells(): void {
    this.#edits.clear();
    this.replace({ ...this.lastingQuadtree(), root: 0, level: LEAST_ROOT_LEVEL }, 0);
    this.#stride = 0;
  }

  override discard(): void {
    super.discard();
    this.#edits.clear();
    this.#stride = 0;
  }

  clone(): HashLife {
    const { root, level } = this.quadtree();
    const { wasm } = this.open();
    const copy = new HashLife(this.programs, this.limit);
    if (capacityOf(wasm) <= CLONED_SLOTS_PER_NODE * this.programs.layers * wasm.nodesUnder(root)) {
      copy.root = root;
      copy.level = level;
      return this.copyTo(copy);
    }
    if (!copy.tryBlend(this.shape(), "or")) throw new LimitError("The host refused the memory for a clone.");
    return copy;
  }
}
