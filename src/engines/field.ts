// Toroidal and bounded fields, on the kernel in assembly/field.
import { LimitError } from "../errors.js";
import { blocksOver, clamp, intersection, isOutside, min, toNumbers, toRect, wrap } from "../geometry.js";
import { checkCellCount, MAX_BOARD_BYTES } from "../limits.js";
import type { Grid, Rule } from "../rules/rule.js";
import { checkLeafCount, ShapeBuilder } from "../tree/builder.js";
import { type Blend, sameCells } from "../tree/combine.js";
import { leafCountOf } from "../tree/measure.js";
import type { Viewport } from "../tree/paint.js";
import { EMPTY_SHAPE, type Shape } from "../tree/shape.js";
import { translate } from "../tree/translate.js";
import { LEAF_SIZE } from "../tree/tree.js";
import { leavesOf } from "../tree/walk.js";
import type { Int, Rect } from "../types.js";
import { Tenant } from "../wasm/tenant.js";
import type { Workspace } from "../wasm/workspace.js";
import type { CellSource, FillableEngine, Run, SharedField, Slices } from "./engine.js";
import { costOf, installRule } from "./program.js";
import { blendCode, copyFromScratch, forEachChunk, gatheredBox, readInChunks } from "./transfer.js";

const WORK_PER_BYTE = 0.14;
const WORK_PER_GENERATION = 30;
/** Past any field, and within the kernel's 32 bits. */
const FAR_OUTSIDE = 1n << 30n;

/** A run this long looks for a cycle, at intervals that the common periods divide. */
const LONG_RUN = 1n << 24n;
const CYCLE_INTERVAL = 55440n;

export class Field extends Tenant<Uint8Array> implements FillableEngine {
  readonly #grid: Grid;
  readonly #rule: Rule;
  readonly #wraps: boolean;
  /** How much of a half-made generation is in the workspace. It is not saved, so a move sets it back to 0. */
  #steppedLines = 0;
  #moves = 0;

  constructor(grid: Grid, rule: Rule) {
    super();
    checkCellCount("A field", grid.width, grid.height);
    this.#grid = grid;
    this.#rule = rule;
    this.#wraps = grid.boundary === "toroidal";
  }

  *advance(run: Run): Slices {
    // Brent's method: a finite field must repeat, and once it has, whole laps can be skipped.
    for (let patience = CYCLE_INTERVAL; run.left > LONG_RUN; patience *= 2n) {
      const earlier = this.shape();
      for (let lap = CYCLE_INTERVAL; lap <= patience && run.left > CYCLE_INTERVAL; lap += CYCLE_INTERVAL) {
        yield* this.#advanceUntil(run, run.left - CYCLE_INTERVAL);
        if (sameCells(earlier, this.shape())) {
          run.left %= lap;
          return yield* this.#advanceUntil(run, 0n);
        }
      }
    }
    yield* this.#advanceUntil(run, 0n);
  }

