// A finite field with any topology: sleeping, back ends, shrunken views and quadtrees, on top of basic.ts.

import { type FieldExports, fieldModule } from "../../../build/field.js";
import { blocksOver, intersection, min, toNumbers, toRect } from "../../geometry.js";
import { sameWords } from "../../hash.js";
import type { Pausing } from "../../pausing.js";
import type { ProgramSource } from "../../programs/program.js";
import { type Bitmap, blankBitmap, LEAF_SIZE, setBitmap } from "../../quadtree/bitmap.js";
import { checkLeafCount, ShapeBuilder } from "../../quadtree/builder.js";
import type { Blend } from "../../quadtree/combine.js";
import { leafCountOf } from "../../quadtree/measure.js";
import type { Viewport } from "../../quadtree/paint.js";
import { EMPTY_SHAPE, type Shape } from "../../quadtree/shape.js";
import { translate } from "../../quadtree/translate.js";
import { leavesOf, type PlacedBitmap } from "../../quadtree/walk.js";
import type { Topology } from "../../topology/topology.js";
import type { Rect } from "../../types.js";
import type { Workspace } from "../../wasm/workspace.js";
import type { SharedField } from "../back-end.js";
import type { Engine, FillableEngine, Run } from "../engine.js";
import { blendCode, copyFromScratch, forEachChunk } from "../transfer.js";
import { BasicField } from "./basic.js";
import { joinRunsOf } from "./joins.js";
import { adopt, type Lodging, pack } from "./packing.js";

/** Copying a field and comparing it later costs about as much as stepping every cell this often. */
const GENERATIONS_PER_PROOF = 16;
/** However little is awake, a generation costs this share of stepping every cell. */
const LEAST_ACTIVITY = 2 ** -20;

export class Field extends BasicField<FieldExports> implements FillableEngine {
  /** The generations in which this thread has computed every cell: none slept, and no period was skipped. */
  computedGenerations = 0;
  #moves = 0;

  constructor(grid: Topology, programs: ProgramSource) {
    super(grid, programs, fieldModule);
  }

  /** Steps until this many generations of the run are left, with no search for a cycle. */
  override *advanceUntil(run: Run, until: bigint): Pausing {
    while (run.left > until) {
      if (run.backEnd) yield* run.backEnd.advance(this.share(), run, until);
      if (run.left === until) return;
      const work = this.stepSlice(run, until);
      this.computedGenerations += this.open().wasm.fieldTakeWaking();
      yield work;
    }
  }

  protected override leastStride(run: Run): number {
    return Math.max(super.leastStride(run), run.backEnd?.leastStride ?? 0);
  }

  protected override leastSkip(): number {
    return GENERATIONS_PER_PROOF / Math.max(this.open().wasm.fieldActivity(), LEAST_ACTIVITY);
  }

  share(): SharedField {
    const lodging: Lodging = {
      open: () => this.open(),
      countMoves: () => {
        this.open();
        return this.#moves;
      },
    };
    const generationWork = (): number => this.generationWork;
    return {
      grid: this.grid,
      lines: this.layout.lines,
      programs: this.programs,
      get generationWork() {
        return generationWork();
      },
      activity: () => this.open().wasm.fieldActivity(),
      pack: (area) => pack(lodging, area),
      adopt: (areas, cells) => adopt(lodging, areas, cells),
    };
  }

  populationIn(state: number): bigint {
    return BigInt(this.open().wasm.fieldCount(state));
  }

  /** Two fields of one layout compare their bytes, which is ten times as fast as comparing their quadtrees. */
  sameCells(other: Engine): boolean | undefined {
    if (!(other instanceof Field) || other.programs.layers !== this.programs.layers) return undefined;
    if (other.grid.width !== this.grid.width || other.grid.height !== this.grid.height) return undefined;
    const mine = this.words();
    const theirs = other.words();
    // A host that grants few memories may make the two take turns in one.
    return other === this || sameWords(mine.buffer === theirs.buffer ? theirs.slice() : theirs, this.words());
  }

  override read(viewport: Viewport, out: Uint8Array): void {
    if (viewport.shift) this.#readShrunken(viewport, out);
    else super.read(viewport, out);
  }

