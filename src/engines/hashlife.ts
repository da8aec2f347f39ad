// The plane as HashLife. assembly/hashlife/step.ts explains the algorithm; this file chooses its steps.
import { type Blend, combine } from "../tree/combine.js";
import { extract } from "../tree/extract.js";
import { boundsOf, leafCountOf, sumOver } from "../tree/measure.js";
import { paintTree, type Viewport } from "../tree/paint.js";
import type { Shape } from "../tree/shape.js";
import { singleCell } from "../tree/translate.js";
import { bitLength, expand, LEAST_ROOT_LEVEL, sideOf, type Tree, trim } from "../tree/tree.js";
import { cellAt } from "../tree/walk.js";
import type { Int, Rect } from "../types.js";
import type { Engine, Run, Slices } from "./engine.js";
import { Nodes } from "./nodes.js";
import { costOf } from "./program.js";

const WORK_PER_LEVEL = 800;
/** The nodes that padding the root, and trimming the result, make on each level. */
const PADDING_PER_LEVEL = 6;
/** A step that keeps losing its results takes exponential time, so it is given up for shorter ones. */
const MAX_SHORTAGES = 32;
/** More steps than this, each at the edge of memory, would never end. */
const MAX_STEPS = 1n << 24n;

export class HashLife extends Nodes implements Engine {
  /** The longest step to try next, as a power of two. It doubles with each success, so progress shows early. */
  #stride = 0;

  *advance(run: Run): Slices {
    while (run.left > 0n && this.root) {
      // Short steps come first, since a pattern is seldom cheaper to step than at the start.
      const exponent = Math.min(this.#stride, bitLength(run.left & -run.left) - 1);
      if (yield* this.#step(exponent, run)) {
        if (exponent === this.#stride) this.#stride++;
        continue;
      }
      this.open().kernel.nodesForgetFrames();
      this.#stride = Math.max(exponent - 1, 0);
      if (exponent === 0 || run.left >> BigInt(exponent) > MAX_STEPS) throw this.outOfMemory();
    }
    run.left = 0n;
  }

  /** Advances 2^exponent generations. False, with nothing changed, if that does not fit in memory. */
  *#step(exponent: number, run: Run): Generator<number, boolean> {
    // The result is the root's central half, which must hold the pattern and all that it can grow.
    const level = Math.max(this.level + 2, exponent + 3);
    const nodeWork = 250 + 80 * costOf(this.rule);
    const needed = this.open().kernel.nodesMargin(level) + PADDING_PER_LEVEL * (level + 1);
    const mostShortages = exponent ? this.shortages + MAX_SHORTAGES : Number.POSITIVE_INFINITY;
    while (this.makeRoom(needed) && this.shortages <= mostShortages) {
      yield* this.reindex(run.slice);
      const { kernel } = this.open();
      const budget = Math.ceil(run.slice / nodeWork) + level;
      const padded = expand(this.tree(), level);
      const root = kernel.nodesStep(padded.root, level, exponent, budget);
      const work = (budget - kernel.nodesBudgetLeft()) * nodeWork + level * WORK_PER_LEVEL;
      const isDone = root !== kernel.UNKNOWN.value;
      if (isDone) {
        this.#replace(trim({ ...padded, root, level: level - 1 }));
        run.left -= sideOf(exponent);
      }
      yield work;
      if (isDone) return true;
    }
    return false;
  }

  population(): bigint {
    const { kernel } = this.open();
    const level = Math.min(this.level, kernel.COUNTED_LEVEL.value);
    return sumOver(this.tree(), level, (node) => kernel.nodePopulation(node, level));
  }

  /** The tiles that the pattern would take. */
  leafCount(): number {
    return leafCountOf(this.tree());
  }

  /** The level of the smallest tree that holds the pattern. */
  get extent(): number {
    return this.level;
  }

  bounds(): Rect<bigint> | null {
    return boundsOf(this.tree());
  }

  get(x: Int, y: Int): number {
    return cellAt(this.tree(), x, y);
  }

  read(viewport: Viewport, out: Uint8Array): void {
    out.fill(0, 0, viewport.width * viewport.height);
    paintTree(this.tree(), viewport, out);
  }

  shape(region?: Rect<bigint>): Shape {
    return extract(this.tree(), region);
  }

  set(x: Int, y: Int, alive: number): void {
    if (this.get(x, y) !== alive) this.blend(singleCell(x, y), "xor");
  }

  blend(shape: Shape, blend: Blend): void {
    this.#replace(this.build((tree) => combine(tree, shape, blend)));
  }

  /** Kills every cell, but keeps what has been learnt. */
  forgetCells(): void {
    this.root = 0;
    this.level = LEAST_ROOT_LEVEL;
    this.#stride = 0;
  }

  clone(): HashLife {
    const copy = this.copyTo(new HashLife(this.rule, this.limit));
    copy.root = this.root;
    copy.level = this.level;
    return copy;
  }

  #replace({ root, level }: Tree<number>): void {
    this.root = root;
    this.level = level;
  }
}
