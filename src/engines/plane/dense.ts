// The plane's cells on a bounded field, which steps a dense pattern three times as fast as tiles do, and can use a back end.
//
// Nothing moves faster than a cell a generation. So with a gap of k dead cells between the pattern and the field's
// edges, the next k generations are those of the plane. The gap is then measured again. Once it has closed, or the
// pattern has grown quiet, the cells must move on: to a larger field, or to tiles.

import { blocksOver, contains, isOutside, toNumbers } from "../../geometry.js";
import { hashWords } from "../../hash.js";
import type { Pausing } from "../../pausing.js";
import type { ProgramSource } from "../../programs/program.js";
import { type Bitmap, BLANK, LEAF_LEVEL, LEAF_SIZE } from "../../quadtree/bitmap.js";
import type { Blend } from "../../quadtree/combine.js";
import { boundsOf } from "../../quadtree/measure.js";
import { paintBitmap, type Viewport } from "../../quadtree/paint.js";
import type { Shape } from "../../quadtree/shape.js";
import { translate, translateRect } from "../../quadtree/translate.js";
import type { PlacedBitmap } from "../../quadtree/walk.js";
import { bounded } from "../../topology/bounded.js";
import type { Int, Rect } from "../../types.js";
import { unlessRefused } from "../../wasm/tenant.js";
import type { CellSource, Run } from "../engine.js";
import { WORK_PER_BYTE } from "../field/basic.js";
import { Field } from "../field/field.js";
import { BANDS, layoutOf } from "../field/layout.js";
import type { PlaneEngine, SteadyEngine } from "../plane-engine.js";
import { tileWorkOf } from "../tiles/tiles.js";
import type { FieldFor } from "./runner.js";

const LEAF_CELLS = LEAF_SIZE * LEAF_SIZE;
/** A field must save this share of the work of tiles to be worth a move. It is kept while it saves any. */
const LEAST_SAVING = 0.25;
/** A wide gap is stepped in vain, and a narrow one means frequent moves. The sum is least near this many times √side. */
const GAP_SCALE = 3.5;
/** A narrower gap is not worth measuring again. */
const LEAST_GAP = 32;
/** While tiles take less than this for a generation, a field would not repay its memory and its compiled loop. */
const LEAST_RATE = 50_000;
/** Nor would a back end repay its start, in a run of less work than this. */
const LEAST_SHARED_WORK = 200e6;
/** More tiles than this outgrow the processor's cache, and each then waits for memory. A field's sweeps do not. */
const CACHED_TILES = 2000;
const UNCACHED_WORK = 25;
const GENERATIONS_PER_SAMPLE = 32;
/** The cells that are moved between two pauses. */
const STRIP_CELLS = 2 ** 21;
const SAMPLES = 128;
const GOLDEN_RATIO = 1.618034;
/** The field, the one that follows it and the workers' copies must all fit. */
const FIELDS_IN_MEMORY = 4;

function tileRate(programs: ProgramSource, awake: number): number {
  return awake * (tileWorkOf(programs.program("squares").cost) + (awake > CACHED_TILES ? UNCACHED_WORK : 0));
}

/** The work of a generation on a field. Once both are compiled, a rule's loops for lines and squares cost about the same. */
function fieldRate(programs: ProgramSource, leaves: number): number {
  return (leaves * LEAF_CELLS * WORK_PER_BYTE * programs.program("squares").cost) / BANDS;
}

export function fieldsOf(programs: ProgramSource): FieldFor {
  return (from, run, limit) => fieldFor(programs, from, run, limit);
}