  #readShrunken(viewport: Viewport, out: Uint8Array): void {
    const workspace = this.open();
    const { width, height, wraps, shiftX, shiftY } = this.grid;
    const side = 1n << BigInt(viewport.shift);
    const blocks = toRect(viewport.x, viewport.y, viewport.width, viewport.height);
    const visible = wraps ? blocks : intersection(blocks, blocksOver(toRect(0, 0, width, height), viewport.shift));
    out.fill(0, 0, viewport.width * viewport.height);
    if (!visible) return;
    // One lap shows a block all that more would, unless each lap is shifted along a side that the block does not span.
    const blockWidth = Number(shiftY && side < height ? side : min(side, BigInt(width)));
    const blockHeight = Number(shiftX && side < width ? side : min(side, BigInt(height)));
    const stride = this.near(wraps ? side : min(side, BigInt(width)), 0n);
    const corner = Number(visible.y - viewport.y) * viewport.width + Number(visible.x - viewport.x);
    forEachChunk(workspace, Number(visible.width), Number(visible.height), (chunk) => {
      for (let row = chunk.y; row < chunk.y + chunk.height; row++) {
        const start = this.near((visible.x + BigInt(chunk.x)) * side, (visible.y + BigInt(row)) * side);
        workspace.wasm.fieldShrinkRow(...start, blockWidth, blockHeight, ...stride, chunk.width);
        copyFromScratch(workspace, chunk.width, out, corner + row * viewport.width + chunk.x);
      }
    });
  }

  shape(region?: Rect<bigint>): Shape {
    const area = region && this.grid.wraps ? region : this.#liveLeaves(region);
    if (!area) return EMPTY_SHAPE;
    checkLeafCount(Math.ceil(Number(area.width) / LEAF_SIZE) * Math.ceil(Number(area.height) / LEAF_SIZE));
    const builder = new ShapeBuilder();
    for (const [x, y] of this.#bitmapsIn(area)) builder.addLeaf(x, y, this.open().bitmap);
    return translate(builder.build(), area.x, area.y);
  }

  /** They are placed as if the field's corner were at (dx, dy). A region must start at the corner of a leaf. */
  *leaves(dx = 0n, dy = 0n, region?: Rect<bigint>): Generator<PlacedBitmap> {
    const area = this.#liveLeaves(region);
    if (!area) return;
    const [left, top] = [area.x + dx, area.y + dy];
    const bitmap = blankBitmap(this.programs.layers);
    for (const [x, y] of this.#bitmapsIn(area)) {
      bitmap.set(this.open().bitmap);
      yield { x: left + BigInt(x), y: top + BigInt(y), bitmap };
    }
  }

  /** The 32 × 32 cells from a cell of the field. They are valid until any engine's next call. */
  leafAt(x: number, y: number): Bitmap {
    const { wasm, bitmap } = this.open();
    wasm.fieldBitmap(x, y, LEAF_SIZE, LEAF_SIZE);
    return bitmap;
  }

  /** The part of a region that is in the field, or else the live cells' box, widened to start at a leaf's corner. */
  #liveLeaves(region?: Rect<bigint>): Rect<bigint> | null {
    if (region) return intersection(region, toRect(0, 0, this.grid.width, this.grid.height));
    const box = this.bounds();
    if (!box) return null;
    const { x, y, width, height } = toNumbers(box);
    return toRect(x - (x % LEAF_SIZE), y - (y % LEAF_SIZE), width + (x % LEAF_SIZE), height + (y % LEAF_SIZE));
  }

  /** Puts each leaf of a rectangle that has live cells in the workspace's bitmap, and gives its place in the rectangle. */
  *#bitmapsIn(area: Rect<bigint>): Generator<[x: number, y: number]> {
    const { width, height } = toNumbers(area);
    const [left, top] = this.near(area.x, area.y);
    for (let y = 0; y < height && width > 0; y += LEAF_SIZE) {
      for (let x = 0; x < width; x += LEAF_SIZE) {
        if (this.open().wasm.fieldBitmap(left + x, top + y, width - x, height - y)) yield [x, y];
      }
    }
  }

  /** `locate` gives the cell at a leaf's corner, if there is one. */
  blend(shape: Shape, blend: Blend, locate: Topology["locate"] = this.grid.locate): void {
    checkLeafCount(leafCountOf(shape));
    const workspace = this.open();
    const code = blendCode(workspace, blend);
    for (const { x, y, bitmap } of leavesOf(shape)) {
      const corner = locate(x, y) as [number, number] | undefined;
      if (!corner) continue;
      setBitmap(workspace.bitmap, bitmap);
      workspace.wasm.fieldBlend(corner[0], corner[1], code);
    }
  }

  /** A copy, which may have another rule and boundary, but not another size or number of layers. */
  override clone(grid: Topology = this.grid, programs: ProgramSource = this.programs): Field {
    return this.shareWith(new Field(grid, programs));
  }

  protected override restore(workspace: Workspace<FieldExports>, saved: Uint8Array | undefined): void {
    super.restore(workspace, saved);
    const { wasm } = workspace;
    const runs = joinRunsOf(this.grid);
    const end = wasm.fieldExtend(runs.length / 3, this.programs.rule.birthOnZero);
    this.checkEnd(end);
    this.reserve(workspace, end);
    workspace.bytes.fill(0, wasm.fieldEnd(), end);
    if (runs.length) workspace.words.set(runs, wasm.fieldJoins() / 4);
    this.#moves++;
  }
}