  *#advanceUntil(run: Run, until: bigint): Slices {
    const { kernel } = this.open();
    const lines = kernel.fieldLines();
    const lineWork = kernel.fieldPitch() * WORK_PER_BYTE * costOf(this.#rule);
    const generationWork = lines * lineWork + WORK_PER_GENERATION;
    while (run.left > until) {
      if (run.helpers) {
        yield* run.helpers.advance(this.#share(lines, generationWork), run, until);
        if (run.left === until) return;
      }
      const generations = Math.min(Number(run.left - until), Math.floor(run.slice / generationWork));
      if (generations) {
        this.open().kernel.fieldAdvance(generations);
        run.left -= BigInt(generations);
        yield generations * generationWork;
        continue;
      }
      const share = Math.ceil(run.slice / lineWork);
      for (let first = 0; first < lines && !run.helpers?.isReady; first += share) {
        const { kernel } = this.open();
        const last = Math.min(first + share, lines);
        kernel.fieldStepPart(Math.min(first, this.#steppedLines), last);
        this.#steppedLines = last;
        if (last === lines) run.left--;
        yield (last - first) * lineWork;
      }
    }
  }

  #share(lines: number, generationWork: number): SharedField {
    return {
      grid: this.#grid,
      lines,
      radius: this.#rule.kernel.radius,
      generationWork,
      open: () => this.open(),
      countMoves: () => {
        this.open();
        return this.#moves;
      },
    };
  }

  population(): bigint {
    return BigInt(this.open().kernel.fieldPopulation());
  }

  bounds(): Rect<bigint> | null {
    const workspace = this.open();
    workspace.kernel.fieldBox();
    return gatheredBox(workspace);
  }

  get(x: Int, y: Int): number {
    const { width, height } = this.#grid;
    if (!this.#wraps && isOutside(this.#grid, x, y)) return 0;
    return this.open().kernel.fieldGet(wrap(x, width), wrap(y, height));
  }

  set(x: Int, y: Int, alive: number): void {
    this.open().kernel.fieldSet(wrap(x, this.#grid.width), wrap(y, this.#grid.height), alive === 1);
  }

  fill(width: number, height: number, source: CellSource): void {
    const workspace = this.open();
    forEachChunk(workspace, width, height, (chunk) => {
      source(workspace, chunk);
      workspace.kernel.fieldAdd(chunk.x, chunk.y, chunk.width, chunk.height);
    });
  }

  read(viewport: Viewport, out: Uint8Array): void {
    const workspace = this.open();
    if (viewport.shift) {
      this.#readShrunken(workspace, viewport, out);
      return;
    }
    readInChunks(workspace, viewport, out, ({ x, y, width, height }) => {
      const left = this.#near(viewport.x + BigInt(x), this.#grid.width);
      workspace.kernel.fieldRead(left, this.#near(viewport.y + BigInt(y), this.#grid.height), width, height);
    });
  }

  #readShrunken(workspace: Workspace, viewport: Viewport, out: Uint8Array): void {
    const { width, height } = this.#grid;
    const side = 1n << BigInt(viewport.shift);
    const blocks = toRect(viewport.x, viewport.y, viewport.width, viewport.height);
    const inside = blocksOver(toRect(0, 0, width, height), viewport.shift);
    const visible = this.#wraps ? blocks : intersection(blocks, inside);
    out.fill(0, 0, viewport.width * viewport.height);
    if (!visible) return;
    const blockWidth = Number(min(side, BigInt(width)));
    const blockHeight = Number(min(side, BigInt(height)));
    const corner = Number(visible.y - viewport.y) * viewport.width + Number(visible.x - viewport.x);
    forEachChunk(workspace, Number(visible.width), Number(visible.height), (chunk) => {
      const x = wrap((visible.x + BigInt(chunk.x)) * side, width);
      for (let row = chunk.y; row < chunk.y + chunk.height; row++) {
        const y = wrap((visible.y + BigInt(row)) * side, height);
        workspace.kernel.fieldShrinkRow(x, y, blockWidth, blockHeight, wrap(side, width), chunk.width);
        copyFromScratch(workspace, chunk.width, out, corner + row * viewport.width + chunk.x);
      }
    });
  }

  shape(region?: Rect<bigint>): Shape {
    const whole = toRect(0, 0, this.#grid.width, this.#grid.height);
    const area = region && !this.#wraps ? intersection(region, whole) : (region ?? whole);
    if (!area) return EMPTY_SHAPE;
    const { width, height } = toNumbers(area);
    checkLeafCount(Math.ceil(width / LEAF_SIZE) * Math.ceil(height / LEAF_SIZE));
    const left = wrap(area.x, this.#grid.width);
    const top = wrap(area.y, this.#grid.height);
    const { kernel, bitmap } = this.open();
    const builder = new ShapeBuilder();
    for (let y = 0; y < height && width > 0; y += LEAF_SIZE) {
      for (let x = 0; x < width; x += LEAF_SIZE) {
        kernel.fieldBitmap(left + x, top + y, width - x, height - y);
        builder.addLeaf(x, y, bitmap);
      }
    }
    return translate(builder.build(), area.x, area.y);
  }

  blend(shape: Shape, blend: Blend): void {
    checkLeafCount(leafCountOf(shape));
    const workspace = this.open();
    const code = blendCode(workspace, blend);
    for (const { x, y, bitmap } of leavesOf(shape)) {
      workspace.bitmap.set(bitmap);
      workspace.kernel.fieldBlend(wrap(x, this.#grid.width), wrap(y, this.#grid.height), code);
    }
  }

  /** A copy, which may have another rule and boundary but not another size. */
  clone(grid: Grid = this.#grid, rule: Rule = this.#rule): Field {
    return this.copyTo(new Field(grid, rule));
  }

  /** A coordinate that the kernel can take, and that names the same cells. */
  #near(coordinate: bigint, size: number): number {
    return this.#wraps ? wrap(coordinate, size) : Number(clamp(coordinate, -FAR_OUTSIDE, FAR_OUTSIDE));
  }

  protected save(workspace: Workspace): Uint8Array {
    return cellsIn(workspace).slice();
  }

  protected restore(workspace: Workspace, saved: Uint8Array | undefined): void {
    const { width, height } = this.#grid;
    const end = workspace.kernel.fieldEnd(width, height);
    if (end > MAX_BOARD_BYTES) {
      throw new LimitError(`A field as thin as ${width} × ${height} needs ${end} bytes; the limit is 2 GiB.`);
    }
    this.reserve(workspace, end);
    workspace.kernel.fieldInit(width, height, this.#wraps);
    installRule(workspace, this.#rule);
    if (saved) cellsIn(workspace).set(saved);
    else cellsIn(workspace).fill(0);
    this.#steppedLines = 0;
    this.#moves++;
  }
}

function cellsIn({ kernel, bytes }: Workspace): Uint8Array {
  const start = kernel.fieldCells();
  return bytes.subarray(start, start + kernel.fieldLines() * kernel.fieldPitch());
}