function fieldFor(programs: ProgramSource, from: SteadyEngine, run: Run, limit: number): DenseField | undefined {
  const onTiles = tileRate(programs, from.awake);
  // Tiles keep only the cells that differ from a background that is live at times. A field has no such background.
  const box = programs.rule.birthOnZero || onTiles < LEAST_RATE ? null : from.bounds();
  if (!box) return undefined;
  const speedUp = onTiles * Number(run.left) < LEAST_SHARED_WORK ? 1 : (run.backEnd?.speedUp ?? 1);
  const { width, height } = toNumbers(box);
  const ideal = GAP_SCALE * Math.sqrt((2 * width * height) / (width + height));
  const gap = BigInt(Math.ceil(ideal) + LEAST_GAP);
  const place = toWholeLeaves({
    x: box.x - gap,
    y: box.y - gap,
    width: box.width + 2n * gap,
    height: box.height + 2n * gap,
  });
  const cells = Number(place.width * place.height);
  if ((FIELDS_IN_MEMORY * 2 * programs.layers * cells) / BANDS > limit) return undefined;
  const onField = fieldRate(programs, cells / LEAF_CELLS);
  if (onField / speedUp > (1 - LEAST_SAVING) * onTiles) return undefined;
  const grid = bounded(Number(place.width), Number(place.height));
  // The loop is compiled for one width, so its work is counted in advance.
  programs.charge(onField * Number(gap), "lines", layoutOf(grid.width, grid.height));
  return new DenseField(programs, place, new Field(grid, programs), from.awake);
}

export class DenseField implements SteadyEngine {
  /** How many tiles would be awake, going by the last sample. */
  awake: number;
  readonly #programs: ProgramSource;
  /** Its edges are those of leaves. */
  readonly #place: Rect<bigint>;
  /** The same in numbers, which hold any multiple of 32 that tiles can reach. */
  readonly #rect: Rect;
  readonly #field: Field;
  /** The generations that may be stepped before the gap is measured again. */
  #safe = 0;
  /** The hashes of the last sample, and the generations since. */
  #hashes: readonly number[] = [];
  #sinceSample = GENERATIONS_PER_SAMPLE;

  constructor(programs: ProgramSource, place: Rect<bigint>, field: Field, awake: number) {
    this.#programs = programs;
    this.#place = place;
    this.#rect = toNumbers(place);
    this.#field = field;
    this.awake = awake;
  }

  get count(): number {
    return (this.#rect.width * this.#rect.height) / LEAF_CELLS;
  }

  *tryAdvance(run: Run): Pausing<boolean> {
    while (run.left > 0n) {
      if (!this.#safe) {
        if (this.#sinceSample >= GENERATIONS_PER_SAMPLE && this.#sinceSample % 2 === 0) this.#sample();
        const gap = this.#gap();
        const rate = fieldRate(this.#programs, this.count) / (run.backEnd?.speedUp ?? 1);
        if (gap < LEAST_GAP || rate > tileRate(this.#programs, this.awake)) return false;
        // Samples are then twice an odd number of generations apart: blinkers look the same, and little else does.
        this.#safe = gap - ((gap + this.#sinceSample + 2) % 4);
      }
      const generations = Math.min(this.#safe, Number(run.left));
      // In advance, since the run may be left at any pause.
      this.#safe -= generations;
      this.#sinceSample += generations;
      yield* this.#field.advanceUntil(run, run.left - BigInt(generations));
    }
    return true;
  }

  #gap(): number {
    const box = this.#field.bounds();
    if (!box) return 0;
    const { x, y, width, height } = toNumbers(box);
    return Math.min(x, y, this.#rect.width - x - width, this.#rect.height - y - height);
  }

  /** Estimates how many tiles would be awake, from the leaves that differ from the last sample. */
  #sample(): void {
    const { width, height } = this.#rect;
    const hashes = Array.from({ length: SAMPLES }, (_, index) => {
      // Steps of the golden ratio spread the samples evenly, and fall in with no pattern's spacing.
      const x = ((index * GOLDEN_RATIO) % 1) * width;
      return hashWords(this.#field.leafAt(x & -LEAF_SIZE, (((index + 0.5) / SAMPLES) * height) & -LEAF_SIZE));
    });
    const changed = hashes.filter((hash, index) => hash !== this.#hashes[index]).length;
    if (this.#hashes.length) this.awake = (this.count * changed) / SAMPLES;
    this.#hashes = hashes;
    this.#sinceSample = 0;
  }

  population(): bigint {
    return this.#field.population();
  }

  bounds(): Rect<bigint> | null {
    const box = this.#field.bounds();
    return box && translateRect(box, this.#place.x, this.#place.y);
  }

  get(x: Int, y: Int): number {
    return this.#field.get(offsetOf(x, this.#rect.x), offsetOf(y, this.#rect.y));
  }

  bitmapAt(x: bigint, y: bigint): Bitmap {
    const [column, row] = this.#inField(x, y);
    return isOutside(this.#rect, column, row) ? BLANK : this.#field.leafAt(column, row);
  }

  read(viewport: Viewport, out: Uint8Array): void {
    const { x, y, width, height, shift } = viewport;
    if (!shift) {
      this.#field.read({ ...viewport, x: x - this.#place.x, y: y - this.#place.y }, out);
      return;
    }
    out.fill(0, 0, width * height);
    const bits = BigInt(shift);
    const cells = { x: x << bits, y: y << bits, width: BigInt(width) << bits, height: BigInt(height) << bits };
    const region = translateRect(toWholeLeaves(cells), -this.#place.x, -this.#place.y);
    for (const leaf of this.#field.leaves(this.#place.x, this.#place.y, region)) {
      paintBitmap(leaf.bitmap, Number((leaf.x >> bits) - x), Number((leaf.y >> bits) - y), viewport, out);
    }
  }

  shape(region?: Rect<bigint>): Shape {
    const { x, y } = this.#place;
    return translate(this.#field.shape(region && translateRect(region, -x, -y)), x, y);
  }

  leaves(): Iterable<PlacedBitmap> {
    return this.#field.leaves(this.#place.x, this.#place.y);
  }

  trySet(x: Int, y: Int, state: number): boolean {
    const [column, row] = this.#inField(x, y);
    if (isOutside(this.#rect, column, row)) return !state;
    this.#field.set(column, row, state);
    this.#safe = 0;
    return true;
  }

  tryBlend(shape: Shape, blend: Blend): boolean {
    const box = boundsOf(shape);
    if (box && !contains(this.#place, box)) return false;
    this.#field.blend(shape, blend, (x, y) => this.#inField(x, y));
    this.#safe = 0;
    return true;
  }

  /** As strips of bytes, which spares JavaScript a visit to each leaf. */
  *tryCopy(from: PlaneEngine): Generator<number, boolean> {
    const { width, height } = this.#rect;
    const rows = Math.ceil(STRIP_CELLS / width);
    const strip = new Uint8Array(rows * width);
    const source: CellSource = ({ bytes, scratch }, chunk) => {
      const start = chunk.y * width + chunk.x;
      bytes.set(strip.subarray(start, start + chunk.width * chunk.height), scratch);
    };
    if (unlessRefused(() => this.#field.get(0, 0)) === undefined) return false;
    for (let top = 0; top < height; top += rows) {
      const count = Math.min(rows, height - top);
      from.read({ x: this.#place.x, y: this.#place.y + BigInt(top), width, height: count, shift: 0 }, strip);
      this.#field.fill(width, count, source, top);
      yield count * width;
    }
    return true;
  }

  #inField(x: Int, y: Int): [x: number, y: number] {
    return [offsetOf(x, this.#rect.x), offsetOf(y, this.#rect.y)];
  }

  clone(): DenseField {
    return new DenseField(this.#programs, this.#place, this.#field.clone(), this.awake);
  }

  discard(): void {
    this.#field.discard();
  }
}

/** Widens a rectangle to the edges of the leaves that it touches. */
function toWholeLeaves(cells: Rect<bigint>): Rect<bigint> {
  const { x, y, width, height } = blocksOver(cells, LEAF_LEVEL);
  return { x: 32n * x, y: 32n * y, width: 32n * width, height: 32n * height };
}

/** It is exact wherever the result is small enough to be in a field. */
function offsetOf(position: Int, origin: number): number {
  return typeof position === "number" ? position - origin : Number(position - BigInt(origin));
}
